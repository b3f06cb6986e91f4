#include "games/defense/view/field/range.hpp"

#include "games/defense/rules/ground.hpp"

#include <cmath>
#include <numbers>

namespace fourcade::defense {

void draw_range(Painter& painter, Point centre, float radius, RangeLook look, std::int64_t age) {
    const float depth = radius * slant_percent / 100;
    for (int row = 1 - nearest(depth); row < nearest(depth); ++row) {
        const int half = nearest(radius * std::sqrt(1 - row * row / (depth * depth)));
        painter.panel("defense/range/fill", {centre.x - half, centre.y + row, 2 * half, 1});
    }
    constexpr int march_ms = 600;
    const int dots = nearest(radius * (look == RangeLook::present ? 1.4F : 0.6F));
    for (int dot = 0; dot < dots; ++dot) {
        const float angle = (dot + static_cast<float>(painter.comfort().motion(age) % march_ms) / march_ms) *
                            2 * std::numbers::pi_v<float> / dots;
        painter.sprite(look == RangeLook::present ? "defense/range/dot" : "defense/range/next-dot",
                       Vec(centre) + Vec(radius * std::cos(angle), depth * std::sin(angle)));
    }
}

} // namespace fourcade::defense
