#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/table.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The worth of the highlighted group, on a label low enough to lie between two rows of fruit.
class WorthBadge {
public:
    explicit WorthBadge(Timeline& timeline);

    void show(Point at, Points worth);
    void hide();
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId label_;
    Points worth_ = 0;
};

} // namespace fourcade::fruit
