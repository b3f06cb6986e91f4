#include "games/gomoku/view/puzzles/puzzle_book.hpp"

#include "core/error.hpp"
#include "core/signature.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/view/puzzles/attempt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace fourcade::gomoku {
namespace {

std::string stat_of(const engine::Puzzle& puzzle) {
    const Setup setup = puzzle.start.setup();
    return "gomoku.puzzle/" +
           signature_of(fmt::format("{} {} {}", name_of(setup.rule), setup.size, move_string(puzzle.start)));
}

} // namespace

PuzzleBook::PuzzleBook(Arcade& arcade)
    : store_(arcade.store), puzzles_(engine::load_puzzles(arcade.context.assets)) {
    read_stars();
}

void PuzzleBook::read_stars() {
    stars_.clear();
    for (const engine::Puzzle& puzzle : puzzles_) {
        stars_.push_back(
            static_cast<int>(std::clamp<std::int64_t>(store_.stat(stat_of(puzzle)), 0, most_stars)));
    }
}

int PuzzleBook::total_stars() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

int PuzzleBook::solved() const {
    return static_cast<int>(std::ssize(stars_) - std::count(stars_.begin(), stars_.end(), 0));
}

std::optional<int> PuzzleBook::unsolved_from(int index) const {
    const auto count = static_cast<int>(stars_.size());
    for (int ahead = 0; ahead < count; ++ahead) {
        if (const int at = (index + ahead) % count; stars_[at] == 0) {
            return at;
        }
    }
    return std::nullopt;
}

void PuzzleBook::award(const engine::Puzzle& puzzle, int stars) {
    store_.raise_stat(stat_of(puzzle), stars);
    read_stars();
}

const engine::Puzzle& puzzle_called(const std::vector<engine::Puzzle>& puzzles, const std::string& id) {
    const auto found = std::find_if(puzzles.begin(), puzzles.end(),
                                    [&id](const engine::Puzzle& puzzle) { return puzzle.id == id; });
    if (found == puzzles.end()) {
        throw Error(fmt::format("rules/gomoku/puzzles.json: there is no puzzle \"{}\"", id));
    }
    return *found;
}

std::vector<Level> puzzle_levels(const AssetStack& assets) {
    std::vector<Level> levels;
    for (engine::Puzzle& puzzle : engine::load_puzzles(assets)) {
        levels.push_back({std::move(puzzle.id), "gomoku.puzzle.name", "puzzles"});
    }
    return levels;
}

} // namespace fourcade::gomoku
