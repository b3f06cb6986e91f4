#include "games/defense/view/panels/hud.hpp"

#include "games/defense/view/field/shots.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

enum Layer { icons, flying };
enum class Signal { coin_arrived };

/// A smaller sum gets a coin but no number, which would bury a crowd.
constexpr int notable_gold = 10;
constexpr int gain_height = 18;
constexpr int few_lives = 5;
constexpr Point heart_at{16, 14};
constexpr Point coin_at{54, 14};
constexpr Point skull_at{104, 14};

Action hop() {
    return seq({offset_to({0, -3}, 50, Ease::out_quad), offset_to({}, 120, Ease::out_bounce)});
}

Action alarm() {
    return par({shake({3, 1}, 350), seq({tint_to(palette::red3), wait(300), tint_to({}, 250)})});
}

} // namespace

Hud::Hud(Context& context, const Battle& battle)
    : Vignette(context), battle_(battle), gold_(timeline_, battle.gold),
      heart_(timeline_.add({.sprite = "defense/hud/heart", .position = heart_at, .layer = icons})),
      coin_(timeline_.add({.sprite = "defense/hud/coin", .position = coin_at, .layer = icons})),
      skull_(timeline_.add({.sprite = "defense/hud/skull", .position = skull_at, .layer = icons})) {}

void Hud::collect(int gold, Vec from) {
    if (gold == 0) {
        return;
    }
    // Sums won together are shown as one, since their digits would run into each other.
    const bool joins = timeline_.has(last_gain_) && timeline_[last_gain_].age < 300 &&
                       length_of(timeline_[last_gain_].position - from + Vec(0, gain_height)) < 32;
    if (joins) {
        Actor& gain = timeline_[last_gain_];
        gain.value += gold;
        gain.text = text("defense.hud.gain", {{"gold", static_cast<int>(gain.value)}});
    } else if (gold >= notable_gold) {
        last_gain_ = float_up(timeline_,
                              {.text = text("defense.hud.gain", {{"gold", gold}}),
                               .position = from - Vec(0, gain_height),
                               .tint = palette::gold4,
                               .value = static_cast<double>(gold),
                               .layer = flying},
                              700);
    }
    // The coins hold back a moment, so as not to hide a death.
    constexpr int held_ms = 320;
    for (int coin = 0; coin < std::min(1 + gold / 25, 8); ++coin) {
        const Vec bounced = from + Vec(context_.random.between(-14, 14), 6);
        timeline_.spawn(
            {.sprite = "ui/coin", .position = from, .opacity = 0, .layer = flying},
            seq({wait(held_ms + coin * 60), fade_to(1, 0), jump_to(bounced, 14, 200),
                 swoop(bounced, coin_at, context_.random, 400), cue(Signal::coin_arrived, coin)}));
    }
}

void Hud::lose_lives(int lives, Vec gate) {
    timeline_.run(heart_, alarm());
    float_up(timeline_, {.text = text("defense.hud.loss", {{"lives", lives}}),
                         .position = gate - Vec(0, 24),
                         .tint = palette::red3,
                         .layer = flying,
                         .large_text = true});
}

void Hud::count_wave() {
    timeline_.run(skull_, hop());
}

void Hud::refuse() {
    timeline_.run(coin_, alarm());
}

void Hud::update(int /*ms*/) {
    if (gold_.target() != battle_.gold) {
        gold_.count_to(battle_.gold, 250);
    }
}

void Hud::on_cue(const Cue& cue) {
    timeline_.run(coin_, hop());
    play("defense/coin", cue.detail, 0.6F);
}

void Hud::draw(Painter& painter) const {
    painter.panel("defense/hud/panel", plate);
    draw_layer(painter, icons);
    const auto caption = [&](ActorId icon, const std::string& words, Color color) {
        const Actor actor = shown(painter, icon);
        painter.text(words, (actor.position + actor.offset).rounded() + Point{9, -6},
                     {.font = Font::bold,
                      .color = actor.tint == Color{} ? color : actor.tint,
                      .shadow = palette::night0});
    };
    caption(heart_, std::to_string(battle_.lives),
            battle_.lives <= few_lives ? palette::red4 : palette::stone5);
    caption(coin_, std::to_string(gold_.shown()), palette::gold4);
    caption(skull_,
            text(battle_.level->terms.endless ? "defense.hud.endless" : "defense.hud.wave",
                 {{"wave", battle_.wave}, {"waves", battle_.wave_count()}}),
            palette::stone5);
    draw_layer(painter, flying);
}

} // namespace fourcade::defense
