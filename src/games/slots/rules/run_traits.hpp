// The small language in which symbols, charms, twists and tiers say what they do (see docs/slots-tables.md).
// An effect acts on a spin: it counts something and gains something for each. Perks bend a round's terms.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {
class Field;
}

namespace fourcade::slots {

/// A row of the table of symbols.
using SymbolId = int;
inline constexpr int max_symbols = 64;

struct SymbolSet {
    std::uint64_t bits = 0;

    static constexpr SymbolSet all() { return {~std::uint64_t{0}}; }
    static constexpr SymbolSet only(SymbolId symbol) { return {std::uint64_t{1} << symbol}; }
    bool has(SymbolId symbol) const { return (bits >> symbol & 1) != 0; }
};

/// What each symbol's and each family's name stands for.
using SymbolNames = std::map<std::string, SymbolSet>;

enum class Counter : std::uint8_t {
    spin,
    last_spin,
    win,
    win_credit,
    miss,
    showing,
    kind_showing,
    on_strips,
    held_reel,
    nudge,
    hold_left,
    nudge_left,
    token,
    /// What the charm has stored up. Only a charm has it.
    growth,
    /// These two are about one cell, so only a symbol has them.
    neighbour,
    middle_row,
};

enum class Gain : std::uint8_t { credits, mult, times, holds, nudges, tokens, growth };
inline constexpr std::array<std::string_view, 7> gain_names{"credits", "mult",   "times", "holds",
                                                            "nudges",  "tokens", "growth"};

/// Gains `amount` once for every `per` that it counts, at `most` so many times.
struct Effect {
    Counter each = Counter::spin;
    SymbolSet of = SymbolSet::all();
    /// The shortest win that counts.
    int length = 2;
    int per = 1;
    int most = 0;
    Gain gain = Gain::credits;
    int amount = 0;
};

/// They add up, over the tier, the twist and the charms.
struct Perks {
    int spins = 0;
    int holds = 0;
    int nudges = 0;
    /// Paid after each round.
    int tokens = 0;
    int quota_percent = 0;
    int prices = 0;
    /// Added to the two symbols that the shortest win needs.
    int match_length = 0;
    /// How many of the newest pay lines are out. One always stays.
    int dark_lines = 0;
    /// How many charms, from the first, do nothing. Only a twist or a tier has it.
    int sleeping_charms = 0;
    /// These match one another.
    SymbolSet alike;
    SymbolSet wild;

    Perks& operator+=(const Perks& more);
};

struct Trait {
    std::string id;
    std::vector<Effect> effects;
    Perks perks;
};

enum class Bearer : std::uint8_t { symbol, charm, twist, tier };

/// Reads a row's `id`, `effects` and `perks`.
Trait read_trait(const Field& row, Bearer bearer, const SymbolNames& names);
/// Lower-case letters, digits and hyphens, since it becomes part of sprite names and string keys.
std::string read_id(const Field& field);

} // namespace fourcade::slots
