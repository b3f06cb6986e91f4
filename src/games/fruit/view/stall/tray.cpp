#include "games/fruit/view/stall/tray.hpp"

#include "games/fruit/view/layout.hpp"

namespace fourcade::fruit {

void draw_tray(Painter& painter, const std::vector<Rect>& places) {
    const Painter::Scope inside = painter.clip(stall_window);
    painter.sprite("fruit/tray/wall", stall_window.origin());
    const auto lay = [&](const char* slab, int margin, Point shift) {
        for (const Rect place : places) {
            painter.panel(slab, place.grown(margin).moved(shift));
        }
    };
    lay("fruit/tray/shadow", 6, {2, 3});
    lay("fruit/tray/edge", 6, {});
    lay("fruit/tray/rim", 5, {});
    lay("fruit/tray/well", 1, {});
}

} // namespace fourcade::fruit
