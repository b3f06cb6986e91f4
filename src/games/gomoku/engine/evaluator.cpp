#include "games/gomoku/engine/evaluator.hpp"

namespace fourcade::gomoku::engine {

namespace {

void add_clipped(Pool& pool, const Features& features, int sign) {
    for (int index = 0; index < feature_count; ++index) {
        pool[index] += sign * clipped(features[index]);
    }
}

} // namespace

Evaluator::Evaluator(const Network& network, const Position& position, const Kernels& kernels)
    : network_(network), kernels_(kernels), reach_(position.reach()), lines_(position.lines()) {
    for (Cell cell = 0; cell < cell_count; ++cell) {
        for (const Side side : {Side::black, Side::white}) {
            if (point_at(lines_.window(cell, 0), 0) == stone_bits(side)) {
                knights_.add(side, cell, 1);
            }
        }
    }
    first_features_.reserve(position.empty_count());
    for (const Cell cell : position.empty()) {
        features_[cell] = &first_features_.emplace_back(read(lines_, knights_, cell));
        add_clipped(first_pool_, *features_[cell], 1);
    }
    const Lines bare(position.size());
    const Knights no_knights;
    for (const Cell cell : cells_of_board(position.size())) {
        add_clipped(first_pool_, read(bare, no_knights, cell), -1);
    }
}

Features Evaluator::read(const Lines& lines, const Knights& knights, Cell cell) const {
    Features sum{};
    const auto add = [&](const std::int16_t* row) {
        for (int index = 0; index < feature_count; ++index) {
            sum[index] += row[index];
        }
    };
    for (const Side side : {Side::black, Side::white}) {
        add(network_.row_for_knights(side, knights.count(side, cell)));
        for (int direction = 0; direction < direction_count; ++direction) {
            add(network_.row(side, shapes_in(lines.window(cell, direction))[static_cast<int>(side)]));
        }
    }
    return sum;
}

void Evaluator::put_down() {
    if (caught_up_ == frames_.size()) {
        frames_.push_back(std::make_unique<Frame>());
    }
    Frame& frame = *frames_[caught_up_];
    const Stone stone = path_[caught_up_];
    const Window bits = stone_bits(stone.side);
    const auto rows_of = [&](Window window) {
        const auto [black, white] = shapes_in(window);
        return std::array{network_.row(Side::black, black), network_.row(Side::white, white)};
    };
    lines_.flip(stone.cell, bits);
    std::size_t count = 0;
    lines_.visit_neighbours(stone.cell, reach_, [&](Cell cell, int /*direction*/, Window seen, int steps) {
        frame.renewals[count] = {features_[cell], rows_of(seen ^ (bits << shift_of(-steps))), rows_of(seen)};
        frame.cells[count] = cell;
        features_[cell] = &frame.features[count++];
    });
    const std::int16_t* const nothing = &network_.weights(stone.side)[bare_kind * feature_count];
    for (const Cell cell : Knights::leaps_from(stone.cell)) {
        const Features* const was = features_[cell];
        const int knights = knights_.count(stone.side, cell);
        frame.renewals[count] = {was,
                                 {network_.row_for_knights(stone.side, knights), nothing},
                                 {network_.row_for_knights(stone.side, knights + 1), nothing}};
        frame.cells[count] = cell;
        features_[cell] = was != nullptr ? &frame.features[count] : nullptr;
        count += was != nullptr ? 1 : 0;
    }
    knights_.add(stone.side, stone.cell, 1);
    frame.count = count;
    frame.covered = std::exchange(features_[stone.cell], nullptr);
    kernels_.renew({frame.renewals.data(), count}, *frame.covered, frame.features.data(), pool(), frame.pool);
    ++caught_up_;
}

void Evaluator::take_back() {
    const Frame& frame = *frames_[--caught_up_];
    for (std::size_t index = 0; index < frame.count; ++index) {
        features_[frame.cells[index]] = frame.renewals[index].was;
    }
    const auto [cell, side] = path_[caught_up_];
    features_[cell] = frame.covered;
    lines_.flip(cell, stone_bits(side));
    knights_.add(side, cell, -1);
}

Appraisal Evaluator::appraise(Side mover) {
    while (caught_up_ < played_) {
        put_down();
    }
    const Pool& sums = pool();
    Features inputs;
    for (int index = 0; index < feature_count; ++index) {
        inputs[index] = std::clamp(sums[index] >> pool_bits, -largest_factor, largest_factor);
    }
    const std::int16_t* const weights = network_.weights(mover).data();
    Appraisal appraisal;
    appraisal.mover = mover;
    std::array<std::int16_t, hidden_count> hidden;
    kernels_.apply(weights, first_layer, inputs.data(), 0, appraisal.summary.data());
    kernels_.apply(weights, second_layer, appraisal.summary.data(), 0, hidden.data());
    std::int32_t sum = 0;
    for (int index = 0; index < hidden_count; ++index) {
        sum += weights[score_layer.start + index] * hidden[index];
    }
    appraisal.score = (sum >> weight_bits) + weights[score_layer.biases()];
    return appraisal;
}

void Evaluator::rate(const Appraisal& appraisal, const CellSet& among, Ratings& ratings) const {
    Features query;
    kernels_.apply(network_.weights(appraisal.mover).data(), query_layer, appraisal.summary.data(),
                   -largest_factor, query.data());
    std::array<const Features*, cell_count + 3> points;
    std::size_t count = 0;
    among.for_each([&](Cell cell) {
        ratings.cells[count] = cell;
        points[count++] = features_[cell];
    });
    ratings.count = static_cast<int>(count);
    while (count % 4 != 0) {
        points[count++] = &query;
    }
    kernels_.rate({points.data(), count}, query, ratings.values.data());
}

} // namespace fourcade::gomoku::engine
