#include "games/fruit/rules/board.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace fourcade::fruit {
namespace {

std::vector<bool> no_cell_seen(const Board& board) {
    std::vector<bool> seen(board.size().w * board.size().h, false);
    return seen;
}

Group flood(const Board& board, Point start, std::vector<bool>& seen) {
    if (!board.has_fruit(start) || seen[board.index_of(start)]) {
        return {};
    }
    Group group{start};
    seen[board.index_of(start)] = true;
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Point side : sides) {
            const Point cell = group[next] + side;
            if (board.at(cell) == board.at(start) && !seen[board.index_of(cell)]) {
                seen[board.index_of(cell)] = true;
                group.push_back(cell);
            }
        }
    }
    return group;
}

/// The cells of one column that are not holes, from the bottom up.
std::vector<Point> column_of(const Board& board, int x) {
    std::vector<Point> column;
    for (int y = board.size().h - 1; y >= 0; --y) {
        if (board.at({x, y}) != hole) {
            column.push_back({x, y});
        }
    }
    return column;
}

using Pair = std::pair<Move*, Move*>;

template <class Related>
std::optional<Pair> first_pair(std::vector<Move>& moves, Related related) {
    for (auto first = moves.begin(); first != moves.end(); ++first) {
        for (auto second = first + 1; second != moves.end(); ++second) {
            if (related(*first, *second)) {
                return Pair{&*first, &*second};
            }
        }
    }
    return std::nullopt;
}

bool alike(const Move& a, const Move& b) {
    return a.kind == b.kind;
}

bool end_side_by_side(const Move& a, const Move& b) {
    return std::find(sides.begin(), sides.end(), a.to - b.to) != sides.end();
}

/// Gives `move` the destination `cell`, and whichever fruit had that one its own.
void redirect(std::vector<Move>& moves, Move& move, Point cell) {
    const auto rival = std::find_if(moves.begin(), moves.end(), [&](const Move& m) { return m.to == cell; });
    std::swap(rival->to, move.to);
}

/// Shuffling until a move turns up has no bound, so an unlucky deal is mended instead.
void seat_twins_together(std::vector<Move>& moves) {
    const std::optional<Pair> twins = first_pair(moves, alike);
    const std::optional<Pair> neighbours = first_pair(moves, end_side_by_side);
    if (twins && neighbours) {
        const Point first_seat = neighbours->first->to;
        const Point second_seat = neighbours->second->to;
        redirect(moves, *twins->first, first_seat);
        redirect(moves, *twins->second, second_seat);
    }
}

void place(Board& board, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        board.put(move.to, move.kind);
    }
}

} // namespace

Board::Board(Size size) : size_(size), kinds_(size.w * size.h, vacant) {}

std::vector<Point> Board::cells() const {
    std::vector<Point> cells;
    for (int y = 0; y < size_.h; ++y) {
        for (int x = 0; x < size_.w; ++x) {
            if (at({x, y}) != hole) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

Group group_at(const Board& board, Point cell) {
    std::vector<bool> seen = no_cell_seen(board);
    return flood(board, cell, seen);
}

std::vector<Group> poppable_groups(const Board& board) {
    std::vector<bool> seen = no_cell_seen(board);
    std::vector<Group> groups;
    for (const Point cell : board.cells()) {
        if (Group group = flood(board, cell, seen); group.size() >= smallest_group) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

bool has_move(const Board& board) {
    return !poppable_groups(board).empty();
}

void remove(Board& board, const Group& group) {
    for (const Point cell : group) {
        board.put(cell, vacant);
    }
}

std::vector<Move> let_fall(Board& board) {
    std::vector<Move> moves;
    for (int x = 0; x < board.size().w; ++x) {
        const std::vector<Point> column = column_of(board, x);
        auto floor = column.begin();
        for (const Point cell : column) {
            if (!board.has_fruit(cell)) {
                continue;
            }
            if (cell != *floor) {
                moves.push_back({cell, *floor, board.at(cell)});
                board.put(*floor, board.at(cell));
                board.put(cell, vacant);
            }
            ++floor;
        }
    }
    return moves;
}

std::vector<Move> refill(Board& board, int kinds, Random& random) {
    std::vector<Move> moves;
    for (int x = 0; x < board.size().w; ++x) {
        int above = 0;
        for (const Point cell : column_of(board, x)) {
            if (board.at(cell) == vacant) {
                moves.push_back({{x, --above}, cell, random.below(kinds)});
            }
        }
    }
    place(board, moves);
    return moves;
}

std::vector<Move> reshuffle(Board& board, Random& random) {
    std::vector<Point> seats = board.cells();
    std::erase_if(seats, [&](Point cell) { return !board.has_fruit(cell); });
    std::vector<Point> origins = seats;
    random.shuffle(origins);

    std::vector<Move> moves;
    moves.reserve(seats.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        moves.push_back({origins[seat], seats[seat], board.at(origins[seat])});
    }
    place(board, moves);
    if (!has_move(board)) {
        seat_twins_together(moves);
        place(board, moves);
    }
    return moves;
}

} // namespace fourcade::fruit
