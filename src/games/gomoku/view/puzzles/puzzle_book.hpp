// The puzzles, with the stars that a profile has won on each. Stars go by a puzzle's position and not by its
// id, so they stay with it when the list changes.
#pragma once

#include "games/gomoku/engine/puzzles.hpp"
#include "shell/arcade.hpp"

namespace fourcade::gomoku {

class PuzzleBook {
public:
    /// Throws Error.
    explicit PuzzleBook(Arcade& arcade);

    const std::vector<engine::Puzzle>& puzzles() const { return puzzles_; }

    /// 0 until it is solved.
    int stars(int index) const { return stars_.at(index); }
    int total_stars() const;
    int solved() const;
    /// The first from `index` on, and then from the start.
    std::optional<int> unsolved_from(int index) const;

    /// The best stands.
    void award(const engine::Puzzle& puzzle, int stars);

private:
    void read_stars();

    Store& store_;
    std::vector<engine::Puzzle> puzzles_;
    std::vector<int> stars_;
};

/// Throws Error if there is none.
const engine::Puzzle& puzzle_called(const std::vector<engine::Puzzle>& puzzles, const std::string& id);
std::vector<Level> puzzle_levels(const AssetStack& assets);

} // namespace fourcade::gomoku
