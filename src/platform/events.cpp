#include "platform/events.hpp"

#include <SDL_events.h>

namespace fourcade {
namespace {

bool asks_for_fullscreen(const SDL_Keysym& key) {
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

/// By the letter on the key, or by its position on a layout with no Latin letters. Empty for any other key.
std::string_view clipboard_chord(const SDL_Keysym& key) {
    const bool chorded = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    const auto is = [&key](SDL_Keycode letter, SDL_Scancode position) {
        return key.sym > SDLK_DELETE ? key.scancode == position : key.sym == letter;
    };
    if (chorded && is(SDLK_c, SDL_SCANCODE_C)) {
        return "Ctrl+C";
    }
    return chorded && is(SDLK_v, SDL_SCANCODE_V) ? "Ctrl+V" : "";
}

void handle_drop(const SDL_DropEvent& drop, WindowNews& news) {
    if (drop.type == SDL_DROPFILE && !news.dropped_file) {
        news.dropped_file = drop.file;
    }
    SDL_free(drop.file);
}

void handle_key(const SDL_KeyboardEvent& key, InputQueue& inputs, WindowNews& news) {
    const std::string_view name = SDL_GetScancodeName(key.keysym.scancode);
    const std::string_view chord = clipboard_chord(key.keysym);
    // AltGr reports itself as the right Alt, with Ctrl on Windows, and it types.
    const bool for_the_desktop = (key.keysym.mod & (KMOD_LALT | KMOD_GUI)) != 0;
    if (key.type == SDL_KEYUP) {
        inputs.release(Device::keyboard, name);
    } else if (key.repeat == 0 && asks_for_fullscreen(key.keysym)) {
        news.toggle_fullscreen = !news.toggle_fullscreen;
    } else if (key.repeat == 0 && !chord.empty()) {
        inputs.press(Device::keyboard, chord);
    } else if (key.repeat == 0 && !for_the_desktop) {
        inputs.press(Device::keyboard, name);
    }
}

} // namespace

WindowNews Events::poll(InputQueue& inputs) {
    WindowNews news;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        handle(event, inputs, news);
    }
    if (!window_.is_hidden() && fullscreen_.has_switched(window_.fills_screen(), window_.is_fullscreen())) {
        news.toggle_fullscreen = true;
    }
    return news;
}

void Events::await() {
    // With a time limit, since a signal's quit is only noticed when SDL looks for events.
    constexpr int longest_ms = 500;
    SDL_WaitEventTimeout(nullptr, longest_ms);
}

void Events::handle(const SDL_Event& event, InputQueue& inputs, WindowNews& news) {
    const auto point = [&](Input::Kind kind, const auto& mouse, bool doubled = false) {
        // SDL turns the first finger into a mouse, so its finger events are not needed.
        inputs.point(kind, window_.viewport().to_logical({mouse.x, mouse.y}), doubled,
                     mouse.which == SDL_TOUCH_MOUSEID);
    };
    switch (event.type) {
    case SDL_QUIT: news.quit = true; break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: news.textures_lost = true; break;
    case SDL_WINDOWEVENT: handle_window(event, inputs, news); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key, inputs, news); break;
    case SDL_TEXTINPUT: inputs.type(event.text.text); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: handle_drop(event.drop, news); break;
    case SDL_MOUSEMOTION: point(Input::Kind::hover, event.motion); break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT) {
            point(event.button.button == SDL_BUTTON_LEFT ? Input::Kind::click : Input::Kind::right_click,
                  event.button, event.button.clicks == 2);
        }
        break;
    case SDL_MOUSEBUTTONUP: point(Input::Kind::release, event.button); break;
    default: pads_.handle(event, inputs);
    }
}

void Events::handle_window(const SDL_Event& event, InputQueue& inputs, WindowNews& news) const {
    const bool from_the_desktop = event.window.windowID != 0;
    if (scripted_ && from_the_desktop) {
        return;
    }
    switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: inputs.interrupt(); break;
    case SDL_WINDOWEVENT_CLOSE: news.closed = true; break;
    case SDL_WINDOWEVENT_LEAVE: inputs.point(Input::Kind::hover, std::nullopt); break;
    default: break;
    }
}

} // namespace fourcade
