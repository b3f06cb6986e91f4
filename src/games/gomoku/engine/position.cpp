#include "games/gomoku/engine/position.hpp"

#include "core/error.hpp"
#include "core/random.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

constexpr int direction_count = static_cast<int>(directions.size());
constexpr std::array<int, direction_count> strides{cell_of(directions[0]), cell_of(directions[1]),
                                                   cell_of(directions[2]), cell_of(directions[3])};
constexpr std::uint64_t white_to_move_key = 0x5bd1'e995'9e37'79b9;
/// Only on a contrived lattice do threes lead to so many more. The engine then keeps off the point.
constexpr int most_trials = 200;

/// What depends on a cell alone.
struct Site {
    /// In each direction, the line through it and its place along that line.
    std::array<std::uint8_t, direction_count> line{};
    std::array<std::uint8_t, direction_count> place{};
    std::array<std::uint64_t, 2> keys{};
    CellSet near;
};

/// Two steps any way, and three along a line.
CellSet surroundings(Spot point) {
    constexpr int furthest = 3;
    const Board board(largest_board);
    CellSet near;
    for (int down = -furthest; down <= furthest; ++down) {
        for (int across = -furthest; across <= furthest; ++across) {
            const bool in_line = down == 0 || across == 0 || std::abs(down) == std::abs(across);
            const bool close = std::abs(down) < furthest && std::abs(across) < furthest;
            const Spot other = point.along({across, down}, 1);
            if ((in_line || close) && board.contains(other)) {
                near.add(cell_of(other));
            }
        }
    }
    return near;
}

std::vector<Site> survey() {
    std::vector<Site> sites(cell_count);
    Random random;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const auto [column, row] = spot_of(cell);
        const std::array<int, direction_count> lines{row, column, row - column + largest_board - 1,
                                                     row + column};
        for (int direction = 0; direction < direction_count; ++direction) {
            sites[cell].line[direction] = static_cast<std::uint8_t>(lines[direction]);
            sites[cell].place[direction] =
                static_cast<std::uint8_t>(directions[direction].column != 0 ? column : row);
        }
        for (std::uint64_t& key : sites[cell].keys) {
            key = random.next();
        }
        sites[cell].near = surroundings(spot_of(cell));
    }
    return sites;
}

const Site& site(Cell cell) {
    static const std::vector<Site> sites = survey();
    return sites[cell];
}

constexpr int shift_of(int steps) {
    return 2 * (window_reach + steps);
}

constexpr Window point_at(Window window, int steps) {
    return (window >> shift_of(steps)) & point_mask;
}

} // namespace

Position::Position(const Situation& situation, const CellSet& ignored)
    : books_{&PatternBook::of(situation.rule, Side::black), &PatternBook::of(situation.rule, Side::white)},
      size_(situation.board.size()), renju_(situation.rule == Rule::renju),
      reach_(situation.rule == Rule::freestyle ? window_reach - 1 : window_reach), mover_(situation.to_move) {
    const Board& board = situation.board;
    if (board.size() > largest_board) {
        throw Error(fmt::format("the board is {0}x{0}, and the engine plays on at most {1}x{1}", board.size(),
                                largest_board));
    }
    for (auto& direction : lines_) {
        direction.fill(~Window{0});
    }
    now_.key = mover_ == Side::white ? white_to_move_key : 0;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        if (const std::optional<Side> stone = board.at(spot_of(cell))) {
            flip(lines_, cell, ignored.has(cell) ? 0 : wall_bits ^ stone_bits(*stone));
            now_.key ^= site(cell).keys[index(*stone)];
            now_.near |= site(cell).near;
        } else if (board.contains(spot_of(cell))) {
            flip(lines_, cell, wall_bits);
            empty_.add(cell);
            ++empty_count_;
        }
    }
    for (const Cell cell : empty_) {
        for (const Side side : {Side::black, Side::white}) {
            points_[cell].patterns[index(side)] = read(lines_, side, cell);
            points_[cell].prospects[index(side)] = books_[index(side)]->prospect(patterns(side, cell));
            enter(index(side), cell);
        }
    }
}

Window Position::window(const Lines& lines, Cell cell, int direction) {
    const Site& here = site(cell);
    return lines[direction][here.line[direction]] >> (2 * here.place[direction]);
}

void Position::flip(Lines& lines, Cell cell, Window bits) {
    const Site& here = site(cell);
    for (int direction = 0; direction < direction_count; ++direction) {
        lines[direction][here.line[direction]] ^= bits << shift_of(here.place[direction]);
    }
}

Patterns Position::read(const Lines& lines, Side side, Cell cell) const {
    Patterns found{};
    for (int direction = 0; direction < direction_count; ++direction) {
        found[direction] = books_[index(side)]->pattern(window(lines, cell, direction));
    }
    return found;
}

inline void Position::enter(int side, Cell cell) {
    const Prospect prospect = points_[cell].prospects[side];
    now_.worth[side] += prospect.value;
    ++now_.counts[side][static_cast<int>(prospect.force)];
    sets_[side][static_cast<int>(prospect.force)].add(cell);
}

inline void Position::withdraw(int side, Cell cell) {
    const Prospect prospect = points_[cell].prospects[side];
    now_.worth[side] -= prospect.value;
    --now_.counts[side][static_cast<int>(prospect.force)];
    sets_[side][static_cast<int>(prospect.force)].remove(cell);
}

inline void Position::refresh(Cell cell, int direction, Window seen) {
    Point& point = points_[cell];
    const std::array<Pattern, 2> fresh{books_[0]->pattern(seen), books_[1]->pattern(seen)};
    if (fresh[0] == point.patterns[0][direction] && fresh[1] == point.patterns[1][direction]) {
        return;
    }
    changes_.push_back({cell, point});
    for (int side = 0; side < 2; ++side) {
        if (fresh[side] != point.patterns[side][direction]) {
            withdraw(side, cell);
            point.patterns[side][direction] = fresh[side];
            point.prospects[side] = books_[side]->prospect(point.patterns[side]);
            enter(side, cell);
        }
    }
}

void Position::play(Cell cell) {
    history_.push_back({now_, cell, changes_.size()});
    const Site& here = site(cell);
    flip(lines_, cell, stone_bits(mover_));
    empty_.remove(cell);
    --empty_count_;
    withdraw(0, cell);
    withdraw(1, cell);
    now_.key ^= here.keys[index(mover_)];
    now_.near |= here.near;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Window line = lines_[direction][here.line[direction]];
        const int place = here.place[direction];
        const Window around = line >> (2 * place);
        for (int steps = -reach_; steps <= reach_; ++steps) {
            if (point_at(around, steps) == 0) {
                refresh(cell + steps * strides[direction], direction, line >> (2 * (place + steps)));
            }
        }
    }
    pass();
}

void Position::undo() {
    const Step& step = history_.back();
    mover_ = opponent(mover_);
    for (; changes_.size() > step.changes; changes_.pop_back()) {
        const auto& [cell, was] = changes_.back();
        for (int side = 0; side < 2; ++side) {
            sets_[side][static_cast<int>(points_[cell].prospects[side].force)].remove(cell);
            sets_[side][static_cast<int>(was.prospects[side].force)].add(cell);
        }
        points_[cell] = was;
    }
    flip(lines_, step.cell, stone_bits(mover_));
    empty_.add(step.cell);
    ++empty_count_;
    enter(0, step.cell);
    enter(1, step.cell);
    now_ = step.totals;
    history_.pop_back();
}

void Position::pass() {
    mover_ = opponent(mover_);
    now_.key ^= white_to_move_key;
}

CellSet Position::fours(Side side) const {
    return points(side, Force::four) | points(side, Force::four_three) | points(side, Force::open_four);
}

Cell Position::find(Side side, Force force) const {
    if (count(side, force) > 0) {
        for (const Cell cell : points(side, force)) {
            if (allows(side, cell)) {
                return cell;
            }
        }
    }
    return no_cell;
}

CellSet Position::spoilers(Side side, Cell cell) const {
    CellSet found;
    found.add(cell);
    for (int direction = 0; direction < direction_count; ++direction) {
        const Pattern pattern = patterns(side, cell)[direction];
        if (pattern < Pattern::four) {
            continue;
        }
        const Window seen = window(lines_, cell, direction);
        for (int steps = 1 - window_reach; steps < window_reach; ++steps) {
            if (point_at(seen, steps) == 0 &&
                books_[index(side)]->pattern(seen | (wall_bits << shift_of(steps))) < pattern) {
                found.add(cell + steps * strides[direction]);
            }
        }
    }
    return found;
}

bool Position::is_foul(Cell cell) const {
    int trials = 0;
    return is_foul(lines_, cell, trials) || trials > most_trials;
}

bool Position::is_foul(const Lines& lines, Cell cell, int& trials) const {
    const Patterns made = read(lines, Side::black, cell);
    const Prospect prospect = books_[index(Side::black)]->prospect(made);
    if (prospect.force == Force::forbidden || !prospect.suspect) {
        return prospect.force == Force::forbidden;
    }
    Lines after = lines;
    flip(after, cell, stone_bits(Side::black));
    int threes = 0;
    for (int direction = 0; direction < direction_count && threes < 2; ++direction) {
        threes +=
            made[direction] == Pattern::open_three && is_real_three(after, cell, direction, trials) ? 1 : 0;
    }
    return threes > 1;
}

/// A three is real if an allowed stone, at either end of the run through `cell`, makes it an open four.
bool Position::is_real_three(const Lines& lines, Cell cell, int direction, int& trials) const {
    const Window seen = window(lines, cell, direction);
    for (const int way : {-1, 1}) {
        int steps = way;
        while (point_at(seen, steps) == stone_bits(Side::black)) {
            steps += way;
        }
        if (point_at(seen, steps) != 0) {
            continue;
        }
        const Cell end = cell + steps * strides[direction];
        const Patterns made = read(lines, Side::black, end);
        if (made[direction] == Pattern::open_four &&
            books_[index(Side::black)]->prospect(made).force != Force::five &&
            (++trials > most_trials || !is_foul(lines, end, trials))) {
            return true;
        }
    }
    return false;
}

} // namespace fourcade::gomoku::engine
