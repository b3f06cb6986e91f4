#include "games/slots/view/machine/status_bar.hpp"

#include "stage/painter.hpp"

namespace fourcade::slots {

namespace {

/// It leaves the right of the bar to the prompts.
constexpr Rect line{12, StatusBar::area.y + 3, 420, StatusBar::area.h - 4};

void draw_status(Painter& painter, const Status& status, Rect box) {
    painter.label(status.heading, box, {.font = Font::bold, .color = palette::gold3});
    const int indent = status.heading.empty() ? 0 : painter.width(status.heading, Font::bold) + 6;
    painter.label(status.text, {box.x + indent, box.y, box.w - indent, box.h}, {.color = status.color});
}

} // namespace

StatusBar::StatusBar(Timeline& timeline, Status first)
    : timeline_(timeline), now_(std::move(first)), roll_(timeline.add({.layer = Actor::unseen_layer})) {}

void StatusBar::say(Status status) {
    if (status != now_) {
        before_ = std::exchange(now_, std::move(status));
        timeline_[roll_].offset = {0, line.h};
        timeline_.run(roll_, offset_to({}, 160, Ease::out_quad));
    }
}

void StatusBar::draw(Painter& painter) const {
    painter.panel("ui/bar", area);
    const Painter::Scope slot = painter.clip(line);
    const Point roll = timeline_[roll_].offset.rounded();
    draw_status(painter, before_, line.moved(roll - Point{0, line.h}));
    draw_status(painter, now_, line.moved(roll));
}

} // namespace fourcade::slots
