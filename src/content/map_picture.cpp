#include "content/map_picture.hpp"

#include "content/tiled/placement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

constexpr int max_side = 32768;
/// For the canvas, and again for all the images together.
constexpr std::int64_t max_pixels = std::int64_t{1} << 27;
/// Counting each pixel as often as it is painted.
constexpr std::int64_t max_painted = std::int64_t{1} << 30;

std::int64_t pixels_in(Size size) {
    return std::int64_t{size.w} * size.h;
}

std::vector<const MapTile*> tiles_from_the_bottom(const Map& map) {
    std::vector<const MapTile*> tiles;
    for (const MapLayer& layer : map.layers) {
        for (const MapTile& tile : layer.tiles) {
            tiles.push_back(&tile);
        }
        for (const std::size_t index : layer.drawing_order) {
            if (const std::optional<MapTile>& tile = layer.objects[index].tile) {
                tiles.push_back(&*tile);
            }
        }
    }
    return tiles;
}

Exact pivot_on_map(const MapTile& tile) {
    const Point pivot = tile.patch.target.origin() + tile.patch.pivot();
    return exact({pivot.x, pivot.y}) + Exact{tile.fraction.x, tile.fraction.y};
}

/// Holds every pixel that the tile may touch.
Rect reach_of(const MapTile& tile) {
    const Patch& patch = tile.patch;
    if (patch.degrees == 0 || patch.target.empty()) {
        return patch.target;
    }
    const Exact falling = exact(patch.target.size()).turned(patch.degrees);
    const Exact rising = exact({patch.target.w, -patch.target.h}).turned(patch.degrees);
    const Point sides = Exact{std::max(std::abs(falling.x), std::abs(rising.x)),
                              std::max(std::abs(falling.y), std::abs(rising.y))}
                            .rounded();
    return Rect::around(pivot_on_map(tile).rounded(), {sides.x, sides.y}).grown(2);
}

struct Source {
    /// Empty if it could not be used.
    Image image;
    /// Its pixels to one of the map's.
    int density = 1;

    /// Transparent outside the image.
    Pixel at(Exact spot) const {
        if (image.pixels.empty()) {
            const Point square = (spot * Exact{0.125, 0.125} - Exact{0.5, 0.5}).rounded();
            return (square.x + square.y) % 2 == 0 ? Pixel{255, 0, 255, 160} : Pixel{0, 0, 0, 160};
        }
        const double x = spot.x * density;
        const double y = spot.y * density;
        const bool inside = x >= 0 && y >= 0 && x < image.size.w && y < image.size.h;
        return inside ? image.at(static_cast<int>(x), static_cast<int>(y)) : Pixel{};
    }
};

Source load(const MapImage& wanted, const ImageCodec& codec) {
    if (!wanted.file.exists()) {
        throw Error(fmt::format("{}: there is no image {}", wanted.place, wanted.file.name()));
    }
    Source source{codec.decode(wanted.file.read(), wanted.file.name())};
    const int density = source.image.size.w / wanted.size.w;
    if (source.image.size.w % wanted.size.w == 0 &&
        source.image.size.h == std::int64_t{wanted.size.h} * density) {
        source.density = density;
    }
    if (wanted.transparent) {
        clear_color(source.image, *wanted.transparent);
    }
    return source;
}

void blend(Pixel& below, Pixel above, Color tint) {
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    const int alpha = times(above[3], tint.a);
    if (alpha == 0) {
        return;
    }
    const int kept = times(below[3], 255 - alpha);
    const int total = alpha + kept;
    const auto mixed = [&](int under, int over) {
        return static_cast<std::uint8_t>((over * alpha + under * kept + total / 2) / total);
    };
    below = {mixed(below[0], times(above[0], tint.r)), mixed(below[1], times(above[1], tint.g)),
             mixed(below[2], times(above[2], tint.b)), static_cast<std::uint8_t>(total)};
}

/// Each pixel's centre is taken back to the spot of the source that lands on it.
void paint(Image& picture, Rect canvas, const MapTile& tile, const Source& source) {
    const Patch& patch = tile.patch;
    const Rect reach = reach_of(tile).intersection(canvas);
    const Exact size = exact(patch.target.size());
    const Exact across = Exact{1, 0}.turned(-patch.degrees);
    const Exact down = Exact{0, 1}.turned(-patch.degrees);
    const Exact first = (Exact{reach.x + 0.5, reach.y + 0.5} - pivot_on_map(tile)).turned(-patch.degrees) +
                        exact({patch.pivot().x, patch.pivot().y});
    for (int y = 0; y < reach.h; ++y) {
        for (int x = 0; x < reach.w; ++x) {
            Exact spot{first.x + across.x * x + down.x * y, first.y + across.y * x + down.y * y};
            spot.x = patch.flipped ? size.x - spot.x : spot.x;
            if (spot.x >= 0 && spot.y >= 0 && spot.x < size.x && spot.y < size.y) {
                blend(picture.at(reach.x - canvas.x + x, reach.y - canvas.y + y),
                      source.at({patch.source.x + spot.x * patch.source.w / size.x,
                                 patch.source.y + spot.y * patch.source.h / size.y}),
                      patch.tint);
            }
        }
    }
}

void refuse_too_large(const Map& map, const std::vector<const MapTile*>& tiles) {
    const Size size = map.canvas.size();
    if (size.w > max_side || size.h > max_side || pixels_in(size) > max_pixels) {
        map.fail(fmt::format("the picture would be {}x{}; the limits are {} a side and {} pixels", size.w,
                             size.h, max_side, max_pixels));
    }
    std::int64_t painted = 0;
    for (const MapTile* const tile : tiles) {
        painted += pixels_in(reach_of(*tile).intersection(map.canvas).size());
    }
    if (painted > max_painted) {
        map.fail(fmt::format("its tiles cover {} pixels in all; the limit is {}", painted, max_painted));
    }
}

} // namespace

void clear_color(Image& image, Color color) {
    for (Pixel& pixel : image.pixels) {
        if (pixel[0] == color.r && pixel[1] == color.g && pixel[2] == color.b) {
            pixel = {};
        }
    }
}

Image render_map(const Map& map, const ImageCodec& codec, Problems& problems) {
    const std::vector<const MapTile*> tiles = tiles_from_the_bottom(map);
    refuse_too_large(map, tiles);
    std::vector<Source> sources;
    std::int64_t loaded = 0;
    for (const MapImage& image : map.images) {
        Source& source = sources.emplace_back();
        problems.attempt([&] { source = load(image, codec); });
        loaded += pixels_in(source.image.size);
        if (loaded > max_pixels) {
            throw Error(
                fmt::format("{}: a map's images may have at most {} pixels in all", image.place, max_pixels));
        }
    }
    Image picture(map.canvas.size());
    for (const MapTile* const tile : tiles) {
        paint(picture, map.canvas, *tile, sources[tile->image]);
    }
    return picture;
}

} // namespace fourcade
