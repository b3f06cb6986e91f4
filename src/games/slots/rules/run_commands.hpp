// What a player can do in a run, what it costs, and why it may be refused.
#pragma once

#include "games/slots/rules/run_situation.hpp"

namespace fourcade::slots {

/// One reel always spins.
inline constexpr int most_held = reel_count - 1;

enum class Verb : std::uint8_t {
    /// Holds `reel`, or lets it go.
    hold,
    spin,
    /// Adds `step`, 1 or -1, to `reel`'s stop. With 1, its symbols move up.
    nudge,
    collect,

    /// Buys the charm at `item` of the shop's.
    buy_charm,
    /// Sells the charm at `item` of the player's.
    sell_charm,
    /// Puts the shop's symbol `item` on `reel` so that it stands at `place`, from 0 to the strip's length.
    add_symbol,
    /// Puts it there in exchange for the symbol at `place`.
    swap_symbol,
    remove_symbol,
    buy_line,
    restock,
    start_round,

    go_on,
    retire,
};

struct Command {
    Verb verb = Verb::spin;
    int reel = 0;
    int step = 0;
    int item = 0;
    int place = 0;
};

enum class Refusal : std::uint8_t {
    none,
    not_now,
    no_such,
    first_spin,
    no_holds,
    all_held,
    no_nudges,
    too_dear,
    sold_out,
    charms_full,
    strip_full,
    strip_short,
    same_symbol,
};
inline constexpr std::array<std::string_view, 13> refusal_names{
    "none",     "not-now",  "no-such",     "first-spin", "no-holds",    "all-held",   "no-nudges",
    "too-dear", "sold-out", "charms-full", "strip-full", "strip-short", "same-symbol"};

Refusal refusal_of(const Situation& now, const Command& command);
inline bool is_legal(const Situation& now, const Command& command) {
    return refusal_of(now, command) == Refusal::none;
}
std::vector<Command> legal_commands(const Situation& now);
/// The holds and releases after which just the `wanted` reels are held.
std::vector<Command> holds_toward(const Situation& now, const HeldReels& wanted);

/// In tokens, below zero for a sale, and zero outside the shop. Its `item` must exist.
int price_of(const Situation& now, const Command& command);

} // namespace fourcade::slots
