// All that can be pointed at in the shop, and what pressing it would ask of the rules.
#pragma once

#include "games/slots/view/run/strip_rack.hpp"

namespace fourcade::slots {

struct Spot {
    enum class Kind : std::uint8_t {
        charm,
        line,
        symbol,
        shears,
        restock,
        purse,
        owned_charm,
        earned_line,
        round,
        twist,
        /// These two are on the rack, and `index` is their place on the strip.
        cell,
        seam,
    };

    Kind kind = Kind::purse;
    int index = 0;
    int reel = 0;

    bool is_on_rack() const { return kind == Kind::cell || kind == Kind::seam; }
    /// Of a symbol on the shelf.
    std::optional<int> item() const { return kind == Kind::symbol ? std::optional(index) : std::nullopt; }
    /// Its widget's.
    std::string id() const;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// What has been picked up and awaits a second press: a symbol, the shears, or a charm to be sold.
using Hand = std::optional<Spot>;

inline bool holds(const Hand& hand, Spot::Kind kind) {
    return hand && hand->kind == kind;
}

/// There are seams only while a symbol is in hand, and none on a full strip.
std::vector<Spot> spots_of(const Situation& now, const Hand& hand);
/// For any spot but those on the rack.
Rect booth_rect(Spot spot);
Rect rect_of(Spot spot, const Hand& hand, const Situation& now, const StripRack& rack);
/// Where on the rack a change to a strip is made.
Spot spot_of(const Command& edit);
/// The nearest cell or seam that its strip has.
Spot within_strip(Spot spot, const Situation& now);

/// Nothing for a spot that only explains. For a symbol or the shears it is their cheapest use, which gives
/// their price and says whether they are worth picking up.
std::optional<Command> command_at(Spot spot, const Hand& hand, const Situation& now);

} // namespace fourcade::slots
