#include "games/fruit/rules/clear_bots.hpp"

#include "games/fruit/rules/clear_search.hpp"

#include <climits>

namespace fourcade::fruit {

Puzzle play_puzzle(Bot bot, const ClearSize& size, std::uint64_t seed) {
    constexpr int planner_breadth = 60;
    Puzzle puzzle = start_puzzle(size, seed);
    if (bot == Bot::planner) {
        Search search(puzzle.board, planner_breadth);
        search.think(INT_MAX);
        for (const Point cell : search.route()) {
            pop(puzzle, cell);
        }
    }
    Random whim(~seed);
    while (has_move(puzzle.board)) {
        pop(puzzle, pick_cell(bot, puzzle.board, whim));
    }
    return puzzle;
}

} // namespace fourcade::fruit
