#pragma once

#include "anim/timeline.hpp"
#include "content/strings.hpp"

#include <string_view>

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The bear behind the crates. A mood is the animation fruit/bear/MOOD. Nobody ever waits for the bear.
class Keeper {
public:
    explicit Keeper(Timeline& timeline);

    /// Until further notice.
    void stay(std::string_view mood);
    /// For a while, and then idle.
    void react(std::string_view mood, int ms);
    void say(LiveText words, int ms = 2400);
    void hush();
    /// Behind the crates, out of a dialog's way.
    void duck(bool down);

    /// What is in the bubble; empty while there is none.
    std::string words() const { return timeline_[bubble_].opacity > 0 ? words_() : ""; }
    void draw(Painter& painter) const;

private:
    void draw_bubble(Painter& painter) const;

    Timeline& timeline_;
    ActorId bear_;
    /// Its offset lowers the bear.
    ActorId knees_;
    ActorId bubble_;
    LiveText words_;
};

} // namespace fourcade::fruit
