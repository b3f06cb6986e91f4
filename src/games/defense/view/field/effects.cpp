// The upkeep of effects, and those of towers and of the battle as a whole.
#include "games/defense/view/field/effects.hpp"

#include "stage/particles.hpp"

namespace fourcade::defense {

Effects::Effects(Context& context, const Settings& settings, const Battle& battle, const Looks& looks)
    : Vignette(context), settings_(settings), battle_(battle), looks_(looks), towers_(battle.towers.size()),
      asleep_(battle.towers.size()) {
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        raise_tower(plot);
    }
}

void Effects::show(const Event& event) {
    std::visit([this](const auto& happened) { on(happened); }, event);
}

std::vector<Actor> Effects::standing_actors(const Painter& painter) const {
    std::vector<Actor> actors;
    for (const ActorId id : timeline_.on_layer(standing)) {
        actors.push_back(shown(painter, id));
    }
    return actors;
}

std::string_view Effects::trouble_of(int plot) const {
    return asleep_[plot] ? "defense/asleep" : "defense/sabotaged";
}

void Effects::update(int /*ms*/) {
    const auto over = [this](const auto& entry) { return !timeline_.has(entry.second); };
    std::erase_if(wounds_, over);
    std::erase_if(poses_, over);
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        if (const std::optional<Tower>& tower = battle_.towers[plot]) {
            timeline_[towers_[plot]].tint = tower->disabled > 0 ? palette::night5 : Color{};
        }
    }
}

void Effects::on(const Built& event) {
    const Vec foot = battle_.level->site.plots[event.plot];
    raise_tower(event.plot);
    timeline_[towers_[event.plot]].scale = {1.15F, event.upgrade ? 0.7F : 0.2F};
    timeline_.run(towers_[event.plot], scale_to(1, 320, Ease::out_back));
    animate("defense/dust", foot);
    if (event.upgrade) {
        sparkle(foot);
    }
    play(event.upgrade ? "defense/upgrade" : "defense/build");
}

void Effects::on(const Sold& event) {
    const ActorId tower = std::exchange(towers_[event.plot], ActorId{});
    timeline_.run(tower, seq({scale_to({1.1F, 0.1F}, 200, Ease::in_back), vanish()}));
    animate("defense/dust", battle_.level->site.plots[event.plot]);
    play("defense/sell");
}

void Effects::on(const Learned& event) {
    sparkle(battle_.level->site.plots[event.plot]);
    play("defense/upgrade", 2 * event.rank);
}

void Effects::on(const Aimed& event) {
    play("ui/toggle", static_cast<int>(event.rule));
}

void Effects::on(const Sent& event) {
    const Vec to = in_pixels(event.to);
    animate("defense/move-marker", to, ground);
    if (event.plot != none) {
        timeline_.spawn(
            {.sprite = "defense/rally-flag", .position = to, .offset = {0, -10}, .layer = standing},
            seq({offset_to({}, 200, Ease::out_bounce), wait(700), fade_to(0, 300)}));
    }
    play("defense/rally", event.plot == none ? 3 : 0);
}

void Effects::on(const SpellCast& event) {
    // A spell that drops a shot is shown by the shot.
    if (!battle_.level->spells[event.spell].shot) {
        animate("defense/dust", in_pixels(event.at));
        play("defense/militia");
    }
}

void Effects::on(const WaveBegan& /*event*/) {
    play("defense/horn");
}

void Effects::on(const Disabled& event) {
    asleep_[event.plot] = event.power == "spores";
    const Vec foot = battle_.level->site.plots[event.plot];
    const std::string thrown = asleep_[event.plot] ? "defense/spore" : "defense/bomb";
    const std::string cloud = asleep_[event.plot] ? "defense/spore-cloud" : "defense/small-blast";
    timeline_.spawn({.sprite = thrown, .position = body_of(event.by), .layer = air},
                    seq({jump_to(foot - Vec(0, 8), 18, 220), once(cloud)}));
    play(asleep_[event.plot] ? "defense/spores" : "defense/disable");
}

void Effects::on(const Ended& event) {
    for (const ActorId tower : towers_) {
        if (event.result == Result::won && timeline_.has(tower)) {
            const Vec top = timeline_[tower].position - Vec(0, 40);
            burst(timeline_, context_.random,
                  {.sprites = {"ui/sparkle", "ui/confetti/gold", "ui/confetti/blue"},
                   .from = top,
                   .lift = 40,
                   .ms = 900,
                   .layer = air});
        }
    }
}

void Effects::raise_tower(int plot) {
    timeline_.remove(towers_[plot]);
    if (const std::optional<Tower>& tower = battle_.towers[plot]) {
        towers_[plot] = timeline_.add({.sprite = sprite_of(battle_.tower_kind(tower->kind), "idle"),
                                       .position = battle_.level->site.plots[plot],
                                       .age = context_.random.below(1000),
                                       .layer = standing});
    }
}

void Effects::work_tower(int plot, bool leftward) {
    if (const std::optional<Tower>& tower = battle_.towers[plot]) {
        const TowerKind& kind = battle_.tower_kind(tower->kind);
        const std::string turned = sprite_of(kind, "shoot-left");
        const bool turns = leftward && context_.sprites.has(turned);
        timeline_.run(towers_[plot], seq({once(turns ? turned : sprite_of(kind, "shoot")),
                                          fourcade::show(sprite_of(kind, "idle"))}));
    }
}

void Effects::sparkle(Vec foot) {
    burst(timeline_, context_.random, {.sprites = {"ui/sparkle"}, .from = foot - Vec(0, 30), .layer = air});
}

Action Effects::once(const std::string& sprite) const {
    return frames(sprite, context_.sprites.duration(sprite));
}

void Effects::animate(const std::string& sprite, Vec at, Layer layer) {
    timeline_.spawn({.sprite = sprite, .position = at, .layer = layer}, once(sprite));
}

void Effects::glare(const std::string& sprite, Vec at, int delay) {
    timeline_.spawn({.position = at, .tint = may_flash(at) ? Color{} : damped, .layer = air},
                    seq({wait(delay), once(sprite)}));
}

bool Effects::may_flash(Vec at) {
    constexpr Size reach{40, 40};
    return context_.may_flash(Rect::around(at.rounded(), reach));
}

} // namespace fourcade::defense
