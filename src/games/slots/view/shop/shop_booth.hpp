// Draws what stands in the booth: the wares with their tags, and what the player owns.
#pragma once

#include "games/slots/view/shop/shop_spots.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {

/// After a sale, the charms from `place` on are still `lag` pixels to the right.
struct ClosingUp {
    int place = 0;
    int lag = 0;
};

struct BoothMood {
    /// It bobs.
    std::optional<Spot> aimed;
    Hand hand;
    /// Its place is empty, since it is still on its way there.
    std::optional<Spot> awaited;
    /// Runs from 0 to 1 as fresh wares drop on to the shelves.
    float stocked = 1;
    ClosingUp closing_up;
    std::int64_t tokens = 0;
    Point purse_hop;
    std::int64_t age = 0;
};

void draw_booth(Painter& painter, const Situation& now, const BoothMood& mood);

/// The middle of the thing at a spot in the booth, without its tag.
Point ware_centre(Spot spot);
/// A token and a number, centred on `at.y`. What the player would be paid has a plus.
void draw_price(Painter& painter, int price, Point at, Align align, Color color);

} // namespace fourcade::slots
