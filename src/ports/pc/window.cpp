#include "ports/pc/window.hpp"

#include <algorithm>

#include <SDL.h>

#include "core/base/maths.hpp"
#include "ports/pc/enlarge.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

constexpr Extent widescreen{427, viewport_lines};
constexpr Extent television{320, viewport_lines};
constexpr int usual_refresh_rate = 60;

/// The largest whole multiple that leaves a fifth of the desktop free.
Extent opening_size(int panes) {
    const Extent frame = Layout{panes, panes == 1 ? widescreen : television}.frame();
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int times =
        std::max(1, std::min(desktop.w * 4 / 5 / frame.width, desktop.h * 4 / 5 / frame.height));
    return {frame.width * times, frame.height * times};
}

SDL_Window* make_window(const std::string& title, Extent size, std::uint32_t flags) {
    return SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                            size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | flags);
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

Window::~Window() {
    if (window_ == nullptr) return;
    gl_.reset();
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool Window::open_with_gl(const std::string& title, Extent size) {
    window_ = make_window(title, size, GlScreen::prepare());
    if (window_ != nullptr) gl_ = GlScreen::open(window_);
    if (window_ != nullptr && !gl_) SDL_DestroyWindow(std::exchange(window_, nullptr));
    return gl_ != nullptr;
}

bool Window::open(const std::string& title, Reporter& reporter, Renderer renderer, int panes) {
    panes_ = panes;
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
        const Extent size = opening_size(panes);
        const bool wants_gl = renderer == Renderer::gl || (renderer == Renderer::best && has_gpu());
        if (wants_gl && !open_with_gl(title, size)) {
            reporter.warning(ProblemId::no_display, "ws64",
                             {"drawing in software, since OpenGL ES 2 cannot be had: ", SDL_GetError()});
        }
        if (!gl_) window_ = make_window(title, size, 0);
    }
    if (window_ == nullptr || (!gl_ && SDL_GetWindowSurface(window_) == nullptr)) {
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

Layout Window::layout() const {
    Extent size;
    SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    Layout layout{panes_, ds_screen};
    if (!previews_ds)
        layout.pane = viewport_for({size.width / layout.columns(), size.height / layout.rows()});
    return layout;
}

Vec2 Window::frame_point(int x, int y) const {
    Extent size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    const Extent frame = layout().frame();
    const Extent shown = fitted(frame, size);
    const auto in_frame = [](int at, int window, int shown_length, int frame_length) {
        return (at - (window - shown_length) / 2) * frame_length / std::max(shown_length, 1);
    };
    return {in_frame(x, size.width, shown.width, frame.width),
            in_frame(y, size.height, shown.height, frame.height)};
}

Pointer Window::pointer_at(int x, int y) const {
    const Vec2 point = frame_point(x, y);
    const Rectangle pane = layout().area_of(focus);
    return {.present = true,
            .x = static_cast<std::int16_t>(point.x - pane.x),
            .y = static_cast<std::int16_t>(point.y - pane.y)};
}

int Window::pane_at(int x, int y) const {
    for (int pane = 0; pane < panes_; ++pane) {
        if (contains(layout().area_of(pane), frame_point(x, y))) return pane;
    }
    return focus;
}

void Window::present(std::span<const Pane> panes) {
    has_presented_ = true;
    const Layout next = layout();
    if (gl_) return gl_->present(panes, next);
    show(mosaic_.draw(panes, next), next.frame());
}

void Window::show(std::span<const std::uint32_t> pixels, Extent size) {
    SDL_Surface* screen = SDL_GetWindowSurface(window_);
    if (screen == nullptr) return;
    if (is_plain_rgb(*screen->format)) {
        enlarge(pixels, size, canvas_of(*screen));
    } else if (SDL_Surface* plain =
                   SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_XRGB8888)) {
        enlarge(pixels, size, canvas_of(*plain));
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
