#include "content/tiled/placement.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fourcade {
namespace {

constexpr std::uint32_t mirrored_bit = 1U << 31U;
constexpr std::uint32_t upended_bit = 1U << 30U;
constexpr std::uint32_t transposed_bit = 1U << 29U;
constexpr std::uint32_t number_bits = (1U << 28U) - 1;
constexpr Exact half{0.5, 0.5};

/// A tiny tile stretched far takes its offset further than an int reaches.
int to_int(double value) {
    constexpr double furthest = 1 << 28;
    return static_cast<int>(std::floor(std::clamp(value, -furthest, furthest) + 0.5));
}

} // namespace

Point Exact::rounded() const {
    return {to_int(x), to_int(y)};
}

Exact Exact::turned(double degrees) const {
    const double radians = degrees * std::numbers::pi / 180;
    // Quarter turns are exact, or halves would round now one way and now the other.
    const bool square = std::fmod(degrees, 90) == 0;
    const double sine = square ? std::round(std::sin(radians)) : std::sin(radians);
    const double cosine = square ? std::round(std::cos(radians)) : std::cos(radians);
    return {x * cosine - y * sine, x * sine + y * cosine};
}

std::uint32_t tile_number(std::uint32_t gid) {
    return gid & number_bits;
}

Point place(MapTile& tile, std::uint32_t gid, const TileManner& manner, const TileBox& box) {
    Patch& patch = tile.patch;
    const Exact natural = exact(patch.source.size());
    Exact scale{box.size.x / natural.x, box.size.y / natural.y};
    if (manner.keeps_shape) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }

    // Tiled transposes, mirrors and upends, in that order. Any of the eight results is one flip and one turn.
    const bool mirrored = (gid & mirrored_bit) != 0;
    const bool upended = (gid & upended_bit) != 0;
    const bool transposed = (gid & transposed_bit) != 0;
    patch.flipped = (mirrored != upended) != transposed;
    const double flip_degrees = transposed ? (mirrored ? 90 : 270) : (upended ? 180 : 0);
    const double degrees = std::fmod(std::fmod(box.degrees, 360) + 360 + flip_degrees, 360);
    patch.degrees = static_cast<float>(degrees);

    // A tile that lies on its side still has its bottom left corner in the box's.
    const double excess = transposed ? (box.size.y - box.size.x) / 2 : 0;
    const Exact to_centre = (half - box.alignment) * box.size + manner.offset * scale;
    const Exact centre = box.origin + (to_centre + Exact{excess, excess}).turned(box.degrees);

    const Point sides = (natural * scale).rounded();
    patch.target = {0, 0, sides.x, sides.y};
    const Exact pivot = exact({patch.pivot().x, patch.pivot().y});
    const Exact corner = centre - pivot - (exact(patch.target.size()) * half - pivot).turned(degrees);
    const Point at = corner.rounded();
    patch.target = patch.target.moved(at);
    tile.fraction = std::fmod(degrees, 90) == 0 ? Vec{} : Vec{corner.x - at.x, corner.y - at.y};
    return (centre - (to_centre * Exact{patch.flipped ? -1.0 : 1.0, 1}).turned(degrees)).rounded();
}

} // namespace fourcade
