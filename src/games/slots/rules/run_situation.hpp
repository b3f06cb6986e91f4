// All of a run that its player can see. It holds no random numbers, so whatever is given only this, such as a
// bot, cannot know a stop or an offer to come.
#pragma once

#include "games/slots/rules/run_tables.hpp"

#include <algorithm>

namespace fourcade::slots {

/// Sums stop at `most_credits`, which JSON tools still read exactly, so nothing overflows however long a run.
using Credits = std::int64_t;
inline constexpr Credits most_credits = 999'999'999'999'999;
/// Holds, nudges, spins and tokens stop here.
inline constexpr int most_stock = 99;
inline constexpr int most_growth = 999'999;
/// A run that meets this round's quota is over.
inline constexpr int last_endless_round = 99;

/// Both keep within plus and minus `most_credits`, as their arguments must.
Credits capped_sum(Credits a, Credits b);
Credits capped_product(Credits a, Credits b);

enum class Phase : std::uint8_t {
    /// Reels may be held, and then spun.
    ready,
    /// Reels may be nudged, and then what they show is collected.
    landed,
    /// Before the round numbered in `round`.
    shop,
    /// The last round is beaten: go on, or retire.
    crowned,
    over,
};
inline constexpr std::array<std::string_view, 5> phase_names{"ready", "landed", "shop", "crowned", "over"};

using HeldReels = std::array<bool, reel_count>;
/// One bit for each reel.
using ReelSet = unsigned;

constexpr HeldReels reels_in(ReelSet set) {
    HeldReels reels{};
    for (int reel = 0; reel < reel_count; ++reel) {
        reels[reel] = (set >> reel & 1U) != 0;
    }
    return reels;
}

struct OwnedCharm {
    int charm = 0;
    int growth = 0;
};

struct SymbolOffer {
    SymbolId symbol = 0;
    int copies = 0;
};

struct Shop {
    /// One that is sold leaves an empty place.
    std::vector<std::optional<int>> charms;
    std::vector<SymbolOffer> symbols;
    /// In this visit.
    int removals = 0;
    int restocks = 0;
};

/// What meeting a quota earned.
struct Reward {
    int wage = 0;
    int for_spare_spins = 0;
    int from_perks = 0;
    /// For beating a twist.
    bool new_line = false;

    int tokens() const { return std::max(0, wage + for_spare_spins + from_perks); }
};

struct Situation {
    SharedTables tables;
    int tier = 0;
    Phase phase = Phase::ready;
    /// From 1.
    int round = 1;
    std::optional<int> twist;
    std::optional<int> next_twist;

    RunStrips strips;
    Stops stops{};
    /// The first so many of the tables' pay lines are earned.
    int lines = 0;
    std::vector<OwnedCharm> charms;
    int tokens = 0;

    // Of the present round. In the shop, what is left of the one before.
    Credits banked = 0;
    int spins = 0;
    int holds = 0;
    int nudges = 0;
    bool has_spun = false;

    // Of the present spin. One hold pays for all the held reels, when the others spin.
    HeldReels held{};
    int nudged = 0;

    Shop shop;
    Reward reward;

    // Of the whole run.
    int rounds_won = 0;
    Credits score = 0;
    Credits last_win = 0;
    Credits best_win = 0;
    int spins_made = 0;

    bool has_won() const { return rounds_won >= tables->rounds(); }
    int held_reels() const;
    /// What the held reels cost: one hold, however many they are.
    int hold_cost() const { return std::min(held_reels(), 1); }
    /// `row` is -1 for the top, 0 for the middle and 1 for the bottom.
    SymbolId symbol_at(int reel, int row) const;
};

/// The present round's terms, with every perk counted. In the shop, those of the round to come.
struct Terms {
    Credits quota = 0;
    int spins = 0;
    int holds = 0;
    int nudges = 0;
    /// The first so many lines pay.
    int lines = 0;
    int shortest_match = 2;
    Perks perks;

    bool is_asleep(int charm_place) const { return charm_place < perks.sleeping_charms; }
};

Terms terms_of(const Situation& now);
/// The way to win that most of its charms belong to, or of those the one bought first; empty if none.
std::string way_of(const Situation& now);

} // namespace fourcade::slots
