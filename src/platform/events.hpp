// Turns SDL's events into inputs for the scenes and news for the loop.
#pragma once

#include "platform/pads.hpp"
#include "platform/window.hpp"

namespace fourcade {

struct WindowNews {
    bool quit = false;
    bool textures_lost = false;
    bool toggle_fullscreen = false;
    /// Of several files dropped together, the first.
    std::optional<std::string> dropped_file;
};

class Events {
public:
    /// A script's window loses the focus to the terminal that feeds it, which must not pause the game.
    Events(const Window& window, bool scripted) : window_(window), scripted_(scripted) {}

    WindowNews poll(InputQueue& inputs);
    std::vector<Pad> pads() const { return pads_.plugged(); }
    /// Sleeps until there is an event.
    static void await();

private:
    void handle(const SDL_Event& event, InputQueue& inputs, WindowNews& news);
    void handle_window(const SDL_Event& event, InputQueue& inputs) const;

    const Window& window_;
    bool scripted_;
    Pads pads_;
};

} // namespace fourcade
