// Classic's rule tables, as rules/slots/classic.json and a saved game hold them (see docs/slots.md).
#pragma once

#include "games/slots/rules/paytable.hpp"

namespace fourcade {
class AssetStack;
class Field;
} // namespace fourcade

namespace fourcade::slots {

inline constexpr int classic_strip_length = 5;
/// As many as the board beside the machine has room for.
inline constexpr int max_prizes = 15;
/// The counter stops here.
inline constexpr int max_credits = 9'999'999;

struct Tables {
    Strips strips;
    Paytable paytable;
    /// Rising. Every amount is a multiple of the first, so that no credit is ever too few to play.
    std::vector<int> bets;
    int starting_bet = 0;
    int starting_credits = 0;
};

Tables read_tables(const Field& file);
Tables read_tables(const AssetStack& assets);
Json to_json(const Tables& tables);
/// Whether they are the shipped ones, however their file is laid out.
bool are_standard(const Tables& tables);

/// One of the tables' bets.
int read_bet(const Field& field, const Tables& tables);
/// A multiple of the smallest bet, from `fewest` to `max_credits`.
int read_credits(const Field& field, const Tables& tables, int fewest);

} // namespace fourcade::slots
