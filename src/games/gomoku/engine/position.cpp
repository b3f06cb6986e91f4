#include "games/gomoku/engine/position.hpp"

#include "core/error.hpp"
#include "core/random.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <span>

namespace fourcade::gomoku::engine {

/// What depends on a cell alone.
struct Site {
    std::array<std::uint64_t, 2> keys{};
    CellSet near;
};

namespace {

constexpr std::uint64_t white_to_move_key = 0x5bd1'e995'9e37'79b9;
/// Only on a contrived lattice do threes lead to so many more. The engine then keeps off the point.
constexpr int most_trials = 200;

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
        for (std::uint64_t& key : sites[cell].keys) {
            key = random.next();
        }
        sites[cell].near = surroundings(spot_of(cell));
    }
    return sites;
}

const Site* all_sites() {
    static const std::vector<Site> sites = survey();
    return sites.data();
}

} // namespace

Position::Position(const Situation& situation, const CellSet& ignored)
    : books_{&PatternBook::of(situation.rule, Side::black), &PatternBook::of(situation.rule, Side::white)},
      sites_(all_sites()), size_(situation.board.size()), rule_(situation.rule), mover_(situation.to_move) {
    const Board& board = situation.board;
    if (board.size() > largest_board) {
        throw Error(fmt::format("the board is {0}x{0}, and the engine plays on at most {1}x{1}", board.size(),
                                largest_board));
    }
    now_.key = mover_ == Side::white ? white_to_move_key : 0;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        if (const std::optional<Side> stone = board.at(spot_of(cell))) {
            lines_.flip(cell, ignored.has(cell) ? 0 : wall_bits ^ stone_bits(*stone));
            now_.key ^= sites_[cell].keys[index(*stone)];
            now_.near |= sites_[cell].near;
        } else if (board.contains(spot_of(cell))) {
            lines_.flip(cell, wall_bits);
            empty_.add(cell);
            ++empty_count_;
        }
    }
    for (const Cell cell : empty_) {
        for (const Side side : {Side::black, Side::white}) {
            const PatternBook& book = *books_[index(side)];
            Point& point = points_[index(side)][cell];
            for (int direction = 0; direction < direction_count; ++direction) {
                point.threats |=
                    packed(book.threat(shapes_in(lines_.window(cell, direction))[index(side)]), direction);
            }
            point.prospect = book.prospect(point.threats);
        }
        tally(cell, 1);
        toggle(cell);
    }
}

PackedPatterns Position::read(const Lines& lines, Side side, Cell cell) const {
    PackedPatterns found = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Shape shape = shapes_in(lines.window(cell, direction))[index(side)];
        found |= packed(books_[index(side)]->pattern(shape), direction);
    }
    return found;
}

inline void Position::tally(Cell cell, int sign) {
    for (int side = 0; side < 2; ++side) {
        now_.counts[side][static_cast<int>(points_[side][cell].prospect.force)] += sign;
    }
}

inline void Position::toggle(Cell cell) {
    for (int side = 0; side < 2; ++side) {
        sets_[side][static_cast<int>(points_[side][cell].prospect.force)].toggle(cell);
    }
}

inline void Position::transfer(int side, Cell cell, Force from, Force to) {
    sets_[side][static_cast<int>(from)].toggle(cell);
    sets_[side][static_cast<int>(to)].toggle(cell);
}

// Which points change is too random for a processor to predict. So the four directions share one loop, which
// writes every point into the list and counts it only if it changed.
inline void Position::renew_threats(Step& step) {
    constexpr int bits_a_direction = 16;
    const int mover = index(mover_);
    std::array<Window, direction_count> lines;
    std::array<int, direction_count> shifts;
    std::array<std::uint64_t, 2> touched{};
    for (int direction = 0; direction < direction_count; ++direction) {
        lines[direction] = lines_.line(step.cell, direction);
        shifts[direction] = Lines::shift(step.cell, direction);
        const std::array<Shape, 2> shapes = shapes_in(lines[direction] >> shifts[direction]);
        for (int side = 0; side < 2; ++side) {
            touched[side] |= std::uint64_t{books_[side]->touched(shapes[side], side == mover)}
                             << (bits_a_direction * direction);
        }
    }
    const Cell middle = step.cell;
    Change* next = step.changes.data();
    for (int side = 0; side < 2; ++side) {
        const PatternBook& book = *books_[side];
        for (std::uint64_t left = touched[side]; left != 0; left &= left - 1) {
            const unsigned bit = std::countr_zero(left);
            const int direction = bit / bits_a_direction;
            const int steps = static_cast<int>(bit % bits_a_direction) - window_reach;
            const Cell cell = middle + steps * strides[direction];
            const Pattern threat =
                book.threat(shapes_in(lines[direction] >> (shifts[direction] + 2 * steps))[side]);
            Point& point = points_[side][cell];
            *next = {point, cell, side};
            const PackedPatterns was = point.threats;
            point.threats = (was & ~(0xFFU << (8 * direction))) | packed(threat, direction);
            next += point.threats != was ? 1 : 0;
        }
    }
    step.change_count = static_cast<int>(next - step.changes.data());
}

void Position::play(Cell cell) {
    if (played_ == history_.size()) {
        history_.emplace_back();
    }
    Step& step = history_[played_++];
    step.totals = now_;
    step.cell = cell;
    lines_.flip(cell, stone_bits(mover_));
    empty_.toggle(cell);
    --empty_count_;
    tally(cell, -1);
    toggle(cell);
    now_.key ^= sites_[cell].keys[index(mover_)];
    now_.near |= sites_[cell].near;
    renew_threats(step);
    for (const auto& [was, changed, side] : std::span(step.changes.data(), step.change_count)) {
        Point& point = points_[side][changed];
        point.prospect = books_[side]->prospect(point.threats);
        transfer(side, changed, was.prospect.force, point.prospect.force);
        --now_.counts[side][static_cast<int>(was.prospect.force)];
        ++now_.counts[side][static_cast<int>(point.prospect.force)];
    }
    pass();
}

void Position::undo() {
    const Step& step = history_[--played_];
    mover_ = opponent(mover_);
    for (const auto& [was, changed, side] : std::span(step.changes.data(), step.change_count)) {
        transfer(side, changed, points_[side][changed].prospect.force, was.prospect.force);
        points_[side][changed] = was;
    }
    lines_.flip(step.cell, stone_bits(mover_));
    empty_.toggle(step.cell);
    ++empty_count_;
    toggle(step.cell);
    now_ = step.totals;
}

std::uint64_t Position::key_after(Cell cell) const {
    return now_.key ^ sites_[cell].keys[index(mover_)] ^ white_to_move_key;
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
        const Pattern pattern = unpacked(points_[index(side)][cell].threats)[direction];
        if (pattern < Pattern::four) {
            continue;
        }
        const Window seen = lines_.window(cell, direction);
        for (int steps = 1 - window_reach; steps < window_reach; ++steps) {
            if (point_at(seen, steps) == 0 &&
                books_[index(side)]->pattern(shapes_in(seen | (wall_bits << shift_of(steps)))[index(side)]) <
                    pattern) {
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
    const PackedPatterns made = read(lines, Side::black, cell);
    const Prospect prospect = books_[index(Side::black)]->prospect(made);
    if (prospect.force == Force::forbidden || !prospect.suspect) {
        return prospect.force == Force::forbidden;
    }
    Lines after = lines;
    after.flip(cell, stone_bits(Side::black));
    int threes = 0;
    for (int direction = 0; direction < direction_count && threes < 2; ++direction) {
        threes +=
            unpacked(made)[direction] == Pattern::open_three && is_real_three(after, cell, direction, trials)
                ? 1
                : 0;
    }
    return threes > 1;
}

/// A three is real if an allowed stone, at either end of the run through `cell`, makes it an open four.
bool Position::is_real_three(const Lines& lines, Cell cell, int direction, int& trials) const {
    const Window seen = lines.window(cell, direction);
    for (const int way : {-1, 1}) {
        int steps = way;
        while (point_at(seen, steps) == stone_bits(Side::black)) {
            steps += way;
        }
        if (point_at(seen, steps) != 0) {
            continue;
        }
        const Cell end = cell + steps * strides[direction];
        const PackedPatterns made = read(lines, Side::black, end);
        if (unpacked(made)[direction] == Pattern::open_four &&
            books_[index(Side::black)]->prospect(made).force != Force::five &&
            (++trials > most_trials || !is_foul(lines, end, trials))) {
            return true;
        }
    }
    return false;
}

} // namespace fourcade::gomoku::engine
