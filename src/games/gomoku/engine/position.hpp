// The board that the engine thinks on. For each side it keeps every empty point's prospect and the points of
// each force, and a move updates only the few points whose threats it can change.
#pragma once

#include "games/gomoku/engine/cells.hpp"
#include "games/gomoku/engine/patterns.hpp"

namespace fourcade::gomoku::engine {

struct Site;

class Position {
public:
    /// Stones on `ignored` points only stand in the way, as if they were nobody's.
    explicit Position(const Situation& situation, const CellSet& ignored = {});

    int size() const { return size_; }
    Rule rule() const { return rule_; }
    /// How far along a line a stone changes patterns: one further where a sixth stone matters.
    int reach() const { return rule_ == Rule::freestyle ? window_reach - 1 : window_reach; }
    Side mover() const { return mover_; }
    Side waiter() const { return opponent(mover_); }
    bool restricted(Side side) const { return rule_ == Rule::renju && side == Side::black; }
    /// Of the stones and the side to move.
    std::uint64_t key() const { return now_.key; }
    std::uint64_t key_after(Cell cell) const;

    void play(Cell cell);
    void undo();
    /// Hands over the move; a second pass takes it back.
    void pass();

    const Lines& lines() const { return lines_; }
    const CellSet& empty() const { return empty_; }
    int empty_count() const { return empty_count_; }
    /// The empty points close enough to a stone to be worth a thought.
    CellSet nearby() const { return now_.near & empty_; }

    Patterns patterns(Side side, Cell cell) const { return unpacked(read(lines_, side, cell)); }
    Prospect prospect(Side side, Cell cell) const { return points_[index(side)][cell].prospect; }
    /// Of exactly that force, whether or not they are allowed.
    const CellSet& points(Side side, Force force) const {
        return sets_[index(side)][static_cast<int>(force)];
    }
    int count(Side side, Force force) const { return now_.counts[index(side)][static_cast<int>(force)]; }
    /// The points that make a four of any kind.
    CellSet fours(Side side) const;
    int four_count(Side side) const {
        return count(side, Force::four) + count(side, Force::four_three) + count(side, Force::open_four);
    }

    /// False for an empty point that renju forbids.
    bool allows(Side side, Cell cell) const {
        const Prospect seen = prospect(side, cell);
        return seen.force != Force::forbidden && !(seen.suspect && is_foul(cell));
    }

    /// An allowed point of that force, or no_cell.
    Cell find(Side side, Force force) const;
    /// Where a rival's stone would spoil a four that `side` could make at `cell`, that point included.
    CellSet spoilers(Side side, Cell cell) const;

private:
    struct Point {
        PackedPatterns threats = 0;
        Prospect prospect;
    };
    struct Totals {
        std::uint64_t key = 0;
        std::array<std::array<std::int16_t, force_count>, 2> counts{};
        CellSet near;
    };
    struct Change {
        Point was;
        Cell cell = no_cell;
        int side = 0;
    };
    /// A move, and what is needed to take it back.
    struct Step {
        Totals totals;
        Cell cell = no_cell;
        int change_count = 0;
        std::array<Change, 2 * most_neighbours> changes;
    };

    static int index(Side side) { return static_cast<int>(side); }

    PackedPatterns read(const Lines& lines, Side side, Cell cell) const;
    bool is_foul(Cell cell) const;
    bool is_foul(const Lines& lines, Cell cell, int& trials) const;
    bool is_real_three(const Lines& lines, Cell cell, int direction, int& trials) const;
    void tally(Cell cell, int sign);
    void toggle(Cell cell);
    void transfer(int side, Cell cell, Force from, Force to);
    void renew_threats(Step& step);

    std::array<const PatternBook*, 2> books_;
    const Site* sites_;
    int size_;
    Rule rule_;
    Side mover_;
    Lines lines_;
    CellSet empty_;
    int empty_count_ = 0;
    std::array<std::array<Point, cell_count>, 2> points_{};
    std::array<std::array<CellSet, force_count>, 2> sets_{};
    Totals now_;
    /// It never shrinks; the first `played_` are in use.
    std::vector<Step> history_;
    std::size_t played_ = 0;
};

} // namespace fourcade::gomoku::engine
