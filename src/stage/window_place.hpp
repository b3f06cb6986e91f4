// Where the window opens on the desktop, and when its place is worth remembering.
#pragma once

#include "core/display.hpp"

#include <optional>
#include <span>

namespace fourcade {

/// What is left of a screen once there is room for a window's title bar.
Rect below_title_bar(Rect usable);

/// A window whose corners and title bar are all on some screen stays where it is. Any other is shrunk to fit
/// and moved onto the screen that holds most of it, or to the middle of the first if none holds any.
Rect brought_into_view(Rect window, std::span<const Rect> screens);

/// Watches the window each step, so that a drag or a switch to fullscreen is not remembered halfway.
class PlaceWatcher {
public:
    static constexpr int steps_to_settle = 30;

    explicit PlaceWatcher(WindowPlace opened_at) : settled_(opened_at) {}

    /// `now` is nothing while the window is fullscreen or minimised. Returns each new place once it has
    /// settled.
    std::optional<WindowPlace> step(std::optional<WindowPlace> now);
    /// For quitting: the place last seen, if it is new.
    std::optional<WindowPlace> settle();

private:
    WindowPlace settled_;
    std::optional<WindowPlace> seen_;
    int steps_still_ = 0;
};

/// Tells when the desktop has put the window into fullscreen or out of it. What we ask for ourselves shows
/// late or never, so only a change that has lasted, and that is not what we asked for, counts.
class FullscreenWatcher {
public:
    static constexpr int looks_to_settle = 20;

    explicit FullscreenWatcher(bool seen) : settled_(seen) {}

    /// True once for each such change.
    bool has_switched(bool seen, bool asked_for);

private:
    bool settled_;
    int looks_ = 0;
};

} // namespace fourcade
