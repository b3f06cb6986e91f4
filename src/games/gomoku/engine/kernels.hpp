// The network's inner loops. Each set gives exactly the same numbers; they differ in the instructions used.
#pragma once

#include "games/gomoku/engine/network_plan.hpp"

#include <span>

namespace fourcade::gomoku::engine {

/// Before clipping. Sums of these wrap around.
struct alignas(64) Features : std::array<std::int16_t, feature_count> {};
/// Clipped features, summed over points.
using Pool = std::array<std::int32_t, feature_count>;

/// A point whose shapes in one direction have changed.
struct Renewal {
    const Features* was;
    std::array<const std::int16_t*, 2> old_rows;
    std::array<const std::int16_t*, 2> new_rows;
};

struct Kernels {
    std::string_view name;
    /// After a stone has `covered` a point: each renewal's features, and the pool's.
    void (*renew)(std::span<const Renewal> renewals, const Features& covered, Features* fresh,
                  const Pool& before, Pool& after);
    /// A layer's outputs, clipped to `least` and largest_factor. It has feature_count or hidden_count inputs,
    /// and a multiple of 8 outputs.
    void (*apply)(const std::int16_t* weights, Layer layer, const std::int16_t* inputs, int least,
                  std::int16_t* outputs);
    /// The query times each point's clipped features. There is a multiple of 4 points.
    void (*rate)(std::span<const Features* const> points, const Features& query, std::int32_t* ratings);
};

/// Plain C++, which compilers turn into SSE2 or NEON.
const Kernels& portable_kernels();
/// Null where the processor has no AVX2.
const Kernels* avx2_kernels();

inline const Kernels& fastest_kernels() {
    const Kernels* const avx2 = avx2_kernels();
    return avx2 != nullptr ? *avx2 : portable_kernels();
}

constexpr std::int16_t clipped(std::int16_t feature) {
    return std::clamp<std::int16_t>(feature, 0, largest_feature);
}

} // namespace fourcade::gomoku::engine
