#include "games/fruit/rules/clear_puzzle.hpp"

#include "games/fruit/rules/clear_heap.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

std::vector<Move> close_columns(Board& board) {
    std::vector<Move> moves;
    const int floor = board.size().h - 1;
    for (int x = 0, free = 0; x < board.size().w; ++x) {
        if (!board.has_fruit({x, floor})) {
            continue;
        }
        for (int y = floor; free < x && board.has_fruit({x, y}); --y) {
            moves.push_back({{x, y}, {free, y}, board.at({x, y})});
            board.put({free, y}, board.at({x, y}));
            board.put({x, y}, vacant);
        }
        ++free;
    }
    return moves;
}

/// A fruit that fell and then slid goes back in one move.
std::vector<Move> reversed(std::vector<Move> fallen, const std::vector<Move>& slid) {
    std::vector<Move> back;
    for (const Move& slide : slid) {
        const auto fall = std::ranges::find(fallen, slide.from, &Move::to);
        back.push_back({slide.to, fall != fallen.end() ? fall->from : slide.from, slide.kind});
        if (fall != fallen.end()) {
            fallen.erase(fall);
        }
    }
    for (const Move& fall : fallen) {
        back.push_back({fall.to, fall.from, fall.kind});
    }
    return back;
}

} // namespace

int clear_size_index(const std::string& id) {
    std::array<std::string_view, clear_sizes.size()> ids;
    std::ranges::transform(clear_sizes, ids.begin(), &ClearSize::id);
    return Field::of(id, "level").choice(ids);
}

std::vector<int> Puzzle::stock() const {
    std::vector<int> stock(kinds.size());
    for (const Point cell : board.cells()) {
        if (board.has_fruit(cell)) {
            ++stock[board.at(cell)];
        }
    }
    return stock;
}

Puzzle start_puzzle(const ClearSize& size, std::uint64_t seed) {
    Puzzle puzzle{.number = board_number(seed),
                  .kinds = {"strawberry", "banana", "pear", "blueberry"},
                  .pop_factor = 5,
                  .bonus = size.bonus};
    const Deal deal = deal_clearable({size.side, size.side}, static_cast<int>(puzzle.kinds.size()),
                                     Random(size.side * board_numbers + puzzle.number));
    puzzle.dealt = deal.board;
    puzzle.solution = deal.solution;
    puzzle.board = deal.board;
    return puzzle;
}

PuzzleTurn choose(Puzzle& puzzle, Point cell) {
    if (!puzzle.board.has_fruit(cell)) {
        return {};
    }
    if (std::ranges::find(puzzle.highlight, cell) != puzzle.highlight.end()) {
        return pop(puzzle, cell);
    }
    puzzle.highlight = group_at(puzzle.board, cell);
    if (puzzle.highlight.size() < smallest_group) {
        puzzle.highlight.clear();
        return {{Wiggled{cell}}};
    }
    return {{Highlighted{puzzle.highlight, puzzle.worth(puzzle.highlight.size())}}};
}

PuzzleTurn pop(Puzzle& puzzle, Point cell) {
    const Group group = group_at(puzzle.board, cell);
    const Popped popped{group, puzzle.board.at(cell), puzzle.worth(group.size())};
    remove(puzzle.board, group);
    PuzzleTurn turn{{popped, Fell{let_fall(puzzle.board)}}};
    turn.slid = close_columns(puzzle.board);
    puzzle.highlight.clear();
    puzzle.moves.push_back(cell);
    puzzle.score += popped.points + (puzzle.cleared() ? puzzle.bonus : 0);
    return turn;
}

std::optional<TakenBack> undo(Puzzle& puzzle) {
    if (puzzle.moves.empty()) {
        return std::nullopt;
    }
    const Point cell = puzzle.moves.back();
    puzzle.moves.pop_back();
    puzzle.board = board_after(puzzle, puzzle.moves, puzzle.moves.size());
    puzzle.highlight.clear();
    ++puzzle.undos;

    // Doing it again, on a copy, shows what it had done.
    Puzzle again = puzzle;
    const PuzzleTurn turn = pop(again, cell);
    puzzle.score -= again.score - puzzle.score;
    const Popped& popped = *find_event<Popped>(turn.events);
    return TakenBack{reversed(find_event<Fell>(turn.events)->moves, turn.slid), popped.group, popped.kind};
}

Board board_after(const Puzzle& puzzle, const Route& route, std::size_t pops) {
    Heap heap(puzzle.dealt);
    for (std::size_t move = 0; move < pops; ++move) {
        heap.pop(Heap::flipped(route[move], puzzle.dealt.size()));
    }
    return heap.board(puzzle.dealt.size());
}

} // namespace fourcade::fruit
