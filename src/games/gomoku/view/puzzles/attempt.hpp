// One go at a puzzle: the turns that have been found right, and what they have cost. This is what the puzzles
// mode saves, with the puzzle itself, so that a changed list of puzzles cannot break it.
#pragma once

#include "core/json.hpp"
#include "games/gomoku/engine/puzzles.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/rules/bots.hpp"

namespace fourcade::gomoku {

inline constexpr int most_stars = 3;

class Attempt {
public:
    explicit Attempt(engine::Puzzle puzzle);
    /// Throws Error for a damaged or finished one.
    explicit Attempt(const Field& saved);
    Json save() const;

    const engine::Puzzle& puzzle() const { return puzzle_; }
    Side solver() const { return puzzle_.start.to_move(); }
    /// The solver is to move in it, or has won.
    const Match& position() const { return position_; }
    /// The stones that the solver has placed, and still needs against the best defence.
    int turns() const { return static_cast<int>(needs_.size()); }
    int needed() const { return needs_.empty() ? puzzle_.win_in : needs_.back(); }
    bool solved() const { return position_.winner() == solver(); }

    /// These two are slow, and for a copy on a worker. The move must be legal.
    engine::Verdict judge(Spot move, const engine::StopFlag* stop) const;
    Spot hint(const engine::StopFlag* stop) const;

    /// Plays a winning move and its reply, or counts a slip.
    void enter(Spot move, const engine::Verdict& verdict);
    void count_hint() { hinted_ = true; }
    /// Takes back a turn, if there is one.
    void undo();

    int slips() const { return slips_; }
    bool hinted() const { return hinted_; }
    /// Two after a slip, and one after a hint.
    int stars() const;

private:
    /// What is left of the puzzle's own solution; empty once play has left it.
    std::span<const Spot> known_line() const;

    engine::Puzzle puzzle_;
    Match position_;
    /// What was needed after each turn.
    std::vector<int> needs_;
    int slips_ = 0;
    bool hinted_ = false;
};

/// A bot's go, which ends at its first wrong move.
Attempt attempt_by(Bot bot, engine::Puzzle puzzle, Random& random);

} // namespace fourcade::gomoku
