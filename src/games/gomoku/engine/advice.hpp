// What the engine tells a player: a hint, warnings, and a review of a game.
#pragma once

#include "games/gomoku/engine/search.hpp"

namespace fourcade::gomoku::engine {

constexpr std::int64_t hint_nodes = 150'000;
constexpr std::int64_t review_nodes = 20'000;

/// The full engine's move. The board must have an empty point.
Spot hint(const Situation& situation, const Limits& limits);

/// Who has a forced win, if a search within the limits shows one.
std::optional<Side> forced_winner(const Situation& situation, const Limits& limits);

/// Most urgent first: a four wins next move, and a three becomes a four that cannot be stopped.
enum class Danger : std::uint8_t { four, three };

struct Warning {
    Danger danger = Danger::four;
    /// Where the rival would play.
    Spot point;
    /// The rival's stones that make the threat.
    std::vector<Spot> stones;
};

/// What the side to move is threatened with, most urgent first. Quick enough for the main thread.
std::vector<Warning> warnings(const Situation& situation);

struct Assessment {
    /// Black's chances, from 0 (lost) through 500 (level) to 1000 (won).
    int black_chances = 500;
    /// Who has a forced win, if the engine sees one.
    std::optional<Side> winner;
    /// Nothing once the game is over.
    std::optional<Spot> best;
};

struct Review {
    /// One for the board before each move, and one for the end: `positions[i].best` stands against move i.
    /// A game that ended off the board, as by resignation, is judged by its stones.
    std::vector<Assessment> positions;
    /// The index of the move that lost the game, where the engine knows a better one. Nothing in a draw,
    /// or in a game that was given up before it was lost.
    std::optional<int> losing_move;
};

/// Reviews a game a position at a time, from the end backwards, so that each knows how the later ones turned
/// out.
class Reviewer {
public:
    explicit Reviewer(Match match);

    /// Assesses one more position, if any remains. A win found there may correct the positions after it.
    void advance(const Limits& limits);
    /// So many positions, from the first, are not assessed yet.
    int remaining() const { return remaining_; }
    /// It has its losing move once none remains.
    const Review& findings() const { return findings_; }

private:
    void follow_win(int index, const Limits& limits);

    Match match_;
    Situation situation_;
    int remaining_;
    Review findings_;
    Memory memory_;
};

} // namespace fourcade::gomoku::engine
