#include "games/fruit/view/stall/cursor.hpp"

#include "stage/painter.hpp"

namespace fourcade::fruit {

Cursor::Cursor(Timeline& timeline, std::string sprite)
    : timeline_(timeline), frame_(timeline.add({.sprite = std::move(sprite), .opacity = 0})) {}

void Cursor::aim(std::optional<Point> at) {
    if (at == aim_) {
        return;
    }
    timeline_.run(frame_,
                  at ? par({move_to(*at, aim_ ? 70 : 0, Ease::out_cubic), fade_to(1, 50)}) : fade_to(0, 100));
    aim_ = at;
}

void Cursor::draw(Painter& painter) const {
    painter.actor(timeline_.between(frame_, painter.blend()));
}

} // namespace fourcade::fruit
