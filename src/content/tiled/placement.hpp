// Where a tile comes to lie, by the rules that Tiled draws with.
#pragma once

#include "content/map.hpp"

#include <cstdint>

namespace fourcade {

/// A position or a size as Tiled keeps it.
struct Exact {
    double x = 0;
    double y = 0;

    Point rounded() const;
    /// Clockwise, about the origin.
    Exact turned(double degrees) const;

    friend Exact operator+(Exact a, Exact b) { return {a.x + b.x, a.y + b.y}; }
    friend Exact operator-(Exact a, Exact b) { return {a.x - b.x, a.y - b.y}; }
    friend Exact operator*(Exact a, Exact b) { return {a.x * b.x, a.y * b.y}; }
};

inline Exact exact(Size size) {
    return {static_cast<double>(size.w), static_cast<double>(size.h)};
}

/// What a tileset says of how its tiles are placed.
struct TileManner {
    /// In the tile's own pixels.
    Exact offset;
    /// The spot of its box that an object places, as shares of the box.
    Exact alignment{0, 1};
    /// In a layer it takes the size of a cell.
    bool fills_cell = false;
    /// It is centred in a box of another shape, and not stretched.
    bool keeps_shape = false;
};

/// The room that a cell or an object gives a tile.
struct TileBox {
    Exact origin;
    Exact size;
    /// The spot of the box that lies at the origin, as shares of it.
    Exact alignment{0, 1};
    /// Clockwise, about the origin.
    double degrees = 0;
};

/// A gid without its flip bits.
std::uint32_t tile_number(std::uint32_t gid);
/// Places a tile that has its source, flipped as `gid` says. Returns its foot, as MapObject has it.
Point place(MapTile& tile, std::uint32_t gid, const TileManner& manner, const TileBox& box);

} // namespace fourcade
