#include "games/fruit/rules/clear_save.hpp"

#include "core/save_version.hpp"
#include "games/fruit/rules/board_save.hpp"
#include "games/fruit/rules/clear_heap.hpp"

namespace fourcade::fruit {
namespace {

constexpr int version = 1;
constexpr int largest_count = 100'000'000;

Puzzle played(Puzzle puzzle, const Field& route) {
    for (const Field& move : route.items()) {
        const Point cell = load_cell(move, puzzle.board.size());
        if (group_at(puzzle.board, cell).size() < smallest_group) {
            move.fail("there is no group to pop here");
        }
        pop(puzzle, cell);
    }
    return puzzle;
}

} // namespace

Json save_puzzle(const Puzzle& puzzle) {
    return Json::object({{"version", version},
                         {"number", puzzle.number},
                         {"width", puzzle.dealt.size().w},
                         {"height", puzzle.dealt.size().h},
                         {"kinds", Json::array_of(puzzle.kinds)},
                         {"pop-factor", puzzle.pop_factor},
                         {"bonus", puzzle.bonus},
                         {"dealt", save_board(puzzle.dealt, puzzle.kinds)},
                         {"solution", Json::array_of(puzzle.solution, save_cell)},
                         {"moves", Json::array_of(puzzle.moves, save_cell)},
                         {"highlight", save_highlight(puzzle.highlight)},
                         {"undos", puzzle.undos},
                         {"hints", puzzle.hints}});
}

Puzzle load_puzzle(const Field& saved) {
    require_version(saved, version);
    Puzzle fresh{.number = saved["number"].integer(0, board_numbers - 1),
                 .kinds = load_kinds(saved["kinds"], Heap::most_kinds),
                 .pop_factor = saved["pop-factor"].integer(1, largest_pop_factor),
                 .bonus = saved["bonus"].integer(0, largest_count),
                 .undos = saved["undos"].integer(0, largest_count),
                 .hints = saved["hints"].integer(0, largest_count)};
    const Size size{saved["width"].integer(1, Heap::longest_side),
                    saved["height"].integer(1, Heap::longest_side)};
    fresh.dealt = load_board(saved["dealt"], size, fresh.kinds);
    fresh.board = fresh.dealt;

    const Puzzle solved = played(fresh, saved["solution"]);
    if (!solved.cleared()) {
        saved["solution"].fail("it does not clear the board");
    }
    Puzzle puzzle = played(fresh, saved["moves"]);
    if (puzzle.cleared()) {
        saved["moves"].fail("the game is over");
    }
    puzzle.solution = solved.moves;
    puzzle.highlight = load_highlight(saved.find("highlight"), puzzle.board);
    return puzzle;
}

Json describe(const Puzzle& puzzle) {
    return Json::object(
        {{"board", save_board(puzzle.board, puzzle.kinds)},
         {"selected", puzzle.highlight.size()},
         {"worth", puzzle.worth(puzzle.highlight.size())},
         {"score", puzzle.score},
         {"stage", Json()},
         {"target", Json()},
         {"number", puzzle.number},
         {"pops", puzzle.moves.size()},
         {"undos", puzzle.undos},
         {"hints", puzzle.hints},
         {"result", puzzle.cleared() ? Json("cleared") : (puzzle.stuck() ? Json("stuck") : Json())}});
}

} // namespace fourcade::fruit
