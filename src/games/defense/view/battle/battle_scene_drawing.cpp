// The order in which a battle is drawn.
#include "games/defense/view/battle/battle_scene.hpp"

namespace fourcade::defense {

void BattleScene::draw(Painter& painter) const {
    const auto openness = static_cast<float>(shown(painter, ring_motion_).value);
    field_.draw_ground(painter, clock());
    draw_ground_marks(painter, openness);
    field_.draw_units(painter, clock());
    draw_planning(painter);
    flags_.draw(painter);
    herald_.draw(painter);
    bar_.draw(painter);
    hud_.draw(painter);
    draw_buttons(painter);
    if (!is_covered() && !battle_.result) {
        draw_pointer(painter);
        draw_hand(painter);
        draw_guidance(painter);
        flags_.draw_aimed(painter, aim());
        // A finger takes the hero or a spell as soon as it points at them, so the card stays until it moves
        // on.
        const Widget* const touched =
            context_.touch && context_.pointer ? widget_at(widgets(), *context_.pointer) : nullptr;
        bar_.draw_card(painter, touched != nullptr && cursor_ ? touched->id : aim());
    }
    if (ring_ && openness > 0) {
        ring_->draw(painter, aim(), openness);
    }
    if (const RingMenu* menu = ring()) {
        const Painter::Scope faded = painter.fade(std::min(openness, 1.0F));
        if (const RingChoice* choice = menu->find(aim());
            choice != nullptr && context_.device != Device::mouse) {
            painter.panel("ui/focus", choice->rect().grown(4), {.age = clock()});
        }
        menu->draw_card(painter, aim());
    }
}

void BattleScene::draw_buttons(Painter& painter) const {
    for (const Widget& widget : widgets()) {
        if (widget.look == Look::custom) {
            continue;
        }
        const bool hovered =
            context_.device == Device::mouse && context_.pointer && widget.rect.contains(*context_.pointer);
        const bool on = (widget.id == "speed" && speed_ > 1) || (widget.id == "plan" && planning_);
        const Rect rect = widget.rect.moved({0, is_pressed(widget.id) && !is_covered() ? 1 : 0});
        constexpr int icon_room = 19;
        painter.panel(hovered && !is_covered() ? "defense/hud/panel-focus" : "defense/hud/panel", rect);
        const Point sign = widget.text.empty() ? rect.centre() : Point{rect.x + 14, rect.centre().y};
        if (context_.device == Device::mouse || widget.text.empty()) {
            painter.sprite(widget.icon, sign);
        } else {
            draw_control(painter, widget.shortcut, sign + Point{8, 0}, Align::right);
        }
        if (widget.text.empty() && !is_covered()) {
            draw_shortcut(painter, widget);
        }
        painter.label(
            widget.text, {rect.x + icon_room, rect.y, rect.w - icon_room, rect.h},
            {.font = Font::bold, .color = on ? palette::gold3 : palette::stone5, .align = Align::centre});
    }
}

void BattleScene::draw_ground_marks(Painter& painter, float openness) const {
    flags_.draw_ways(painter, aim());
    const RingMenu* menu = ring();
    if (menu != nullptr) {
        menu->draw_ranges(painter, aim(), openness, clock());
    }
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        const bool aimed = aim() == plot_id(plot);
        if (aimed) {
            draw_reach(painter, battle_, plot, 1, clock());
        }
        if (aimed || (menu != nullptr && menu->plot() == plot)) {
            painter.sprite("defense/plot-focus", battle_.level->site.plots[plot], {.age = clock()});
        }
    }
    const Fighter* hero = battle_.hero();
    if (cursor_) {
        cursor_->draw_ground(painter, clock());
    }
    const bool leading = cursor_ && cursor_->source() == "hero" && hero != nullptr;
    if (const int marked = leading ? hero->id : unit_in_question(); marked != 0) {
        field_.troops().draw_marker(painter, marked, clock());
    }
}

void BattleScene::draw_pointer(Painter& painter) const {
    const Widget* focused = find_widget(widgets(), focused_id());
    if (cursor_) {
        cursor_->draw(painter, clock());
    } else if (focused != nullptr && !ring_open_ && inspected_ == 0 && context_.device != Device::mouse) {
        painter.panel("ui/focus", focused->rect.grown(3), {.age = clock()});
    }
}

void BattleScene::draw_planning(Painter& painter) const {
    const auto share = static_cast<float>(shown(painter, planning_motion_).value);
    if (share <= 0) {
        return;
    }
    constexpr int rim = 2;
    const Painter::Scope faded = painter.fade(share);
    // Any darker, and turning it on and off would count as a flash over snow or water.
    painter.fill(screen, palette::blue0.faded(0.11F));
    for (const Rect edge : {Rect{0, 0, screen.w, rim}, Rect{0, screen.h - rim, screen.w, rim},
                            Rect{0, 0, rim, screen.h}, Rect{screen.w - rim, 0, rim, screen.h}}) {
        painter.fill(edge, palette::blue3);
    }
}

} // namespace fourcade::defense
