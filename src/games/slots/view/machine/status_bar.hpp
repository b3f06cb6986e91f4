// The strip along the bottom: one line on what has just happened, which rolls up as the next comes in.
#pragma once

#include "anim/timeline.hpp"
#include "stage/palette.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

struct Status {
    std::string heading;
    std::string text;
    Color color = palette::stone4;

    friend bool operator==(const Status&, const Status&) = default;
};

class StatusBar {
public:
    static constexpr Rect area{0, 338, 640, 22};
    /// The pause button ends the bar, and the prompts end here, before it.
    static constexpr Rect pause_place{608, 338, 28, 22};
    static constexpr Point prompts_end{600, 350};

    StatusBar(Timeline& timeline, Status first);

    void say(Status status);
    /// With no roll: for the same news in other words.
    void reword(Status status) { before_ = now_ = std::move(status); }
    const Status& status() const { return now_; }
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    Status now_;
    Status before_;
    ActorId roll_;
};

} // namespace fourcade::slots
