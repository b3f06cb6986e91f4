// The board that the engine thinks on. For each side it keeps every empty point's patterns and prospect, the
// points of each force and the sum of their values, and a move updates only the lines through it.
#pragma once

#include "games/gomoku/engine/cells.hpp"
#include "games/gomoku/engine/patterns.hpp"

namespace fourcade::gomoku::engine {

class Position {
public:
    /// Stones on `ignored` points only stand in the way, as if they were nobody's.
    explicit Position(const Situation& situation, const CellSet& ignored = {});

    int size() const { return size_; }
    Side mover() const { return mover_; }
    Side waiter() const { return opponent(mover_); }
    bool restricted(Side side) const { return renju_ && side == Side::black; }
    /// Of the stones and the side to move.
    std::uint64_t key() const { return now_.key; }

    void play(Cell cell);
    void undo();
    /// Hands over the move; a second pass takes it back.
    void pass();

    const CellSet& empty() const { return empty_; }
    int empty_count() const { return empty_count_; }
    /// The empty points close enough to a stone to be worth a thought.
    CellSet nearby() const { return now_.near & empty_; }

    Patterns patterns(Side side, Cell cell) const { return points_[cell].patterns[index(side)]; }
    Prospect prospect(Side side, Cell cell) const { return points_[cell].prospects[index(side)]; }
    /// Of exactly that force, whether or not they are allowed.
    const CellSet& points(Side side, Force force) const {
        return sets_[index(side)][static_cast<int>(force)];
    }
    int count(Side side, Force force) const { return now_.counts[index(side)][static_cast<int>(force)]; }
    /// The points that make a four of any kind.
    CellSet fours(Side side) const;
    /// The sum of a side's values, now and before the last move.
    int worth(Side side) const { return now_.worth[index(side)]; }
    int earlier_worth(Side side) const {
        return (history_.empty() ? now_ : history_.back().totals).worth[index(side)];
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
    /// Every line of the board in each direction, two bits a point, with walls at both ends.
    using Lines = std::array<std::array<Window, 2 * largest_board - 1>, directions.size()>;

    struct Point {
        std::array<Patterns, 2> patterns{};
        std::array<Prospect, 2> prospects{};
    };
    struct Totals {
        std::uint64_t key = 0;
        std::array<int, 2> worth{};
        std::array<std::array<std::int16_t, force_count>, 2> counts{};
        CellSet near;
    };
    struct Change {
        Cell cell = no_cell;
        Point was;
    };
    struct Step {
        Totals totals;
        Cell cell = no_cell;
        std::size_t changes = 0;
    };

    static int index(Side side) { return static_cast<int>(side); }
    static Window window(const Lines& lines, Cell cell, int direction);
    static void flip(Lines& lines, Cell cell, Window bits);

    Patterns read(const Lines& lines, Side side, Cell cell) const;
    bool is_foul(Cell cell) const;
    bool is_foul(const Lines& lines, Cell cell, int& trials) const;
    bool is_real_three(const Lines& lines, Cell cell, int direction, int& trials) const;
    void enter(int side, Cell cell);
    void withdraw(int side, Cell cell);
    void refresh(Cell cell, int direction, Window seen);

    std::array<const PatternBook*, 2> books_;
    int size_;
    bool renju_;
    /// How far along a line a stone changes patterns: one further where a sixth stone matters.
    int reach_;
    Side mover_;
    Lines lines_{};
    CellSet empty_;
    int empty_count_ = 0;
    std::array<Point, cell_count> points_{};
    std::array<std::array<CellSet, force_count>, 2> sets_{};
    Totals now_;
    std::vector<Step> history_;
    std::vector<Change> changes_;
};

} // namespace fourcade::gomoku::engine
