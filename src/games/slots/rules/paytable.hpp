// What a line pays. Like symbols side by side make a run, wherever on the line it starts, and each run
// wins the prize for the most of its symbols that the paytable lists.
#pragma once

#include "games/slots/rules/reels.hpp"

namespace fourcade::slots {

struct Prize {
    std::string symbol;
    int count = 0;
    /// For each credit bet.
    int pays = 0;
};

using Paytable = std::vector<Prize>;

struct Win {
    /// Its row in the paytable.
    int prize = 0;
    int first_reel = 0;
    int length = 0;

    bool covers(int reel) const { return reel >= first_reel && reel < first_reel + length; }

    friend bool operator==(Win, Win) = default;
};

/// From the left.
std::vector<Win> wins_on(const Line& line, const Paytable& paytable);
/// For each run of two or more that is too short to win, the prize that needs the fewest of its symbol.
/// From the left.
std::vector<int> prizes_missed(const Line& line, const Paytable& paytable);
/// For each credit bet.
int total_pays(const std::vector<Win>& wins, const Paytable& paytable);

} // namespace fourcade::slots
