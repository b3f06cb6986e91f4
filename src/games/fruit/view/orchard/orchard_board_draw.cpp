#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/orchard_board.hpp"
#include "games/fruit/view/stall/tray.hpp"
#include "stage/painter.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {

void OrchardBoard::draw(Painter& painter) const {
    std::vector<Rect> places;
    for (const Point cell : grid_.cells()) {
        places.push_back(rect_of(cell));
    }
    draw_tray(painter, places);
    draw_tiles(painter);
    draw_chutes(painter);
    draw_marks(painter);
    draw_halos(painter);
    draw_pieces(painter);
    draw_targets(painter);
    draw_exits(painter);
    draw_layer(painter, layer::popping);
    fireworks_.draw(painter);
}

/// Marks where a lone fruit can be popped.
void OrchardBoard::draw_chutes(Painter& painter) const {
    for (const Point cell : grid_.cells()) {
        if (grid_.is_under_basket(cell)) {
            painter.sprite("fruit/tray/chute", centre_of(cell));
        }
    }
}

bool OrchardBoard::is_home(Point cell) const {
    return timeline_.has(actor_at(cell)) && piece_at(cell).position == centre_of(cell);
}

void OrchardBoard::draw_halos(Painter& painter) const {
    for (const Point cell : grid_.cells()) {
        if (!is_playing() && grid_.at(cell).is_special() && is_home(cell) &&
            group_at(grid_, cell).size() > 1) {
            painter.sprite("fruit/special/halo", centre_of(cell), {.age = timeline_[clock_].age});
        }
    }
}

void OrchardBoard::draw_pieces(Painter& painter) const {
    if (timeline_.has(smothered_)) {
        draw_piece(painter, timeline_.between(smothered_, painter.blend()));
    }
    // What stays put is at the back, and a special, which may swell, in front.
    std::vector<Point> cells = grid_.cells();
    const auto rank = [this](Point cell) {
        return grid_.at(cell).is_special() ? 2 : (grid_.at(cell).falls() ? 1 : 0);
    };
    std::stable_sort(cells.begin(), cells.end(), [&](Point a, Point b) { return rank(a) < rank(b); });
    const auto faintness = static_cast<float>(timeline_[dimmer_].value);
    for (const Point cell : cells) {
        if (!timeline_.has(actor_at(cell))) {
            continue;
        }
        Actor piece = timeline_.between(actor_at(cell), painter.blend());
        if (faintness > 0 && std::find(missed_.begin(), missed_.end(), cell) != missed_.end()) {
            piece.opacity *= 1 - faintness;
        }
        if (piece.position.x == centre_of(cell).x && piece.position.y < centre_of(cell).y) {
            draw_falling(painter, cell, piece);
            continue;
        }
        draw_piece(painter, piece);
        if (grid_.at(cell).thing == Thing::ice) {
            piece.sprite = "fruit/ice/" + std::to_string(grid_.at(cell).layers);
            painter.actor(piece);
        }
    }
}

/// It passes behind the tray and whatever is fixed, and shows only in the open stretches of its column.
void OrchardBoard::draw_falling(Painter& painter, Point cell, const Actor& piece) const {
    const auto is_open = [&](int row) {
        const Piece there = grid_.at({cell.x, row});
        return there.thing != Thing::hole && !there.is_fixed();
    };
    for (int row = 0; row <= cell.y; ++row) {
        const int first = row;
        while (is_open(row)) {
            ++row;
        }
        const Rect top = rect_of({cell.x, first});
        const Painter::Scope stretch = painter.clip({top.x, top.y, top.w, (row - first) * top.h});
        draw_piece(painter, piece);
    }
}

void OrchardBoard::draw_targets(Painter& painter) const {
    for (const ActorId target : targets_) {
        if (timeline_.has(target)) {
            painter.actor(timeline_.between(target, painter.blend()));
        }
    }
}

void OrchardBoard::draw_exits(Painter& painter) const {
    for (const Point cell : grid_.cells()) {
        if (grid_.is_exit(cell) && (grid_.is_under_basket(cell) || grid_.at(cell).thing == Thing::basket)) {
            painter.sprite("fruit/basket-exit", centre_of(cell) + Vec(0, cell_size / 2),
                           {.age = timeline_[clock_].age});
        }
    }
}

} // namespace fourcade::fruit::orchard
