// Turns SDL's events into inputs for the scenes and news for the loop.
#pragma once

#include "platform/pads.hpp"
#include "platform/window.hpp"
#include "stage/window_place.hpp"

namespace fourcade {

struct WindowNews {
    bool quit = false;
    /// With `quit`: it was the player who closed the window, and not the system that ends the program.
    bool closed = false;
    bool textures_lost = false;
    /// By a key of ours, or by the desktop's own means.
    bool toggle_fullscreen = false;
    /// Of several files dropped together, the first.
    std::optional<std::string> dropped_file;
};

class Events {
public:
    /// A script's window loses the focus to the terminal that feeds it, which must not pause the game.
    Events(const Window& window, bool scripted)
        : window_(window), scripted_(scripted), fullscreen_(window.fills_screen()) {}

    WindowNews poll(InputQueue& inputs);
    std::vector<Pad> pads() const { return pads_.plugged(); }
    /// Sleeps until there is an event.
    static void await();

private:
    void handle(const SDL_Event& event, InputQueue& inputs, WindowNews& news);
    void handle_window(const SDL_Event& event, InputQueue& inputs, WindowNews& news) const;

    const Window& window_;
    bool scripted_;
    FullscreenWatcher fullscreen_;
    Pads pads_;
};

} // namespace fourcade
