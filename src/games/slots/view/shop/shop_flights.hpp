// What flies about the shop once a deal is done. The rules have already changed; this only shows it.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/view/shop/shop_booth.hpp"

namespace fourcade::slots {

class ShopFlights {
public:
    ShopFlights(Timeline& timeline, Context& context);

    /// `before` is the situation in which the command was given.
    void act_out(const Command& command, const Situation& before, const StripRack& rack);
    void send_tokens(int count, Point from, Point to);
    void send_line(const Situation& now, int line, Point from);

    /// The place of the charm or line that is still in the air.
    std::optional<Spot> awaited() const;
    /// These two are for a BoothMood.
    float stocked(float blend) const;
    ClosingUp closing_up(float blend) const;
    void draw(Painter& painter) const;

private:
    void deliver(std::string sprite, Point from, Spot to);
    void drop(std::string sprite, Point from);
    void sparkle(Point at);

    Timeline& timeline_;
    Context& context_;
    ActorId stocking_;
    ActorId closing_;
    int sold_place_ = 0;
    ActorId courier_{};
    Spot destination_;
    /// What the courier carries, if it is no sprite.
    PayLine line_{};
};

} // namespace fourcade::slots
