// What the player can press in a battle, and where it lies.
#include "games/defense/view/battle/battle_scene.hpp"

namespace fourcade::defense {
namespace {

constexpr int top_speed = 4;

Rect plot_rect(const Battle& battle, int plot) {
    const Point foot = battle.level->site.plots[plot];
    const int above = battle.towers[plot] ? 36 : 14;
    return {foot.x - 19, foot.y - above, 38, above + 12};
}

bool costs_gold(const RingChoice& choice) {
    return choice.is(Command::Verb::buy) || choice.is(Command::Verb::learn);
}

} // namespace

void BattleScene::lay_out(Widgets& widgets) {
    if (battle_.result) {
        return;
    }
    lay_out_field(widgets);
    lay_out_hud(widgets);
    if (const RingMenu* menu = ring()) {
        for (const RingChoice& choice : menu->choices()) {
            widgets.push_back({.id = choice.id,
                               .rect = choice.rect(),
                               .text = choice.tag,
                               .look = Look::custom,
                               .enabled = choice.enabled,
                               .previewed = costs_gold(choice),
                               .on_press = [this, choice] { choose(choice); }});
        }
    }
}

void BattleScene::lay_out_field(Widgets& widgets) {
    if (herald_.notice() != nullptr) {
        widgets.push_back({.id = "notice",
                           .rect = herald_.notice_rect(),
                           .look = Look::custom,
                           .focusable = false,
                           .on_press = [this] { herald_.dismiss(); }});
    }
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        widgets.push_back({.id = plot_id(plot),
                           .rect = plot_rect(battle_, plot),
                           .look = Look::custom,
                           .focusable = !ring_open_,
                           .on_press = [this, plot] { open_ring(plot); }});
    }
    for (const WaveFlags::Flag& flag : flags_.flags()) {
        if (flag.raised()) {
            widgets.push_back({.id = flag.id,
                               .rect = flag.rect(),
                               .look = Look::custom,
                               .focusable = !ring_open_,
                               .previewed = true,
                               .shortcut = Control::action,
                               .on_press = [this] {
                                   close_ring();
                                   set_planning(false);
                                   order(Command::call_wave());
                               }});
        }
    }
}

void BattleScene::lay_out_hud(Widgets& widgets) {
    if (battle_.hero() != nullptr) {
        widgets.push_back({.id = "hero",
                           .rect = OrderBar::hero_rect,
                           .look = Look::custom,
                           .focusable = !ring_open_,
                           .shortcut = Control::hero,
                           .on_press = [this] { take_hero(); }});
    }
    for (int spell = 0; spell < bar_.spell_count(); ++spell) {
        widgets.push_back({.id = bar_.spell_id(spell),
                           .rect = bar_.spell_rect(spell),
                           .look = Look::custom,
                           .enabled = allowed(battle_, Command::cast(spell, screen.centre())),
                           .focusable = !ring_open_,
                           .shortcut = hotkey(spell),
                           .on_press = [this, spell] { take_spell(spell); }});
    }
    widgets.push_back({.id = "plan",
                       .rect = {buttons_rect.x, buttons_rect.y, 58, buttons_rect.h},
                       .text = text(planning_ ? "defense.hud.go" : "defense.hud.plan"),
                       .icon = "ui/icon/pencil",
                       .focusable = false,
                       .shortcut = Control::plan,
                       .on_press = [this] { set_planning(!planning_); }});
    widgets.push_back({.id = "speed",
                       .rect = {buttons_rect.x + 61, buttons_rect.y, 46, buttons_rect.h},
                       .text = text("defense.hud.speed", {{"speed", speed_}}),
                       .icon = "ui/icon/fast",
                       .focusable = false,
                       .shortcut = Control::extra,
                       .on_press = [this] { speed_ = speed_ == top_speed ? 1 : speed_ * 2; }});
    widgets.push_back(pause_button({buttons_rect.right() - 26, buttons_rect.y, 26, buttons_rect.h}));
    // The hero and a spell are put down by their own buttons, but a rally point's has gone with the ring.
    if (cursor_ && cursor_->command().verb == Command::Verb::rally && context_.device == Device::mouse) {
        widgets.push_back({.id = "cancel",
                           .rect = {buttons_rect.right() - 75, buttons_rect.bottom() + 3, 75, buttons_rect.h},
                           .text = text("controls.cancel"),
                           .icon = "ui/icon/cross",
                           .focusable = false,
                           .shortcut = Control::back,
                           .on_press = [this] { on_back(); }});
    }
}

int BattleScene::tower_top_at(Point point) const {
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        if (battle_.towers[plot] && plot_rect(battle_, plot).moved({0, -24}).contains(point)) {
            return plot;
        }
    }
    return none;
}

} // namespace fourcade::defense
