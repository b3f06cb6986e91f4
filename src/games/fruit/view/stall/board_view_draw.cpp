#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/stall/board_view.hpp"
#include "stage/painter.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

/// Every block of one or two cells a side that lies wholly in the group. Rounded slabs laid over them all
/// merge into one shape.
std::vector<Rect> blocks_of(const Group& group) {
    const auto holds = [&](Point cell) { return std::find(group.begin(), group.end(), cell) != group.end(); };
    std::vector<Rect> blocks;
    if (group.size() == 1) {
        blocks.push_back({group.front().x, group.front().y, 1, 1});
    }
    for (const Point cell : group) {
        for (const Point reach : {Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            if (holds(cell + reach) && holds(cell + Point{reach.x, 0}) && holds(cell + Point{0, reach.y})) {
                blocks.push_back({cell.x, cell.y, 1 + reach.x, 1 + reach.y});
            }
        }
    }
    return blocks;
}

} // namespace

void BoardView::draw(Painter& painter) const {
    draw_tiles(painter);
    draw_marks(painter);
    draw_fruit(painter);
    draw_layer(painter, layer::popping);
}

void BoardView::draw_tiles(Painter& painter) const {
    for (const Point cell : shape_.cells()) {
        painter.sprite(look_.sprites + ((cell.x + cell.y) % 2 == 0 ? "tile/dark" : "tile/light"),
                       centre_of(cell));
    }
}

void BoardView::draw_marks(Painter& painter) const {
    draw_layer(painter, layer::stains);
    draw_highlight(painter, fading_);
    draw_highlight(painter, highlight_);
}

void BoardView::draw_highlight(Painter& painter, const Highlight& highlight) const {
    if (!timeline_.has(highlight.actor)) {
        return;
    }
    const Actor glow = timeline_.between(highlight.actor, painter.blend());
    const Painter::Scope faded = painter.fade(glow.opacity);
    const std::vector<Rect> blocks = blocks_of(highlight.group);
    const auto lay = [&](const char* slab, int margin) {
        for (const Rect block : blocks) {
            const Rect area = Rect{0, 0, block.w * look_.cell, block.h * look_.cell}.moved(
                rect_of(block.origin()).origin());
            painter.panel(look_.sprites + slab, area.grown(margin + nearest(static_cast<float>(glow.value))));
        }
    };
    lay("highlight/edge", 2);
    lay("highlight/rim", 1);
    lay("highlight/fill", look_.lavish ? -1 : 0);
    if (look_.lavish) {
        for (const Point cell : highlight.group) {
            painter.sprite(look_.sprites + "highlight/rays", centre_of(cell), {.age = glow.age});
        }
    }
}

void BoardView::draw_fruit(Painter& painter) const {
    const int headroom = look_.cell / 3;
    const Painter::Scope window = painter.clip(look_.window.grown(headroom));
    for (const ActorId id : fruit_) {
        if (timeline_.has(id)) {
            draw_piece(painter, timeline_.between(id, painter.blend()));
        }
    }
}

void BoardView::draw_piece(Painter& painter, const Actor& piece) const {
    if (look_.lavish) {
        Actor shadow = piece;
        shadow.position = piece.position + Vec(1, 2);
        shadow.tint = Color{0, 0, 0}.faded(0.35F);
        painter.actor(shadow);
    }
    painter.actor(piece);
}

void BoardView::draw_layer(Painter& painter, int layer) const {
    for (const ActorId id : timeline_.on_layer(layer)) {
        painter.actor(timeline_.between(id, painter.blend()));
    }
}

} // namespace fourcade::fruit
