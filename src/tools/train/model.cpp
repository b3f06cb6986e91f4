#include "tools/train/model.hpp"

#include "games/gomoku/engine/knights.hpp"

#include <cmath>
#include <numbers>

namespace fourcade::gomoku::train {

namespace {

using namespace engine;

constexpr float one = 1 << value_bits;
constexpr float feature_limit = largest_feature / one;
constexpr float factor_limit = largest_factor / one;
constexpr float pool_share = 1.0F / (1 << pool_bits);

template <std::size_t count>
void add_scaled(float* to, const float* from, float factor) {
    for (std::size_t index = 0; index < count; ++index) {
        to[index] += factor * from[index];
    }
}

/// In eight running sums, which a compiler may keep in a vector.
template <std::size_t count>
float dot(const float* one, const float* other) {
    std::array<float, 8> sums{};
    for (std::size_t from = 0; from < count; from += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += one[from + lane] * other[from + lane];
        }
    }
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

template <Layer layer>
std::array<float, layer.outputs> forward(const float* weights, const std::array<float, layer.inputs>& inputs,
                                         float least) {
    std::array<float, layer.outputs> outputs;
    for (int output = 0; output < layer.outputs; ++output) {
        const float sum = dot<layer.inputs>(weights + layer.start + output * layer.inputs, inputs.data());
        outputs[output] = std::clamp(sum + weights[layer.biases() + output], least, factor_limit);
    }
    return outputs;
}

/// From the error's slopes by a layer's outputs, adds to those by its weights and its inputs.
template <Layer layer>
void backward(const float* weights, const std::array<float, layer.inputs>& inputs,
              const std::array<float, layer.outputs>& slopes, float* gradient,
              std::array<float, layer.inputs>& input_slopes) {
    for (int output = 0; output < layer.outputs; ++output) {
        if (slopes[output] != 0) {
            const int row = layer.start + output * layer.inputs;
            add_scaled<layer.inputs>(gradient + row, inputs.data(), slopes[output]);
            add_scaled<layer.inputs>(input_slopes.data(), weights + row, slopes[output]);
            gradient[layer.biases() + output] += slopes[output];
        }
    }
}

template <std::size_t count>
void flatten_where_clipped(std::array<float, count>& slopes, const std::array<float, count>& values,
                           float least) {
    for (std::size_t index = 0; index < count; ++index) {
        slopes[index] = values[index] > least && values[index] < factor_limit ? slopes[index] : 0;
    }
}

float cross_entropy(float truth, float guess) {
    constexpr float tiny = 1e-7F;
    return -truth * std::log(guess + tiny) - (1 - truth) * std::log(1 - guess + tiny);
}

} // namespace

float scale_of(int index) {
    const int weight = index % side_stride;
    for (const Layer layer : {first_layer, second_layer, query_layer, score_layer}) {
        if (weight >= layer.start && weight < layer.biases()) {
            return 1 << weight_bits;
        }
    }
    return one;
}

Network rounded(Rule rule, const Numbers& weights) {
    std::vector<Network::Weights> sides(2);
    for (int side = 0; side < 2; ++side) {
        for (int index = 0; index < weight_count; ++index) {
            const long weight = std::lround(weights[side * side_stride + index] * scale_of(index));
            sides[side][index] = std::clamp<long>(weight, -largest_factor, largest_factor);
        }
    }
    return {rule, sides[0], sides[1]};
}

Numbers numbers_of(const Network& network) {
    Numbers weights(number_count);
    for (int side = 0; side < 2; ++side) {
        for (int index = 0; index < weight_count; ++index) {
            weights[side * side_stride + index] =
                network.weights(static_cast<Side>(side))[index] / scale_of(index);
        }
    }
    return weights;
}

Loss& Loss::operator+=(const Loss& other) {
    outlook += other.outlook;
    move += other.move;
    lessons += other.lessons;
    moves += other.moves;
    hits += other.hits;
    return *this;
}

Model::Model(Rule rule, const Numbers& weights)
    : weights_(weights), bare_lines_(board_size), board_(cells_of_board(board_size)), points_(cell_count),
      rating_slopes_(cell_count) {
    for (const Side side : {Side::black, Side::white}) {
        for (Shape shape = 0; shape < shape_count; ++shape) {
            kinds_[static_cast<int>(side)][shape] = kind_of(shape, needs_exactly_five(rule, side));
        }
    }
}

/// Returns the sum of the points' features.
Model::Features Model::read_board(const std::array<CellSet, 2>& stones) {
    Lines lines = bare_lines_;
    CellSet empty = board_;
    Knights knights;
    for (int side = 0; side < 2; ++side) {
        for (const Cell cell : stones[side]) {
            lines.flip(cell, stone_bits(static_cast<Side>(side)));
            knights.add(static_cast<Side>(side), cell, 1);
            empty.remove(cell);
        }
    }
    point_count_ = 0;
    for (const Cell cell : empty) {
        Point& point = points_[point_count_++];
        point.cell = cell;
        int count = 0;
        for (int direction = 0; direction < direction_count; ++direction) {
            const std::array<Shape, 2> shapes = shapes_in(lines.window(cell, direction));
            for (int side = 0; side < 2; ++side) {
                const int kind = kinds_[side][shapes[side]];
                point.rows[count] = side * side_stride + kind * feature_count;
                count += kind != bare_kind ? 1 : 0;
            }
        }
        for (int side = 0; side < 2; ++side) {
            point.rows[count++] =
                side * side_stride + knight_row(knights.count(static_cast<Side>(side), cell)) * feature_count;
        }
        point.rows[count] = -1;
        Features sum{};
        for (const int* row = point.rows.data(); *row >= 0; ++row) {
            add_scaled<feature_count>(sum.data(), &weights_[*row], 1);
        }
        for (int index = 0; index < feature_count; ++index) {
            point.features[index] = std::min(std::max(sum[index], 0.0F), feature_limit);
        }
    }
    Features pool{};
    for (const Point& point : std::span(points_).first(point_count_)) {
        add_scaled<feature_count>(pool.data(), point.features.data(), 1);
    }
    return pool;
}

void Model::learn_board(const Features& pool_slope, const Features& query, float* gradient) const {
    for (std::size_t place = 0; place < point_count_; ++place) {
        const Point& point = points_[place];
        Features slope;
        for (int index = 0; index < feature_count; ++index) {
            const float whole = pool_slope[index] + rating_slopes_[place] * query[index];
            const float above = point.features[index] > 0 ? whole : 0;
            slope[index] = point.features[index] < feature_limit ? above : 0;
        }
        for (const int* row = point.rows.data(); *row >= 0; ++row) {
            add_scaled<feature_count>(gradient + *row, slope.data(), 1);
        }
    }
}

/// Sets the slopes by the ratings, and returns that by the query. A rating of one more doubles a move's
/// chance.
Model::Features Model::rate_moves(const Lesson& lesson, const Features& query, Loss& loss) {
    std::fill_n(rating_slopes_.begin(), point_count_, 0.0F);
    Features query_slope{};
    if (lesson.best == no_cell) {
        return query_slope;
    }
    std::array<std::size_t, cell_count> places;
    std::array<float, cell_count> shares;
    std::size_t count = 0;
    for (std::size_t place = 0; place < point_count_; ++place) {
        places[count] = place;
        count += lesson.moves.has(points_[place].cell) ? 1 : 0;
    }
    for (std::size_t move = 0; move < count; ++move) {
        shares[move] = dot<feature_count>(query.data(), points_[places[move]].features.data());
    }
    const float highest = *std::max_element(shares.begin(), shares.begin() + count);
    float total = 0;
    for (std::size_t move = 0; move < count; ++move) {
        shares[move] = std::exp2(std::max(shares[move] - highest, -40.0F));
        total += shares[move];
    }
    for (std::size_t move = 0; move < count; ++move) {
        const Point& point = points_[places[move]];
        const bool is_best = point.cell == lesson.best;
        const float slope =
            (shares[move] / total - (is_best ? 1 : 0)) * std::numbers::ln2_v<float> * move_weight;
        rating_slopes_[places[move]] = slope;
        add_scaled<feature_count>(query_slope.data(), point.features.data(), slope);
        if (is_best) {
            loss += {.move = -std::log(shares[move] / total), .moves = 1, .hits = shares[move] == 1 ? 1 : 0};
        }
    }
    return query_slope;
}

/// Returns the slope by the board's features.
Model::Features Model::study(const Lesson& lesson, const Features& bare_pool, Loss& loss, float* gradient) {
    const int side_start = static_cast<int>(lesson.mover) * side_stride;
    const float* const weights = &weights_[side_start];
    Features inputs = read_board(lesson.stones);
    for (int index = 0; index < feature_count; ++index) {
        inputs[index] =
            std::clamp((inputs[index] - bare_pool[index]) * pool_share, -factor_limit, factor_limit);
    }
    const Vector<hidden_count> summary = forward<first_layer>(weights, inputs, 0);
    const Vector<hidden_count> hidden = forward<second_layer>(weights, summary, 0);
    const Features query = forward<query_layer>(weights, summary, -factor_limit);
    const float outlook = 1 / (1 + std::exp(-forward<score_layer>(weights, hidden, -factor_limit)[0]));
    loss +=
        {.outlook = cross_entropy(lesson.outlook, outlook) - cross_entropy(lesson.outlook, lesson.outlook),
         .lessons = 1};
    Features query_slope = rate_moves(lesson, query, loss);
    Features pool_slope{};
    if (gradient == nullptr) {
        return pool_slope;
    }
    Vector<hidden_count> hidden_slope{};
    Vector<hidden_count> summary_slope{};
    backward<score_layer>(weights, hidden, {outlook - lesson.outlook}, gradient + side_start, hidden_slope);
    flatten_where_clipped(hidden_slope, hidden, 0);
    backward<second_layer>(weights, summary, hidden_slope, gradient + side_start, summary_slope);
    flatten_where_clipped(query_slope, query, -factor_limit);
    backward<query_layer>(weights, summary, query_slope, gradient + side_start, summary_slope);
    flatten_where_clipped(summary_slope, summary, 0);
    backward<first_layer>(weights, inputs, summary_slope, gradient + side_start, pool_slope);
    flatten_where_clipped(pool_slope, inputs, -factor_limit);
    for (float& slope : pool_slope) {
        slope *= pool_share;
    }
    learn_board(pool_slope, query, gradient);
    return pool_slope;
}

Loss Model::study(std::span<const Lesson* const> lessons, Numbers* gradient) {
    const Features bare_pool = read_board({});
    Features bare_slope{};
    Loss loss;
    for (const Lesson* const lesson : lessons) {
        const Features slope =
            study(*lesson, bare_pool, loss, gradient != nullptr ? gradient->data() : nullptr);
        add_scaled<feature_count>(bare_slope.data(), slope.data(), -1);
    }
    if (gradient != nullptr) {
        read_board({});
        learn_board(bare_slope, {}, gradient->data());
    }
    return loss;
}

} // namespace fourcade::gomoku::train
