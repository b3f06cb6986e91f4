// Runs the network on a position as it changes. It hears of every move, but catches up only when it is asked
// something, and then redoes only the points in line with each new stone, or a knight's move from it.
#pragma once

#include "games/gomoku/engine/kernels.hpp"
#include "games/gomoku/engine/knights.hpp"
#include "games/gomoku/engine/network.hpp"
#include "games/gomoku/engine/position.hpp"

#include <memory>

namespace fourcade::gomoku::engine {

/// 64 times the logarithm to base 2, within 6.
constexpr int doublings(unsigned number) {
    const int whole = static_cast<int>(std::bit_width(number)) - 1;
    return whole * rating_a_doubling +
           static_cast<int>((std::uint64_t{number} * rating_a_doubling >> whole) % rating_a_doubling);
}

struct Appraisal {
    Side mover = Side::black;
    /// For the mover.
    int score = 0;
    std::array<std::int16_t, hidden_count> summary;
};

struct Ratings {
    int count = 0;
    std::array<Cell, cell_count> cells;
    /// Kernels write four at a time.
    std::array<std::int32_t, cell_count + 3> values;
};

class Evaluator {
public:
    Evaluator(const Network& network, const Position& position, const Kernels& kernels = fastest_kernels());

    void play(Cell cell, Side side) { path_[played_++] = {cell, side}; }
    void undo() {
        if (--played_ < caught_up_) {
            take_back();
        }
    }

    Appraisal appraise(Side mover);
    /// Of empty points, in the position that was appraised.
    void rate(const Appraisal& appraisal, const CellSet& among, Ratings& ratings) const;

private:
    static constexpr int most_changes = most_neighbours + Knights::leap_count;

    struct Stone {
        Cell cell = no_cell;
        Side side = Side::black;
    };
    /// What one stone changed. Older features stay where they are, so taking it back copies none.
    struct Frame {
        std::array<Features, most_changes> features;
        std::array<Renewal, most_changes> renewals;
        std::array<Cell, most_changes> cells;
        std::size_t count = 0;
        const Features* covered = nullptr;
        Pool pool;
    };

    Features read(const Lines& lines, const Knights& knights, Cell cell) const;
    const Pool& pool() const { return caught_up_ == 0 ? first_pool_ : frames_[caught_up_ - 1]->pool; }
    void put_down();
    void take_back();

    const Network& network_;
    const Kernels& kernels_;
    int reach_;
    Lines lines_;
    Knights knights_;
    std::vector<Features> first_features_;
    Pool first_pool_{};
    /// Null but for the empty points.
    std::array<const Features*, Knights::outside + 1> features_{};
    std::array<Stone, cell_count> path_;
    std::vector<std::unique_ptr<Frame>> frames_;
    std::size_t played_ = 0;
    std::size_t caught_up_ = 0;
};

} // namespace fourcade::gomoku::engine
