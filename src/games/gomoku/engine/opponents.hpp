// The club's computer opponents, read from rules/gomoku/opponents.json, and how they play.
// A weak one looks only a little way ahead and fails to notice some lines; none plays at random.
#pragma once

#include "games/gomoku/engine/question.hpp"

#include <string>

namespace fourcade {
class AssetStack;
class Field;
} // namespace fourcade

namespace fourcade::gomoku::engine {

struct Opponent {
    /// Names its texts and its portrait.
    std::string id;
    /// Names a text.
    std::string style;
    int rating = 0;

    /// The most nodes it spends on a move, and the most stones it looks ahead.
    int nodes = 0;
    int depth = 0;
    /// How many moves it considers, the most promising first.
    int breadth = 0;
    /// False for a rule of thumb in its place.
    bool uses_network = true;
    /// Whether it follows threats and runs of fours past its depth.
    bool follows_threats = true;
    /// The chance in a hundred that it overlooks one of its rival's threes; a diagonal or a gap adds to it.
    int oversight = 0;
    /// Above 100 it likes its own shapes more than they deserve, and below, less.
    int aggression = 100;
    /// The most that its mood adds to a move's score, which varies its play from one game to the next.
    int whim = 0;
    /// In its place, while few stones are down.
    int opening_whim = 0;
};

/// Weakest first. Throws Error.
std::vector<Opponent> load_opponents(const AssetStack& assets);
std::vector<Opponent> read_opponents(const Field& table);

/// A move for the side to move; the board must have an empty point. It is a forbidden point only when
/// nothing else is left. One seed may serve for a whole game.
Spot think(const Opponent& opponent, const Situation& situation, std::uint64_t seed,
           const StopFlag* stop = nullptr);

} // namespace fourcade::gomoku::engine
