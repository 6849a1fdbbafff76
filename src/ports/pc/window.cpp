#include "ports/pc/window.hpp"

#include <algorithm>

#include <SDL.h>

#include "core/base/maths.hpp"
#include "ports/pc/enlarge.hpp"

namespace ws {
namespace {

constexpr Extent widescreen{427, viewport_lines};
constexpr int usual_refresh_rate = 60;

/// The largest whole multiple that leaves a fifth of the desktop free.
int opening_scale() {
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return std::max(1, std::min(desktop.w * 4 / 5 / widescreen.width, desktop.h * 4 / 5 / widescreen.height));
}

/// SDL has offscreen drivers to fall back on, and a game that nobody can see or close would seem to hang.
bool fell_back_to_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && (driver == "offscreen" || driver == "dummy");
}

bool is_plain_rgb(const SDL_PixelFormat& format) {
    return format.format == SDL_PIXELFORMAT_XRGB8888;
}

Canvas canvas_of(SDL_Surface& surface) {
    return {static_cast<std::uint32_t*>(surface.pixels), {surface.w, surface.h}, surface.pitch / 4};
}

}  // namespace

Extent viewport_for(Extent window) {
    const int width = scale(viewport_lines, window.width, std::max(1, window.height));
    return {std::clamp(width, narrowest_viewport, widest_viewport), viewport_lines};
}

Window::~Window() {
    if (window_ == nullptr) return;
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool Window::open(const std::string& title, Reporter& reporter) {
    // Loading OpenGL only to show a finished picture would cost more time and memory than the whole engine.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const auto refuse = [&reporter](std::string_view cause) {
        return reporter.error(ProblemId::no_display, "ws64",
                              {"cannot open a window: ", cause, "; 'ws64 run' plays without one"});
    };
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return refuse(SDL_GetError());
    const bool has_display = !fell_back_to_no_display();
    if (has_display) {
        const int times = opening_scale();
        window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   widescreen.width * times, widescreen.height * times,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    }
    if (window_ == nullptr || SDL_GetWindowSurface(window_) == nullptr) {
        refuse(has_display ? SDL_GetError() : "there is no display");
        if (window_ == nullptr) SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    SDL_SetWindowMinimumSize(window_, narrowest_viewport, viewport_lines);
    SDL_StopTextInput();  // Or an input method would take held keys for accents.
    return true;
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Window::toggle_full_screen() {
    const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Extent Window::viewport() const {
    Extent size;
    SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    return viewport_for(size);
}

Pointer Window::pointer_at(int x, int y) const {
    Extent size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    const Extent frame = viewport();
    const Extent shown = fitted(frame, size);
    const auto in_frame = [](int at, int window, int shown_length, int frame_length) {
        return static_cast<std::int16_t>((at - (window - shown_length) / 2) * frame_length /
                                         std::max(shown_length, 1));
    };
    return {.present = true,
            .x = in_frame(x, size.width, shown.width, frame.width),
            .y = in_frame(y, size.height, shown.height, frame.height)};
}

void Window::present(std::span<const std::uint32_t> pixels, int width, int height) {
    has_presented_ = true;
    SDL_Surface* screen = SDL_GetWindowSurface(window_);
    if (screen == nullptr) return;
    if (is_plain_rgb(*screen->format)) {
        enlarge(pixels, {width, height}, canvas_of(*screen));
    } else if (SDL_Surface* plain =
                   SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_XRGB8888)) {
        enlarge(pixels, {width, height}, canvas_of(*plain));
        SDL_BlitSurface(plain, nullptr, screen, nullptr);
        SDL_FreeSurface(plain);
    }
    SDL_UpdateWindowSurface(window_);
}

std::chrono::nanoseconds Window::refresh_period() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return std::chrono::nanoseconds(std::chrono::seconds(1)) /
           (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate);
}

}  // namespace ws
