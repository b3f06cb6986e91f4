// What a press in the shop means. Charms, lines and restocks are bought at once. A symbol or the shears are
// first taken in hand and then used on a strip, and a sale is asked for twice.
#pragma once

#include "games/slots/view/shop/shop_spots.hpp"

namespace fourcade::slots {

class Customer {
public:
    struct Answer {
        Refusal refusal = Refusal::none;
        /// For the rules to carry out, after which `finish` must be called.
        std::optional<Command> deal;
        /// Something was taken in hand, or put back.
        bool handled = false;
        Spot focus;
    };

    /// The situation must outlive it.
    explicit Customer(const Situation& now) : now_(now) {}

    const Hand& hand() const { return hand_; }
    /// With a symbol or the shears in hand.
    bool is_editing() const { return holds(hand_, Spot::Kind::symbol) || holds(hand_, Spot::Kind::shears); }

    Answer press(Spot spot);
    /// Whether one press there would spend tokens, if the deal is allowed.
    bool deals_at_once(Spot spot) const;
    /// Both empty the hand, and return where the focus belongs.
    Spot finish(Spot dealt_at);
    Spot put_back();

private:
    Answer take(Spot thing, Spot from);

    const Situation& now_;
    Hand hand_;
    Spot taken_at_;
    /// The next edit starts here, since it is often beside the last.
    Spot last_edit_{Spot::Kind::cell};
};

} // namespace fourcade::slots
