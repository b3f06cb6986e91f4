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
    /// For a move that a count and a number cannot explain.
    struct Offer {
        std::string sprite;
        std::string heading;
        std::string text;
        Points worth = 0;
    };

    explicit PriceTag(Timeline& timeline);

    void show(const std::string& kind, std::size_t count, Points worth);
    void show(Offer offer);
    void hide();
    /// While a toast is over the stall's name, the tag hangs in the corner instead.
    void step_aside(bool aside);
    void draw(Painter& painter) const;

private:
    void draw_count(Painter& painter) const;
    void draw_offer(Painter& painter, std::int64_t age) const;

    Timeline& timeline_;
    ActorId tag_;
    /// Its offset takes the tag aside.
    ActorId slider_;
    bool aside_ = false;
    Offer offer_;
    /// If not 0, it is shown in place of the offer's words.
    std::size_t count_ = 0;
};

} // namespace fourcade::fruit
