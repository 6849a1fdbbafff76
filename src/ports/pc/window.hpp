#pragma once
// The PC's window. Frames are small and drawn in software; the window only enlarges them, without blurring.

#include <chrono>
#include <string>

#include "core/base/problem.hpp"
#include "core/input/controls.hpp"

struct SDL_Window;

namespace ws {

struct Extent {
    int width = 0;
    int height = 0;
    friend constexpr bool operator==(Extent, Extent) = default;
};

inline constexpr int viewport_lines = 240;
inline constexpr int narrowest_viewport = 256;
inline constexpr int widest_viewport = 576;  ///< Fills a 21:9 screen.

/// The size of frame that suits a window of this many pixels.
Extent viewport_for(Extent window);

class Window {
public:
    Window() = default;
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Call it once, before anything else.
    [[nodiscard]] bool open(const std::string& title, Reporter& reporter);

    void set_title(const std::string& title);
    void toggle_full_screen();

    /// The size to draw the next frame at.
    Extent viewport() const;

    /// Where a point of the window lies in the frame.
    Pointer pointer_at(int x, int y) const;

    /// Shows a frame of 0xRRGGBB pixels, as large as fits, between black bars if its shape is not the
    /// window's.
    void present(std::span<const std::uint32_t> pixels, int width, int height);

    /// The time between two refreshes of the display that the window is on. `present` does not wait for one.
    std::chrono::nanoseconds refresh_period() const;

    bool has_presented() const { return has_presented_; }
    SDL_Window* handle() const { return window_; }

private:
    SDL_Window* window_ = nullptr;
    bool has_presented_ = false;
};

}  // namespace ws
