// The shop's slate: the card of whatever is pointed at, and under it the deal that a press would make.
#pragma once

#include "games/slots/view/run/piece_card.hpp"
#include "games/slots/view/shop/shop_outlook.hpp"
#include "games/slots/view/shop/shop_spots.hpp"

namespace fourcade {
struct Context;
}

namespace fourcade::slots {

struct SlateFoot {
    std::string action;
    /// Below zero for a sale. Nothing for what is sold out.
    std::optional<int> price;
    /// What would come of it, or else why it is refused.
    std::string note;
    /// What it would do to the outlook; empty if that cannot be said.
    std::string outlook;
    bool improves = false;
    bool refused = false;
};

struct Slate {
    PieceCard card;
    std::optional<SlateFoot> deal;
};

/// The purse has an empty one, since the receipt takes its place. Without hints there is no `outlook`.
Slate slate_for(Spot spot, const Hand& hand, const Situation& now, ShopOutlook* outlook,
                const Strings& strings);
/// Along the bottom of the face.
Rect deal_box(const SlateFoot& deal, Rect face, const Context& context);
/// `slide` moves the card alone.
void draw_slate(Painter& painter, const Slate& slate, Rect face, Vec slide);

} // namespace fourcade::slots
