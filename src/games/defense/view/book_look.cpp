#include "games/defense/view/book_look.hpp"

#include "games/defense/view/looks.hpp"

#include <algorithm>

namespace fourcade::defense {

void draw_stage(Painter& painter, Rect stage, const std::function<void(Point)>& draw_on_floor) {
    constexpr int floor = 82;
    painter.fill(stage.grown(1), palette::wood0);
    painter.panel("defense/book/stage", stage);
    const Painter::Scope inside = painter.clip(stage);
    draw_on_floor({stage.centre().x, stage.y + floor});
}

void draw_rule(Painter& painter, Rect row) {
    painter.fill({row.x, row.y, row.w, 1}, palette::wood3);
}

void draw_tile(Painter& painter, Rect tile, const std::string& sprite, const SpriteStyle& style,
               bool chosen) {
    constexpr int tolerated_overhang = 24;
    painter.panel(chosen ? "defense/book/tile-chosen" : "defense/book/tile", tile);
    const Sprite* const found = painter.context().sprites.find(sprite);
    if (found == nullptr) {
        return;
    }
    const Rect inner = tile.grown(-2);
    const SpriteFrame& frame = found->frames.front();
    Rect placed = Rect::around(inner.centre(), frame.area.size());
    placed.x -= std::max(placed.w - inner.w - tolerated_overhang, 0) * 3 / 4;
    placed.y = std::max(placed.y, inner.y);
    const Painter::Scope inside = painter.clip(inner);
    painter.sprite(sprite, placed.origin() - frame.trim + frame.pivot, style);
}

std::string place_of(const Strings& strings, const Campaign& campaign, const std::string& level) {
    const CampaignLevel* const listed = campaign.find(level);
    return strings("defense.map.place", {{"region", title_of(strings, "regions", listed->region)},
                                         {"number", listed - campaign.levels.data() + 1}});
}

void draw_stars(Painter& painter, Point centre, int earned) {
    constexpr int pitch = 9;
    for (int star = 0; star < most_stars; ++star) {
        painter.sprite(star < earned ? "defense/world/star" : "defense/world/star-empty",
                       centre + Point{(star - 1) * pitch, 0});
    }
}

} // namespace fourcade::defense
