// Classic Lucky Four. A tally runs from the starting credits until they are gone, and its record is the most
// that it ever held. A spin is charged, drawn and paid in one call; the view only shows it afterwards.
#pragma once

#include "core/random.hpp"
#include "games/slots/rules/tables.hpp"

#include <cstdint>
#include <optional>

namespace fourcade::slots {

struct Classic {
    Tables tables;
    Random random;
    Stops stops{};
    int credits = 0;
    /// One of the tables' bets, and never above the credits while there are any.
    int bet = 0;
    int last_win = 0;

    // Of the present tally.
    int peak = 0;
    int best_win = 0;
    std::int64_t spins = 0;
    std::int64_t staked = 0;
    std::int64_t paid = 0;

    bool out_of_credits() const { return credits == 0; }
    /// Only such a tally is ranked.
    bool has_beaten_start() const { return peak > tables.starting_credits; }
};

/// How much there is to celebrate: nothing, unless the payout is above the bet.
enum class Cheer : std::uint8_t { none, small, big, jackpot };

struct Spin {
    Stops from{};
    Stops to{};
    int bet = 0;
    std::vector<Win> wins;
    int payout = 0;
    Cheer cheer = Cheer::none;
    /// The credits left no longer covered the bet.
    bool bet_lowered = false;
};

Classic start_classic(Tables tables, std::uint64_t seed);

/// Nothing when out of credits.
std::optional<Spin> spin(Classic& game);
/// The bets that the credits cover, rising.
std::vector<int> affordable_bets(const Classic& game);
/// False, and no change, unless it is an affordable bet.
bool set_bet(Classic& game, int bet);
/// The next of the tables' bets up (1) or down (-1) from `bet`, or `bet` itself at either end.
int bet_beside(const Tables& tables, int bet, int direction);
/// Starts a new tally, free of charge; false unless out of credits.
bool refill(Classic& game);

} // namespace fourcade::slots
