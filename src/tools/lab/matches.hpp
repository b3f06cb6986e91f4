// Games between the engine's opponents. They are limited in nodes, so every run gives the same results.
#pragma once

#include "games/gomoku/engine/opponents.hpp"
#include "tools/match/standing.hpp"

namespace fourcade::gomoku::lab {

/// To the end. Throws std::logic_error if the rules refuse a move.
Match play_game(Match match, const engine::Opponent& black, const engine::Opponent& white,
                std::uint64_t seed);

/// Pairs of games, one with each colour, that start in the club's two ways by turns: from the empty board,
/// and from a level opening as in swap2.
match::Standing play_match(const engine::Opponent& hero, const engine::Opponent& rival, Setup setup,
                           int games);

} // namespace fourcade::gomoku::lab
