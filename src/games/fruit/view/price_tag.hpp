#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/table.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The worth of the highlighted group. It drops over the stall's name, where it hides no fruit.
class PriceTag {
public:
    explicit PriceTag(Timeline& timeline);

    void show(const std::string& kind, std::size_t count, Points worth);
    void hide();
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId tag_;
    std::string kind_;
    std::size_t count_ = 0;
    Points worth_ = 0;
};

} // namespace fourcade::fruit
