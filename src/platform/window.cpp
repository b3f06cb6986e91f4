#include "platform/window.hpp"

#include "content/asset_file.hpp"
#include "platform/images.hpp"

#include <SDL.h>

namespace fourcade {
namespace {

Size room_on_desktop() {
    constexpr int title_bar = 32;
    SDL_Rect usable{};
    SDL_GetDisplayUsableBounds(0, &usable);
    return {usable.w, usable.h - title_bar};
}

Owned<SDL_Window> open_window(Size size, bool fullscreen) {
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return own(
        SDL_CreateWindow("Fourcade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h, flags),
        "cannot open a window");
}

Owned<SDL_Renderer> open_renderer(SDL_Window* window, bool vsync) {
    SDL_Renderer* const best =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_TARGETTEXTURE | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    return own(best != nullptr ? best : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE),
               "cannot draw in the window");
}

} // namespace

Window::Video::Video() {
    // By name, since releases before 2.24 lack the macros.
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Fourcade");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        fail_with_sdl_error("cannot open the display");
    }
    SDL_StopTextInput();
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(std::optional<Size> size, bool fullscreen, bool vsync)
    : window_(open_window(size ? *size : first_window_size(room_on_desktop()), fullscreen)),
      renderer_(open_renderer(window_.get(), vsync)) {
    SDL_SetWindowMinimumSize(window_.get(), screen.w / 2, screen.h / 2);
}

Viewport Window::viewport() const {
    Viewport viewport;
    SDL_GetWindowSize(window_.get(), &viewport.points.w, &viewport.points.h);
    SDL_GetRendererOutputSize(renderer_.get(), &viewport.pixels.w, &viewport.pixels.h);
    return viewport;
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
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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

std::string Window::key_label(std::string_view position) {
    const SDL_Scancode code = SDL_GetScancodeFromName(std::string(position).c_str());
    return std::string(code == SDL_SCANCODE_UNKNOWN ? position
                                                    : SDL_GetKeyName(SDL_GetKeyFromScancode(code)));
}

std::string Window::read_clipboard() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::write_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace fourcade
