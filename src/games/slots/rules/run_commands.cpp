#include "games/slots/rules/run_commands.hpp"

namespace fourcade::slots {

namespace {

template <class List>
int size_of(const List& list) {
    return static_cast<int>(list.size());
}

bool within(int index, int count) {
    return index >= 0 && index < count;
}

Phase phase_for(Verb verb) {
    switch (verb) {
    case Verb::hold:
    case Verb::spin: return Phase::ready;
    case Verb::nudge:
    case Verb::collect: return Phase::landed;
    case Verb::go_on:
    case Verb::retire: return Phase::crowned;
    default: return Phase::shop;
    }
}

Refusal hold_refusal(const Situation& now, int reel) {
    if (now.held[reel]) {
        return Refusal::none;
    }
    // Or else a strip could be edited to show a win, and then held.
    if (!now.has_spun) {
        return Refusal::first_spin;
    }
    if (now.holds == 0) {
        return Refusal::no_holds;
    }
    return now.held_reels() < most_held ? Refusal::none : Refusal::all_held;
}

Refusal charm_refusal(const Situation& now, int item) {
    if (!within(item, size_of(now.shop.charms))) {
        return Refusal::no_such;
    }
    if (!now.shop.charms[item]) {
        return Refusal::sold_out;
    }
    return size_of(now.charms) < max_charms ? Refusal::none : Refusal::charms_full;
}

Refusal symbol_refusal(const Situation& now, const Command& command) {
    const RunStrip& strip = now.strips[command.reel];
    const bool adding = command.verb == Verb::add_symbol;
    if (!within(command.item, size_of(now.shop.symbols)) ||
        !within(command.place, size_of(strip) + (adding ? 1 : 0))) {
        return Refusal::no_such;
    }
    const SymbolOffer& offer = now.shop.symbols[command.item];
    if (offer.copies == 0) {
        return Refusal::sold_out;
    }
    if (adding) {
        return size_of(strip) < longest_strip ? Refusal::none : Refusal::strip_full;
    }
    return strip[command.place] == offer.symbol ? Refusal::same_symbol : Refusal::none;
}

Refusal removal_refusal(const RunStrip& strip, int place) {
    if (!within(place, size_of(strip))) {
        return Refusal::no_such;
    }
    return size_of(strip) > shortest_strip ? Refusal::none : Refusal::strip_short;
}

Refusal refusal_at_any_price(const Situation& now, const Command& command) {
    switch (command.verb) {
    case Verb::hold: return hold_refusal(now, command.reel);
    case Verb::nudge:
        if (command.step != 1 && command.step != -1) {
            return Refusal::no_such;
        }
        return now.nudges > 0 ? Refusal::none : Refusal::no_nudges;
    case Verb::buy_charm: return charm_refusal(now, command.item);
    case Verb::sell_charm:
        return within(command.item, size_of(now.charms)) ? Refusal::none : Refusal::no_such;
    case Verb::add_symbol:
    case Verb::swap_symbol: return symbol_refusal(now, command);
    case Verb::remove_symbol: return removal_refusal(now.strips[command.reel], command.place);
    case Verb::buy_line: return now.lines < size_of(now.tables->lines) ? Refusal::none : Refusal::sold_out;
    default: return Refusal::none;
    }
}

std::vector<Command> shop_commands(const Situation& now) {
    std::vector<Command> commands{{Verb::start_round}, {Verb::buy_line}, {Verb::restock}};
    for (int item = 0; item < max_charms; ++item) {
        commands.push_back({.verb = Verb::buy_charm, .item = item});
        commands.push_back({.verb = Verb::sell_charm, .item = item});
    }
    for (int reel = 0; reel < reel_count; ++reel) {
        // A strip is a loop, so to add a symbol after the last is to add it before the first.
        for (int place = 0; place < size_of(now.strips[reel]); ++place) {
            commands.push_back({.verb = Verb::remove_symbol, .reel = reel, .place = place});
            for (int item = 0; item < size_of(now.shop.symbols); ++item) {
                commands.push_back({.verb = Verb::add_symbol, .reel = reel, .item = item, .place = place});
                commands.push_back({.verb = Verb::swap_symbol, .reel = reel, .item = item, .place = place});
            }
        }
    }
    return commands;
}

std::vector<Command> machine_commands() {
    std::vector<Command> commands{{Verb::spin}, {Verb::collect}, {Verb::retire}, {Verb::go_on}};
    for (int reel = 0; reel < reel_count; ++reel) {
        commands.push_back({Verb::hold, reel});
        commands.push_back({Verb::nudge, reel, 1});
        commands.push_back({Verb::nudge, reel, -1});
    }
    return commands;
}

} // namespace

Refusal refusal_of(const Situation& now, const Command& command) {
    if (now.phase != phase_for(command.verb)) {
        return Refusal::not_now;
    }
    if (!within(command.reel, reel_count)) {
        return Refusal::no_such;
    }
    const Refusal refusal = refusal_at_any_price(now, command);
    return refusal == Refusal::none && price_of(now, command) > now.tokens ? Refusal::too_dear : refusal;
}

std::vector<Command> legal_commands(const Situation& now) {
    std::vector<Command> commands = now.phase == Phase::shop ? shop_commands(now) : machine_commands();
    std::erase_if(commands, [&](const Command& command) { return !is_legal(now, command); });
    return commands;
}

std::vector<Command> holds_toward(const Situation& now, const HeldReels& wanted) {
    std::vector<Command> commands;
    // Reels are let go first, since one must always be free.
    for (const bool held : {false, true}) {
        for (int reel = 0; reel < reel_count; ++reel) {
            if (wanted[reel] == held && now.held[reel] != held) {
                commands.push_back({Verb::hold, reel});
            }
        }
    }
    return commands;
}

int price_of(const Situation& now, const Command& command) {
    const RunTables& tables = *now.tables;
    const ShopTable& shop = tables.shop;
    // Perks move the prices of charms and lines only: on a symbol's, one token would be too much.
    const auto marked = [&](int price) { return std::max(price + terms_of(now).perks.prices, price / 2); };
    const auto symbol_price = [&] { return tables.symbols[now.shop.symbols[command.item].symbol].price; };
    switch (command.verb) {
    case Verb::buy_charm: {
        const std::optional<int> charm = now.shop.charms[command.item];
        return charm ? marked(tables.charms[*charm].price) : 0;
    }
    case Verb::sell_charm: return -(tables.charms[now.charms[command.item].charm].price / 2);
    case Verb::add_symbol: return symbol_price();
    case Verb::swap_symbol: return symbol_price() + shop.swap_fee;
    case Verb::remove_symbol: return shop.remove_price + shop.remove_step * now.shop.removals;
    case Verb::buy_line:
        return marked(shop.line_price + shop.line_step * (now.lines - tables.starting_lines));
    case Verb::restock: return shop.restock_price + shop.restock_step * now.shop.restocks;
    default: return 0;
    }
}

} // namespace fourcade::slots
