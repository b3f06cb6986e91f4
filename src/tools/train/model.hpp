// The network in floating point, and the gradient of its error on a lesson.
#pragma once

#include "games/gomoku/engine/network.hpp"
#include "tools/train/lessons.hpp"

#include <span>

namespace fourcade::gomoku::train {

/// Keeps each row of weights within as few cache lines as it can be.
template <class Item>
struct LineAligned {
    using value_type = Item;
    static constexpr std::align_val_t line{64};

    LineAligned() = default;
    template <class Other>
    explicit LineAligned(LineAligned<Other> /*other*/) {}

    static Item* allocate(std::size_t count) {
        return static_cast<Item*>(operator new(count * sizeof(Item), line));
    }
    static void deallocate(Item* items, std::size_t /*count*/) { operator delete(items, line); }
    friend bool operator==(LineAligned, LineAligned) = default;
};

/// Black's weights and then White's, each as network_plan.hpp lays them out.
using Numbers = std::vector<float, LineAligned<float>>;
constexpr int side_stride = (engine::weight_count + 63) / 64 * 64;
constexpr int number_count = 2 * side_stride;

/// What 1 is in the engine, for the number at that index.
float scale_of(int index);
engine::Network rounded(Rule rule, const Numbers& weights);
Numbers numbers_of(const engine::Network& network);

/// Sums of cross-entropies, less what a perfect answer would cost.
struct Loss {
    double outlook = 0;
    double move = 0;
    int lessons = 0;
    int moves = 0;
    /// How often the search's move was the model's first.
    int hits = 0;

    Loss& operator+=(const Loss& other);
    double mean_outlook() const { return outlook / std::max(lessons, 1); }
    double hit_rate() const { return static_cast<double>(hits) / std::max(moves, 1); }
};

/// Studies a batch of lessons, with weights that stay as they are meanwhile.
class Model {
public:
    /// The share of a move's error in the whole.
    static constexpr float move_weight = 0.18F;

    Model(Rule rule, const Numbers& weights);

    /// Adds the gradient of the summed error to `gradient`, unless that is null.
    Loss study(std::span<const Lesson* const> lessons, Numbers* gradient);

private:
    template <int count>
    using Vector = std::array<float, count>;
    using Features = Vector<engine::feature_count>;

    /// An empty point, and the rows that make its features.
    struct Point {
        engine::Cell cell = engine::no_cell;
        /// Ended by -1. Given a count, GCC vectorises across the rows, which is five times slower.
        std::array<int, 2 * (engine::direction_count + 1) + 1> rows{};
        alignas(32) Features features{};
    };

    Features read_board(const std::array<engine::CellSet, 2>& stones);
    void learn_board(const Features& pool_slope, const Features& query, float* gradient) const;
    Features rate_moves(const Lesson& lesson, const Features& query, Loss& loss);
    Features study(const Lesson& lesson, const Features& bare_pool, Loss& loss, float* gradient);

    const Numbers& weights_;
    engine::Lines bare_lines_;
    engine::CellSet board_;
    std::array<std::array<std::int16_t, engine::shape_count>, 2> kinds_{};
    std::vector<Point> points_;
    std::size_t point_count_ = 0;
    /// Of the error by each point's rating.
    std::vector<float> rating_slopes_;
};

} // namespace fourcade::gomoku::train
