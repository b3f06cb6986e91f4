#include "stage/repaint.hpp"

#include "core/hash_mix.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace fourcade {
namespace {

/// A frame with more is a battle, where little stands still.
constexpr std::size_t most_draws = 600;
/// How far an accent, an outline or a borrowed glyph may stand out from its line.
constexpr int text_overhang = 8;

std::uint64_t with(std::uint64_t hash, Rect rect) {
    for (const int side : {rect.x, rect.y, rect.w, rect.h}) {
        hash = mixed(hash, static_cast<std::uint32_t>(side));
    }
    return hash;
}

std::uint64_t with(std::uint64_t hash, Color color) {
    return mixed(hash, std::bit_cast<std::uint32_t>(color));
}

std::uint64_t hash_of(const Draw& draw) {
    const std::uint64_t hash =
        with(with(with(1 + static_cast<std::uint64_t>(draw.kind), draw.clip), draw.target), draw.color);
    if (draw.kind == Draw::Kind::text) {
        const TextStyle& style = draw.style;
        const std::uint64_t words = mixed(mixed(hash, draw.text), static_cast<std::uint64_t>(style.font));
        return with(with(with(with(words, style.color), style.outline), style.shadow), style.lower);
    }
    const Rect manner{draw.turn_about.x, draw.turn_about.y, int{draw.flipped}, int{draw.additive}};
    return mixed(mixed(with(with(hash, draw.source), manner), std::bit_cast<std::uint32_t>(draw.degrees)),
                 std::hash<SharedImage>{}(draw.image));
}

void add_part(DrawList& list, const Frame& frame, Rect area, Color ground) {
    list.push_back({.clip = area, .target = area, .color = ground});
    for (const Layer& layer : frame) {
        for (const Draw& draw : *layer.list) {
            if (!reach_of(draw).intersection(area).empty()) {
                list.emplace_back(draw).clip = draw.clip.intersection(area);
            }
        }
    }
}

} // namespace

Rect reach_of(const Draw& draw) {
    if (draw.degrees == 0) {
        return draw.clip.intersection(draw.target.grown(draw.kind == Draw::Kind::text ? text_overhang : 0));
    }
    const int radius =
        draw.target.w + draw.target.h + std::abs(draw.turn_about.x) + std::abs(draw.turn_about.y);
    return draw.clip.intersection(
        Rect::around(draw.target.origin() + draw.turn_about, {2 * radius, 2 * radius}));
}

Repaint::Tiles Repaint::tiles_of(const Frame& frame) {
    static_assert(screen.w % tile.w == 0 && screen.h % tile.h == 0);
    Tiles tiles{};
    for (const Layer& layer : frame) {
        for (const Draw& draw : *layer.list) {
            const Rect reach = reach_of(draw).intersection(screen);
            const std::uint64_t hash = hash_of(draw);
            for (int row = reach.y / tile.h; !reach.empty() && row * tile.h < reach.bottom(); ++row) {
                for (int column = reach.x / tile.w; column * tile.w < reach.right(); ++column) {
                    tiles[row][column] = mixed(tiles[row][column], hash);
                }
            }
        }
    }
    return tiles;
}

/// Each is a run of tiles in a row, or the same run in several.
std::vector<Rect> Repaint::areas_that_differ(const Tiles& before, const Tiles& after) {
    std::vector<Rect> areas;
    for (int row = 0; row < grid.h; ++row) {
        for (int end = 0; end < grid.w; ++end) {
            const int start = end;
            while (end < grid.w && before[row][end] != after[row][end]) {
                ++end;
            }
            const Rect run{start * tile.w, row * tile.h, (end - start) * tile.w, tile.h};
            const auto above = std::ranges::find_if(areas, [run](Rect area) {
                return area.x == run.x && area.w == run.w && area.bottom() == run.y;
            });
            if (above != areas.end()) {
                above->h += tile.h;
            } else if (!run.empty()) {
                areas.push_back(run);
            }
        }
    }
    return areas;
}

std::optional<DrawList> Repaint::changes_to(const Frame& frame, Color ground) {
    if (frame.empty() || frame.front().list->size() > most_draws) {
        forget();
        return std::nullopt;
    }
    const Tiles after = tiles_of(frame);
    const std::optional<Tiles> before = std::exchange(tiles_, after);
    if (!before) {
        return std::nullopt;
    }
    const std::vector<Rect> areas = areas_that_differ(*before, after);
    int pixels = 0;
    for (const Rect area : areas) {
        pixels += area.w * area.h;
    }
    if (2 * pixels > screen.w * screen.h) {
        return std::nullopt;
    }
    DrawList changes;
    for (const Rect area : areas) {
        add_part(changes, frame, area, ground);
    }
    return changes;
}

} // namespace fourcade
