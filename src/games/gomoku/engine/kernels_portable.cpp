#include "games/gomoku/engine/kernels.hpp"

namespace fourcade::gomoku::engine {

namespace {

void renew(std::span<const Renewal> renewals, const Features& covered, Features* fresh, const Pool& before,
           Pool& after) {
    Features change;
    for (int index = 0; index < feature_count; ++index) {
        change[index] = -clipped(covered[index]);
    }
    for (const auto& [was, old_rows, new_rows] : renewals) {
        Features now;
        for (int index = 0; index < feature_count; ++index) {
            now[index] = (*was)[index] - old_rows[0][index] - old_rows[1][index] + new_rows[0][index] +
                         new_rows[1][index];
            change[index] += clipped(now[index]) - clipped((*was)[index]);
        }
        *fresh++ = now;
    }
    for (int index = 0; index < feature_count; ++index) {
        after[index] = before[index] + change[index];
    }
}

void apply(const std::int16_t* weights, Layer layer, const std::int16_t* inputs, int least,
           std::int16_t* outputs) {
    for (int output = 0; output < layer.outputs; ++output) {
        const std::int16_t* const row = weights + layer.start + output * layer.inputs;
        std::int32_t sum = 0;
        for (int input = 0; input < layer.inputs; ++input) {
            sum += row[input] * inputs[input];
        }
        outputs[output] =
            std::clamp((sum >> weight_bits) + weights[layer.biases() + output], least, largest_factor);
    }
}

void rate(std::span<const Features* const> points, const Features& query, std::int32_t* ratings) {
    for (const Features* const point : points) {
        std::int32_t sum = 0;
        for (int index = 0; index < feature_count; ++index) {
            sum += query[index] * clipped((*point)[index]);
        }
        *ratings++ = sum >> rating_shift;
    }
}

} // namespace

const Kernels& portable_kernels() {
    static constexpr Kernels kernels{"portable", renew, apply, rate};
    return kernels;
}

} // namespace fourcade::gomoku::engine
