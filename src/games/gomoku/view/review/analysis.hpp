// The engine's opinion of a whole game. It is worked out on a worker, one position at a time from the last to
// the first, and each move is graded as soon as the positions on both sides of it are known.
#pragma once

#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/records/record.hpp"
#include "games/gomoku/view/thinker.hpp"

namespace fourcade::gomoku {

/// From `mistake` on, the engine knows a better move.
enum class Grade : std::uint8_t {
    unknown,
    fair,
    /// It was laid before the players took their sides, so it is not judged.
    opening,
    /// The engine's own choice.
    best,
    /// It keeps a forced win.
    winning,
    /// The game was lost already.
    hopeless,
    mistake,
    /// It lets a forced win go.
    missed,
    /// It gives the rival a forced win.
    blunder,
    /// The blunder that decided the game.
    losing,
};

std::string_view name_of(Grade grade);
constexpr bool is_fault(Grade grade) {
    return grade >= Grade::mistake;
}
/// Empty for a grade that has no badge.
std::string badge_of(Grade grade);

class Analysis {
public:
    Analysis(const Record& record, bool lockstep);

    const Match& game() const { return game_; }
    /// False for a board too wide for the engine.
    bool possible() const { return game_.setup().size <= engine::largest_board; }
    bool busy() const { return thinker_.busy(); }
    void step(int ms) { thinker_.step(ms); }

    /// Of the board after `count` moves, once it is known.
    std::optional<engine::Assessment> after(int count) const;
    /// These take and give a move's number, from 1.
    Grade grade(int number) const;
    /// Whether its player had a forced win before it, and the rival has one after it.
    bool turns_the_game(int number) const;
    std::optional<Spot> better_than(int number) const;
    /// Nothing in a game that was given up, or lost on time, before it was lost on the board.
    std::optional<int> losing_move() const;
    /// The first after this move, or else the first of all.
    std::optional<int> fault_after(int number) const;
    int faults_of(Side side) const;

private:
    void ask_for_more();

    Match game_;
    int opening_stones_;
    engine::Review findings_;
    /// The positions before this one are still to come.
    int first_known_;
    /// Made and used on the worker alone.
    std::shared_ptr<std::optional<engine::Reviewer>> reviewer_;
    Thinker thinker_;
};

} // namespace fourcade::gomoku
