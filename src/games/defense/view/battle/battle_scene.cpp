#include "games/defense/view/battle/battle_scene.hpp"

#include "games/defense/rules/save.hpp"
#include "games/defense/rules/tick.hpp"
#include "stage/pacer.hpp"

namespace fourcade::defense {
namespace {

static_assert(ticks_per_second == steps_per_second, "at 1x, a step is one tick");

enum class Signal { show_results };

constexpr int autosave_ms = 4000;
constexpr int results_delay_ms = 1100;

/// For a hint and a row of prompts: one over the other, or side by side.
Rect claim_guidance(Room& room) {
    constexpr Point wish{screen.w / 2, screen.h};
    return room.claim({{{192, 32}, wish}, {{376, 20}, wish - Point{0, 40}}}).rect;
}

Json name_or_null(const EnemyKind* kind) {
    return kind != nullptr ? Json(kind->name) : Json();
}

Json listed(Rect rect) {
    return Json::array({rect.x, rect.y, rect.w, rect.h});
}

} // namespace

BattleScene::BattleScene(Arcade& arcade, const Sitting& sitting, Battle battle)
    : GameScene(arcade, sitting), battle_(std::move(battle)), field_(context_, arcade.settings, battle_),
      hud_(context_, battle_), bar_(context_, battle_), coach_(arcade.store, battle_),
      room_(battle_.level->site, {Hud::plate, buttons_rect, OrderBar::hero_rect, OrderBar::spells_rect}),
      herald_(context_, battle_, field_.effects(), room_,
              [this](const EnemyKind& kind) { return meet(kind); }),
      guidance_rect_(claim_guidance(room_)), flags_(context_, battle_, room_),
      ring_motion_(timeline_.add({.layer = Actor::unseen_layer})),
      planning_motion_(timeline_.add({.layer = Actor::unseen_layer})) {
    if (battle_.result) {
        timeline_.spawn({}, cue(Signal::show_results));
    }
}

std::string BattleScene::music() const {
    if (battle_.wave == 0) {
        return "defense";
    }
    if (herald_.boss() != nullptr) {
        return "defense-boss";
    }
    const std::string regional = "defense-" + battle_.level->site.region;
    return context_.assets.has("music/" + regional + ".ogg") ? regional : "defense-meadow";
}

std::vector<MenuItem> BattleScene::extra_pause_items() {
    return {{.id = "plan", .text = text("defense.hud.plan-item"), .icon = "ui/icon/pencil", .action = [this] {
                 set_planning(true);
             }}};
}

Json BattleScene::snapshot() const {
    return defense::save(battle_);
}

Json BattleScene::describe() const {
    const Level& level = *battle_.level;
    return defense::describe(battle_)
        .set("level", level.id)
        .set("difficulty", level.terms.difficulty)
        .set("hero", level.terms.hero)
        .set("stars", battle_.stars());
}

Json BattleScene::view_state() const {
    const Enemy* boss = herald_.boss();
    Json panels = Json::object()
                      .set("status", listed(Hud::plate))
                      .set("heading", listed(herald_.heading_rect()))
                      .set("guidance", listed(guidance_rect_));
    for (std::size_t flag = 0; flag < flags_.flags().size(); ++flag) {
        panels.set("flag/" + std::to_string(flag), listed(flags_.flags()[flag].room));
    }
    return Json::object()
        .set("speed", speed_)
        .set("planning", planning_)
        .set("cursor", cursor_ ? save_point(cursor_->command().at) : Json())
        .set("hint", hint())
        .set("unit", unit_in_question())
        .set("notice", name_or_null(herald_.notice()))
        .set("boss", name_or_null(boss != nullptr ? &battle_.kind_of(*boss) : nullptr))
        .set("music", music())
        .set("panels", std::move(panels));
}

void BattleScene::update(int ms) {
    const int ticks = planning_ ? 0 : speed_;
    field_.remember();
    for (int count = 0; count < ticks && !battle_.result; ++count) {
        field_.effects().leave_trails();
        react(tick(battle_));
    }
    // What has begun plays out, also while the battle stands still.
    field_.effects().step(battle_.result || planning_ ? ms : ms * speed_);
    follow_battle();
    hud_.step(ms);
    flags_.step(ms);
    bar_.step(ms);
    herald_.step(ms);
    if (!has_hands_full()) {
        coach_.step(ms);
    }
    autosave(ms * std::min(ticks, 1));
}

void BattleScene::follow_battle() {
    if (ring_ && ring_open_) {
        ring_->sale_armed = ring_->sale_armed && is_focused("sell");
        ring_->refresh();
    }
    if (inspected_ != 0) {
        const std::vector<int> units = field_.troops().roll_call();
        // Without a pointer the card passes to another unit, or a Back meant for it would open the pause
        // menu.
        if (std::find(units.begin(), units.end(), inspected_) == units.end()) {
            inspected_ =
                context_.device == Device::mouse || units.empty() ? 0 : units[units.size() > 1 ? 1 : 0];
        }
    }
    bar_.light(cursor_ ? cursor_->source() : aim());
}

void BattleScene::autosave(int ms) {
    ms_since_save_ += ms;
    if (ms_since_save_ >= autosave_ms) {
        ms_since_save_ = 0;
        if (battle_.wave > 0 && !battle_.result) {
            save();
        }
    }
}

void BattleScene::on_cue(const Cue& /*cue*/) {
    finish();
    show_results(outcome());
}

void BattleScene::order(const Command& command) {
    react(perform(battle_, command));
    save();
}

void BattleScene::react(const Events& events) {
    for (const Event& event : events) {
        field_.effects().show(event);
        show_on_hud(event);
        coach_.witness(event);
        witness(event);
        if (std::holds_alternative<Ended>(event)) {
            conclude();
        }
    }
}

void BattleScene::show_on_hud(const Event& event) {
    if (const auto* died = std::get_if<Died>(&event)) {
        const EnemyKind& kind = battle_.kind_of(died->enemy);
        hud_.collect(kind.bounty, in_pixels(died->enemy.at) - Vec(0, 8));
        if (kind.lives > 1) {
            shake_screen(kind.boss ? 5 : 2, kind.boss ? 700 : 260);
        }
    } else if (const auto* leaked = std::get_if<Leaked>(&event)) {
        hud_.lose_lives(battle_.kind_of(leaked->enemy).lives, in_pixels(leaked->enemy.at));
        shake_screen(2, 220);
    } else if (const auto* sold = std::get_if<Sold>(&event)) {
        hud_.collect(sold->refund, battle_.level->site.plots[sold->plot] - Point{0, 12});
    } else if (const auto* wave = std::get_if<WaveBegan>(&event)) {
        hud_.count_wave();
        herald_.announce_wave();
        hud_.collect(wave->bonus, flags_.first_rect().centre());
    } else if (const auto* appeared = std::get_if<Appeared>(&event)) {
        const EnemyKind& kind = battle_.kind_of(appeared->enemy);
        if (appeared->first) {
            herald_.introduce(appeared->enemy.kind);
        }
        if (kind.boss) {
            shake_screen(3, 900);
        }
    } else if (const auto* landed = std::get_if<Landed>(&event)) {
        if (look_of(landed->projectile.shot).shakes) {
            shake_screen(3, 300);
        }
    } else if (const auto* soared = std::get_if<Soared>(&event); soared != nullptr && !soared->up) {
        shake_screen(3, 300);
    }
}

void BattleScene::conclude() {
    close_ring();
    cursor_.reset();
    herald_.dismiss();
    finish();
    if (battle_.result == Result::lost) {
        shake_screen(5, 700);
    }
    timeline_.spawn({}, seq({wait(results_delay_ms), cue(Signal::show_results)}));
}

void BattleScene::set_planning(bool planning) {
    planning_ = planning;
    timeline_.run(planning_motion_, value_to(planning ? 1 : 0, 150, Ease::out_quad));
}

} // namespace fourcade::defense
