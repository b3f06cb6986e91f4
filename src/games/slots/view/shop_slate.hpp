// The shop's slate: the card of whatever is pointed at, and under it the deal that a press would make.
#pragma once

#include "games/slots/view/piece_card.hpp"
#include "games/slots/view/shop_spots.hpp"

namespace fourcade::slots {

struct Deal {
    std::string action;
    /// Below zero for a sale. Nothing for what is sold out.
    std::optional<int> price;
    /// What would come of it, or else why it is refused.
    std::string note;
    bool refused = false;
};

struct Slate {
    PieceCard card;
    std::optional<Deal> deal;
};

/// The purse has an empty one, since the receipt takes its place.
Slate slate_for(Spot spot, const Hand& hand, const Situation& now, const Strings& strings);
void draw_slate(Painter& painter, const Slate& slate, Rect face);

} // namespace fourcade::slots
