#include "platform/window.hpp"

#include "content/asset_file.hpp"
#include "core/json.hpp"
#include "platform/images.hpp"
#include "stage/window_place.hpp"

#include <SDL.h>

#include <algorithm>
#include <vector>

namespace fourcade {
namespace {

constexpr Size least_size{screen.w / 2, screen.h / 2};

/// What is free of task bars on each, the main one first.
std::vector<Rect> desktop_screens() {
    std::vector<Rect> screens;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        if (SDL_Rect usable{};
            SDL_GetDisplayUsableBounds(display, &usable) == 0 && usable.w > 0 && usable.h > 0) {
            screens.push_back({usable.x, usable.y, usable.w, usable.h});
        }
    }
    return screens;
}

WindowPlace first_place(std::optional<Size> size, std::optional<WindowPlace> last) {
    const std::vector<Rect> screens = desktop_screens();
    if (last && !size) {
        const Rect area{last->area.x, last->area.y, std::max(last->area.w, least_size.w),
                        std::max(last->area.h, least_size.h)};
        return {brought_into_view(area, screens), last->maximised};
    }
    const Rect usable = screens.empty() ? screen : screens.front();
    const Rect room = below_title_bar(usable);
    Rect area = Rect::around(room.centre(), size.value_or(first_window_size(room.size())));
    // Where there is room for the picture but not for its title bar too, the picture comes first.
    area.y = area.h <= usable.h ? std::min(area.y, usable.bottom() - area.h) : room.y;
    return {area};
}

Owned<SDL_Window> open_window(WindowPlace place, bool fullscreen) {
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) |
                         (place.maximised ? SDL_WINDOW_MAXIMIZED : 0);
    return own(SDL_CreateWindow("Fourcade", place.area.x, place.area.y, place.area.w, place.area.h, flags),
               "cannot open a window");
}

/// X11's window managers put the frame where the contents were asked for, so a remembered window would creep
/// down by a title bar at each start.
void undo_frame_offset(SDL_Window* window, Point wanted) {
    SDL_PumpEvents();
    Point frame;
    Point actual;
    SDL_GetWindowBordersSize(window, &frame.y, &frame.x, nullptr, nullptr);
    SDL_GetWindowPosition(window, &actual.x, &actual.y);
    if (frame != Point{} && actual == wanted + frame) {
        SDL_SetWindowPosition(window, wanted.x, wanted.y);
    }
}

bool has_fullscreen_flag(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

Owned<SDL_Renderer> open_renderer(SDL_Window* window, bool vsync) {
    // On Windows, Direct3D accepts a window of the dummy driver, and then draws nothing.
    const bool is_dummy = SDL_GetCurrentVideoDriver() == std::string_view("dummy");
    const Uint32 flags = SDL_RENDERER_TARGETTEXTURE | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    SDL_Renderer* const best = SDL_CreateRenderer(window, -1, flags | (is_dummy ? SDL_RENDERER_SOFTWARE : 0));
    return own(best != nullptr ? best : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE),
               "cannot draw in the window");
}

} // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Fourcade");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        fail_with_sdl_error("cannot open the display");
    }
    SDL_StopTextInput();
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(std::optional<Size> size, bool fullscreen, bool vsync, std::optional<WindowPlace> last)
    : opened_at_(first_place(size, last)), fullscreen_(fullscreen),
      window_(open_window(opened_at_, fullscreen)), renderer_(open_renderer(window_.get(), vsync)) {
    SDL_SetWindowMinimumSize(window_.get(), least_size.w, least_size.h);
    undo_frame_offset(window_.get(), opened_at_.area.origin());
}

Viewport Window::viewport() const {
    Viewport viewport{.scaling = scaling_};
    SDL_GetWindowSize(window_.get(), &viewport.points.w, &viewport.points.h);
    SDL_GetRendererOutputSize(renderer_.get(), &viewport.pixels.w, &viewport.pixels.h);
    return viewport;
}

std::optional<WindowPlace> Window::place() const {
    if (fullscreen_ || fills_screen() || is_hidden()) {
        return std::nullopt;
    }
    WindowPlace place{.maximised = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowPosition(window_.get(), &place.area.x, &place.area.y);
    SDL_GetWindowSize(window_.get(), &place.area.w, &place.area.h);
    return place;
}

bool Window::fills_screen() const {
    if (!is_real() || SDL_GetCurrentVideoDriver() == std::string_view("wayland")) {
        return has_fullscreen_flag(window_.get());
    }
    // Elsewhere SDL's flag does not follow the desktop, and only the size tells.
    SDL_Rect display{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &display);
    Size size;
    SDL_GetWindowSize(window_.get(), &size.w, &size.h);
    return size == Size{display.w, display.h};
}

Json Window::describe() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    SDL_version sdl{};
    SDL_GetVersion(&sdl);
    const Viewport view = viewport();
    const Rect picture = view.picture();
    return Json::object({{"sdl", Json::array({sdl.major, sdl.minor, sdl.patch})},
                         {"renderer", info.name != nullptr ? info.name : ""},
                         {"vsync", (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0},
                         {"fullscreen", has_fullscreen_flag(window_.get())},
                         {"points", Json::array({view.points.w, view.points.h})},
                         {"pixels", Json::array({view.pixels.w, view.pixels.h})},
                         {"picture", Json::array({picture.x, picture.y, picture.w, picture.h})}});
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::is_real() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "dummy" && driver != "offscreen";
}

std::int64_t Window::frame_interval_ns() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    // A display of 59.94 Hz may report 59, and the cap must not be what holds frames back.
    const int rate = mode.refresh_rate > 0 ? mode.refresh_rate + 1 : 60;
    return 1'000'000'000 / rate;
}

void Window::set_icon(const AssetFile& file) {
    SDL_SetWindowIcon(window_.get(), decode_surface(file.read(), file.name()).get());
}

void Window::set_fullscreen(bool fullscreen) {
    fullscreen_ = fullscreen;
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::bring_forward() {
    if (is_hidden()) {
        SDL_RestoreWindow(window_.get());
    }
    SDL_RaiseWindow(window_.get());
}

bool Window::set_vsync(bool vsync) {
    return SDL_RenderSetVSync(renderer_.get(), int{vsync}) == 0;
}

void Window::set_typing(bool typing) {
    if (typing && SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive() == SDL_TRUE) {
        SDL_StopTextInput();
    }
}

void Window::set_pointer_shown(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

std::string Window::read_clipboard() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::write_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace fourcade
