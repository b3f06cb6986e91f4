#include "games/slots/view/shop/shop_spots.hpp"

#include "games/slots/view/shop/shop_layout.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;

bool has_room(const RunStrip& strip) {
    return std::ssize(strip) < longest_strip;
}

int reel_of(const RunStrips& strips, bool longest) {
    const auto [least, most] =
        std::minmax_element(strips.begin(), strips.end(),
                            [](const RunStrip& a, const RunStrip& b) { return a.size() < b.size(); });
    return static_cast<int>((longest ? most : least) - strips.begin());
}

/// An addition, unless every strip is full.
Command cheapest_use(int item, const Situation& now) {
    const int roomiest = reel_of(now.strips, false);
    if (has_room(now.strips[roomiest])) {
        return {.verb = Verb::add_symbol, .reel = roomiest, .item = item};
    }
    Command swap{.verb = Verb::swap_symbol, .item = item};
    for (int cell = 0; cell < reel_count * longest_strip; ++cell) {
        swap.reel = cell / longest_strip;
        swap.place = cell % longest_strip;
        if (refusal_of(now, swap) != Refusal::same_symbol) {
            break;
        }
    }
    return swap;
}

} // namespace

std::string Spot::id() const {
    const std::string number = std::to_string(index);
    switch (kind) {
    case Kind::charm: return "charm/" + number;
    case Kind::line: return "line";
    case Kind::symbol: return "symbol/" + number;
    case Kind::shears: return "shears";
    case Kind::restock: return "restock";
    case Kind::purse: return "tokens";
    case Kind::owned_charm: return "owned/" + number;
    case Kind::earned_line: return "earned/" + number;
    case Kind::round: return "round";
    case Kind::twist: return "twist";
    case Kind::cell: return cell_id(reel, index);
    case Kind::seam: return "gap/" + std::to_string(reel) + "/" + number;
    }
    return {};
}

std::vector<Spot> spots_of(const Situation& now, const Hand& hand) {
    std::vector<Spot> spots;
    const auto add = [&](Kind kind, std::ptrdiff_t count, int reel = 0) {
        for (int index = 0; index < count; ++index) {
            spots.push_back({kind, index, reel});
        }
    };
    add(Kind::charm, std::ssize(now.shop.charms));
    add(Kind::line, 1);
    add(Kind::symbol, std::ssize(now.shop.symbols));
    add(Kind::shears, 1);
    add(Kind::restock, 1);
    add(Kind::purse, 1);
    add(Kind::owned_charm, std::ssize(now.charms));
    add(Kind::earned_line, now.lines);
    add(Kind::round, 1);
    add(Kind::twist, now.twist ? 1 : 0);
    for (int reel = 0; reel < reel_count; ++reel) {
        add(Kind::cell, std::ssize(now.strips[reel]), reel);
        add(Kind::seam,
            holds(hand, Kind::symbol) && has_room(now.strips[reel]) ? std::ssize(now.strips[reel]) + 1 : 0,
            reel);
    }
    return spots;
}

Rect booth_rect(Spot spot) {
    using namespace shop_layout;
    switch (spot.kind) {
    case Kind::charm: return upper_shelf(spot.index);
    case Kind::line: return upper_shelf(last_column);
    case Kind::symbol: return lower_shelf(spot.index);
    case Kind::shears: return lower_shelf(last_column);
    case Kind::restock: return bell;
    case Kind::owned_charm: return tray(spot.index);
    case Kind::earned_line: return earned_line(spot.index);
    case Kind::round: return round_bill;
    case Kind::twist: return twist_bill;
    default: return purse;
    }
}

Rect rect_of(Spot spot, const Hand& hand, const Situation& now, const StripRack& rack) {
    if (spot.kind == Kind::cell) {
        return holds(hand, Kind::symbol) && has_room(now.strips[spot.reel])
                   ? rack.core(spot.reel, spot.index)
                   : rack.cell(spot.reel, spot.index);
    }
    return spot.kind == Kind::seam ? rack.seam(spot.reel, spot.index) : booth_rect(spot);
}

Spot spot_of(const Command& edit) {
    return {edit.verb == Verb::add_symbol ? Kind::seam : Kind::cell, edit.place, edit.reel};
}

Spot within_strip(Spot spot, const Situation& now) {
    const RunStrip& strip = now.strips[spot.reel];
    const Kind kind = has_room(strip) ? spot.kind : Kind::cell;
    const int last = static_cast<int>(strip.size()) - (kind == Kind::seam ? 0 : 1);
    return {kind, std::min(spot.index, last), spot.reel};
}

std::optional<Command> command_at(Spot spot, const Hand& hand, const Situation& now) {
    switch (spot.kind) {
    case Kind::charm: return Command{.verb = Verb::buy_charm, .item = spot.index};
    case Kind::line: return Command{Verb::buy_line};
    case Kind::symbol: return cheapest_use(spot.index, now);
    case Kind::shears: return Command{Verb::remove_symbol, reel_of(now.strips, true)};
    case Kind::restock: return Command{Verb::restock};
    case Kind::owned_charm: return Command{.verb = Verb::sell_charm, .item = spot.index};
    case Kind::cell:
    case Kind::seam:
        if (!holds(hand, Kind::symbol)) {
            return Command{.verb = Verb::remove_symbol, .reel = spot.reel, .place = spot.index};
        }
        return Command{.verb = spot.kind == Kind::seam ? Verb::add_symbol : Verb::swap_symbol,
                       .reel = spot.reel,
                       .item = hand->index,
                       .place = spot.index};
    default: return std::nullopt;
    }
}

} // namespace fourcade::slots
