#include "games/slots/view/shop/shop_customer.hpp"

namespace fourcade::slots {

using Kind = Spot::Kind;

Customer::Answer Customer::press(Spot spot) {
    if (spot == hand_ && is_editing()) {
        return {.handled = true, .focus = put_back()};
    }
    if (spot != hand_ && !(spot.is_on_rack() && is_editing())) {
        hand_.reset();
    }
    const std::optional<Command> command = command_at(spot, hand_, now_);
    if (!command) {
        return {.focus = spot};
    }
    if (const Refusal refusal = refusal_of(now_, *command); refusal != Refusal::none) {
        return {.refusal = refusal, .focus = spot};
    }
    if (hand_ || spot.kind == Kind::charm || spot.kind == Kind::line || spot.kind == Kind::restock) {
        return {.deal = command, .focus = spot};
    }
    return take(spot.kind == Kind::cell ? Spot{Kind::shears} : spot, spot);
}

bool Customer::deals_at_once(Spot spot) const {
    const bool is_ware = spot.kind == Kind::charm || spot.kind == Kind::line || spot.kind == Kind::restock;
    return is_ware || (spot.is_on_rack() && is_editing());
}

Customer::Answer Customer::take(Spot thing, Spot from) {
    hand_ = thing;
    taken_at_ = from;
    if (!is_editing() || from.is_on_rack()) {
        return {.handled = true, .focus = from};
    }
    const Kind kind = thing.kind == Kind::symbol ? Kind::seam : Kind::cell;
    return {.handled = true, .focus = within_strip({kind, last_edit_.index, last_edit_.reel}, now_)};
}

Spot Customer::finish(Spot dealt_at) {
    hand_.reset();
    if (dealt_at.kind == Kind::owned_charm && dealt_at.index == std::ssize(now_.charms)) {
        return now_.charms.empty() ? Spot{Kind::purse} : Spot{Kind::owned_charm, dealt_at.index - 1};
    }
    if (!dealt_at.is_on_rack()) {
        return dealt_at;
    }
    last_edit_ = dealt_at;
    return taken_at_.is_on_rack() ? within_strip(dealt_at, now_) : taken_at_;
}

Spot Customer::put_back() {
    hand_.reset();
    return taken_at_;
}

} // namespace fourcade::slots
