// The window, and SDL's video for as long as it lives.
#pragma once

#include "platform/handles.hpp"
#include "stage/viewport.hpp"

#include <string>
#include <string_view>

namespace fourcade {

class AssetFile;
class Json;

class Window {
public:
    /// With no size it opens where it `last` was, or as near as can be seen. With neither, it is the largest
    /// whole multiple of the screen that fits the desktop.
    Window(std::optional<Size> size, bool fullscreen, bool vsync,
           std::optional<WindowPlace> last = std::nullopt);

    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Asked afresh each time, since either size can change without the other.
    Viewport viewport() const;
    WindowPlace opened_at() const { return opened_at_; }
    /// Nothing while it is fullscreen or hidden. A maximised window's area is the one that it fills.
    std::optional<WindowPlace> place() const;
    /// As it was last set, whatever the desktop has made of that.
    bool is_fullscreen() const { return fullscreen_; }
    /// As the desktop shows it.
    bool fills_screen() const;
    bool is_hidden() const;
    /// What SDL reports of it, for scripts.
    Json describe() const;
    /// False under a video driver that shows nothing.
    static bool is_real();
    /// The least time between frames, which holds even if presenting does not wait for the display.
    std::int64_t frame_interval_ns() const;

    void set_icon(const AssetFile& file);
    void set_fullscreen(bool fullscreen);
    /// For a question that must be seen, though the window was minimised.
    void bring_forward();
    void set_scaling(Scaling scaling) { scaling_ = scaling; }
    /// False where it can be chosen only as the window opens, as with some drivers.
    bool set_vsync(bool vsync);
    /// While off, an input method cannot swallow the keys that play.
    static void set_typing(bool typing);
    static void set_pointer_shown(bool shown);
    static std::string read_clipboard();
    static void write_clipboard(const std::string& text);

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    WindowPlace opened_at_;
    bool fullscreen_;
    Scaling scaling_ = Scaling::fitted;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
};

} // namespace fourcade
