// Games of the engine against itself, with what it thought at each move: all that the network learns from.
#pragma once

#include "core/random.hpp"
#include "games/gomoku/engine/search.hpp"

#include <string>

namespace fourcade::gomoku::train {

struct Turn {
    Spot played;
    /// Now and then it plays another, so that the network also meets the positions after bad moves.
    Spot best;
    /// For the side to move.
    int score = 0;

    friend bool operator==(Turn, Turn) = default;
};

struct Game {
    std::vector<Spot> opening;
    /// To the end, or until the game was given up as drawn.
    std::vector<Turn> turns;

    friend bool operator==(const Game&, const Game&) = default;
};

constexpr int board_size = 15;

/// Stones at random, and then the network's, until a position is found that is not yet lost.
Match playable_opening(Rule rule, const engine::Network& network, Random& random);
/// The same seed gives the same game.
Game play_itself(Rule rule, const engine::Network& network, std::int64_t nodes, std::uint64_t seed);

/// A line for each game: the opening, and then `played,best,score` for each turn.
std::string write_games(const std::vector<Game>& games);
/// Throws an Error that names the line.
std::vector<Game> read_games(std::string_view text, Rule rule);

} // namespace fourcade::gomoku::train
