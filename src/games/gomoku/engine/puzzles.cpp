#include "games/gomoku/engine/puzzles.hpp"

#include "content/asset_stack.hpp"
#include "core/error.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

constexpr int most_puzzles = 1000;

Match replay_field(const Field& moves, const Match& from) {
    const std::string text = moves.text();
    try {
        return replay(text, from);
    } catch (const Error& error) {
        moves.fail(error.what());
    }
}

Puzzle read_puzzle(const Field& entry) {
    entry.allow_only({"id", "rule", "size", "moves", "solution"});
    const Setup setup{.size = entry["size"].integer(Board::smallest, largest_board),
                      .rule = static_cast<Rule>(entry["rule"].choice(rule_names))};
    const Match start = replay_field(entry["moves"], Match(setup));
    const Match end = replay_field(entry["solution"], start);
    if (start.result() || end.ending() != Ending::five || end.winner() != start.to_move()) {
        entry["solution"].fail("does not end in five for the side to move");
    }
    const std::vector<Spot> solution(end.moves().begin() + start.move_count(), end.moves().end());
    return {entry["id"].text(), start, static_cast<int>(solution.size() + 1) / 2, solution};
}

} // namespace

std::vector<Puzzle> load_puzzles(const AssetStack& assets) {
    return read_puzzles(assets.read_json("rules/gomoku/puzzles.json"));
}

std::vector<Puzzle> read_puzzles(const Field& table) {
    table.allow_only({"puzzles"});
    std::vector<Puzzle> puzzles;
    for (const Field& entry : table["puzzles"].items(1, most_puzzles)) {
        Puzzle next = read_puzzle(entry);
        if (std::any_of(puzzles.begin(), puzzles.end(),
                        [&](const Puzzle& other) { return other.id == next.id; })) {
            entry["id"].fail("is used twice");
        }
        puzzles.push_back(std::move(next));
    }
    return puzzles;
}

Json write_puzzles(const std::vector<Puzzle>& puzzles) {
    const auto write = [](const Puzzle& puzzle) {
        const Setup setup = puzzle.start.setup();
        return Json::object({{"id", puzzle.id},
                             {"rule", name_of(setup.rule)},
                             {"size", setup.size},
                             {"moves", move_string(puzzle.start)},
                             {"solution", line_string(puzzle.solution, setup.size)}});
    };
    return Json::object({{"puzzles", Json::array_of(puzzles, write)}});
}

} // namespace fourcade::gomoku::engine
