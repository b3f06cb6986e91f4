// Games between the engine's opponents. They are limited in nodes, so every run gives the same results.
#pragma once

#include "games/gomoku/engine/opponents.hpp"

namespace fourcade::gomoku::lab {

/// Three stones that leave the sides about level.
Match level_opening(Setup setup, std::uint64_t seed);

/// To the end. Throws std::logic_error if the rules refuse a move.
Match play_game(Match match, const engine::Opponent& black, const engine::Opponent& white,
                std::uint64_t seed);

struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    /// A draw is half a win.
    double score() const { return (wins + draws / 2.0) / (wins + losses + draws); }
    /// The difference in Elo rating that this score implies.
    int rating_gap() const;
};

/// Pairs of games, one with each colour, that start in the club's two ways by turns: from the empty board,
/// and from a level opening as in swap2.
Tally play_match(const engine::Opponent& hero, const engine::Opponent& rival, Setup setup, int games);

} // namespace fourcade::gomoku::lab
