// The shape of the network, which the engine runs in integers and the trainer in floating point.
//
// An empty point's features are a clipped sum of rows: for each side, one for its shape in each direction and
// one for how many of its stones are a knight's move away. Their sum over the board, less the empty board's,
// goes through two layers to the score. The first layer also gives a query, and a move's rating is the query
// times its point's features.
#pragma once

#include "games/gomoku/engine/shapes.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

/// The first half see a point as Black does, and the second as White does.
constexpr int feature_count = 64;
constexpr int hidden_count = 32;

/// The network sees four points on either hand, and does not tell the hands apart.
constexpr int sight = 4;
constexpr int seen_arms = (2 << sight) - 1;
constexpr int kind_count = seen_arms * (seen_arms + 1) / 2;

constexpr int kind_of(Shape shape, bool exactly_five) {
    const auto seen = [&](Arm arm) {
        // A five that ended beside the stone just out of sight would be six.
        const bool crowded = exactly_five && length_of(arm) > sight && (arm >> sight & 1U) != 0;
        const int length = crowded ? sight - 1 : std::min(length_of(arm), sight);
        return static_cast<int>((arm & ((1U << length) - 1)) | 1U << length);
    };
    const int before = seen(std::max(shape / arm_count, 1U));
    const int after = seen(std::max(shape % arm_count, 1U));
    const int longer = std::max(before, after);
    return longer * (longer - 1) / 2 + std::min(before, after) - 1;
}

/// No stone and no obstacle in sight. Its row is zero.
constexpr int bare_kind = kind_of(shape_of(1U << sight, 1U << sight), false);

/// Rows of `inputs` weights, one for each output, and then a bias for each output.
struct Layer {
    int start = 0;
    int inputs = 0;
    int outputs = 0;

    constexpr int biases() const { return start + inputs * outputs; }
    constexpr int end() const { return biases() + outputs; }
};

/// One side's weights start with a row of features for each kind of shape, and then for each number of
/// knights.
constexpr int most_knights = 4;
constexpr int row_count = kind_count + most_knights + 1;

constexpr int knight_row(int knights) {
    return kind_count + std::min(knights, most_knights);
}

constexpr Layer first_layer{row_count * feature_count, feature_count, hidden_count};
constexpr Layer second_layer{first_layer.end(), hidden_count, hidden_count};
constexpr Layer query_layer{second_layer.end(), hidden_count, feature_count};
constexpr Layer score_layer{query_layer.end(), hidden_count, 1};
constexpr int weight_count = score_layer.end();

/// In the engine, 1 is 2 to the power of this for a feature, a layer's input or output and a bias ...
constexpr int value_bits = 8;
/// ... and of this for a layer's weight.
constexpr int weight_bits = 10;
/// The first layer is given the board's features divided by 2 to the power of this.
constexpr int pool_bits = 3;
/// Features are clipped to this, and a layer's inputs and weights kept within the other, so no sum overflows.
constexpr int largest_feature = (2 << value_bits) - 1;
constexpr int largest_factor = 4095;
/// The score at which the odds of a win are e to 1.
constexpr int score_scale = 1 << value_bits;
/// A move whose rating is this much higher is twice as likely to be the best.
constexpr int rating_a_doubling = 64;
constexpr int rating_shift = 2 * value_bits - std::countr_zero(unsigned{rating_a_doubling});

/// Where a weight of one side's stands among the other's, if the rules treat them alike.
constexpr int mirrored(int weight) {
    constexpr int half = feature_count / 2;
    if (weight < first_layer.biases()) {
        return weight ^ half;
    }
    if (weight >= query_layer.start && weight < query_layer.biases()) {
        return query_layer.start + ((weight - query_layer.start) ^ (half * hidden_count));
    }
    if (weight >= query_layer.biases() && weight < query_layer.end()) {
        return query_layer.biases() + ((weight - query_layer.biases()) ^ half);
    }
    return weight;
}

} // namespace fourcade::gomoku::engine
