#pragma once

namespace fourcade {

enum class Ease {
    linear,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_sine,
    out_sine,
    in_out_sine,
    in_back,
    out_back,
    in_out_back,
    in_bounce,
    out_bounce,
    in_out_bounce,
    in_elastic,
    out_elastic,
    in_out_elastic,
};

/// Exactly 0 up to 0 and exactly 1 from 1. Between them, back and elastic leave that range.
float eased(Ease ease, float progress);

} // namespace fourcade
