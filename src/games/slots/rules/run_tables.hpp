// A run's rule tables, as the files in rules/slots/ and a saved run hold them (see docs/slots-tables.md).
#pragma once

#include "core/json.hpp"
#include "games/slots/rules/reels.hpp"
#include "games/slots/rules/run_traits.hpp"

#include <memory>

namespace fourcade {
class AssetStack;
}

namespace fourcade::slots {

// As much as the screens have room for.
inline constexpr int max_charms = 5;
inline constexpr int max_lines = 7;
inline constexpr int max_offers = 3;
inline constexpr int max_tiers = 5;
inline constexpr int shortest_strip = 5;
inline constexpr int longest_strip = 12;

using RunStrip = std::vector<SymbolId>;
using RunStrips = std::array<RunStrip, reel_count>;

struct Symbol : Trait {
    /// Empty if it has none.
    std::string family;
    /// By the length of the match, from 0 to 4.
    std::array<int, reel_count + 1> pays{};
    bool wild = false;
    int price = 0;
    /// How often the shop offers it, against the others; 0 for never.
    int weight = 0;
};

struct Charm : Trait {
    /// The way to win that it belongs to; empty if it suits any.
    std::string way;
    int price = 0;
    int weight = 0;
};

struct Tier : Trait {
    /// One for each round. Every tier has as many.
    std::vector<int> quotas;
    /// From 1. Past the last round, twists come at every round.
    std::vector<int> twisted_rounds;
    RunStrips strips;
};

struct NamedLine {
    std::string id;
    PayLine rows{};
};

struct ShopTable {
    /// How many copies of each offered symbol it has.
    int copies = 0;
    /// On top of the new symbol's price.
    int swap_fee = 0;
    /// These three rise by their step: with each use in one visit, or each line already earned.
    int remove_price = 0;
    int remove_step = 0;
    int restock_price = 0;
    int restock_step = 0;
    int line_price = 0;
    int line_step = 0;
};

struct RunTables {
    std::vector<Symbol> symbols;
    std::vector<Charm> charms;
    std::vector<Trait> twists;
    std::vector<Tier> tiers;
    /// In the order in which they are earned.
    std::vector<NamedLine> lines;
    int starting_lines = 0;
    int starting_tokens = 0;
    /// Past the last round, each quota is this share of the one before.
    int endless_percent = 0;
    /// Of each round, before perks.
    int spins = 0;
    int holds = 0;
    int nudges = 0;
    int wage = 0;
    /// A spare spin is worth a token, up to so many.
    int spare_spins_paid = 0;
    ShopTable shop;
    /// What it was read from, for a saved run to keep.
    Json source;

    int rounds() const { return static_cast<int>(tiers.front().quotas.size()); }
};

using SharedTables = std::shared_ptr<const RunTables>;

SharedTables read_run_tables(const AssetStack& assets);
/// From a table's `source`.
SharedTables read_run_tables(const Field& source);
/// Whether they are the shipped ones, however their files are laid out.
bool are_standard(const RunTables& tables);

/// The index of the row that `field` names.
template <class Row>
int read_row(const Field& field, const std::vector<Row>& rows) {
    std::vector<std::string> ids;
    ids.reserve(rows.size());
    for (const Row& row : rows) {
        ids.push_back(row.id);
    }
    return field.choice(ids);
}

RunStrips read_run_strips(const Field& field, const RunTables& tables);
Strips named(const RunStrips& strips, const RunTables& tables);

} // namespace fourcade::slots
