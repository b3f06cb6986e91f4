#include "games/slots/view/machine/reel_bank.hpp"

#include "games/slots/rules/run_matches.hpp"
#include "stage/painter.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

constexpr int hurry_factor = 5;
constexpr float symbols_per_tick = 2;
/// A blur is this many faint copies of the strip, out of step, so that passing symbols do not strobe.
constexpr int blur_copies = 6;
constexpr float blur_stagger = 1 + 1.0F / blur_copies;
constexpr float blur_opacity = 0.11F;
constexpr float still_fade_ms = 150;
/// In symbols.
constexpr double lean_reach = 0.12;

/// A spin is sharp only within half a symbol of its ends, however slowly the others go by.
float blur_of(const ReelMotion& motion, float ms) {
    const auto whole = static_cast<float>(std::abs(motion.distance));
    const float gone = std::abs(motion.position(ms) - static_cast<float>(motion.from));
    return whole > 1 ? std::clamp(2 * std::min(gone, whole - gone), 0.0F, 1.0F) : 0;
}

} // namespace

Motions spin_motions(const Strips& strips, const Stops& from, const Stops& to) {
    Motions motions;
    for (int reel = 0; reel < reel_count; ++reel) {
        motions[reel] = spin_motion(reel, from[reel], to[reel], static_cast<int>(strips[reel].size()));
    }
    return motions;
}

Motions standing_at(const Stops& stops) {
    Motions motions;
    for (int reel = 0; reel < reel_count; ++reel) {
        motions[reel].from = stops[reel];
    }
    return motions;
}

ReelBank::ReelBank(Timeline& timeline, const ReelLook& look, const Strips& strips, const Stops& stops)
    : timeline_(timeline), look_(look), strips_(strips), clock_(timeline.add({.layer = Actor::unseen_layer})),
      lamp_(timeline.add({.layer = Actor::unseen_layer})) {
    const auto scenery = [&] { return timeline.add({.layer = Actor::unseen_layer, .ambient = true}); };
    for (int reel = 0; reel < reel_count; ++reel) {
        reels_[reel] = {
            .motion = {.from = stops[reel]}, .hops = {scenery(), scenery(), scenery()}, .lean = scenery()};
    }
}

int ReelBank::rest_ms() const {
    int latest = 0;
    for (const Reel& reel : reels_) {
        latest = std::max(latest, reel.motion.rest_ms());
    }
    return latest;
}

void ReelBank::start(const Motions& motions) {
    for (int reel = 0; reel < reel_count; ++reel) {
        reels_[reel].motion = motions[reel];
    }
    started_at_ = timeline_[clock_].value;
    reported_ms_ = 0;
    hurried_ = false;
    timeline_.run(clock_, value_to(started_at_ + rest_ms(), rest_ms()));
}

void ReelBank::hurry() {
    if (!std::exchange(hurried_, true)) {
        const double end = started_at_ + rest_ms();
        timeline_.stop(clock_);
        timeline_.run(clock_, value_to(end, static_cast<int>(end - timeline_[clock_].value) / hurry_factor));
    }
}

ReelBank::News ReelBank::news() {
    const auto now = static_cast<float>(timeline_[clock_].value - started_at_);
    const float before = std::exchange(reported_ms_, now);
    const auto passed = [&](int ms) { return before < ms && ms <= now; };
    const ReelMotion last =
        std::ranges::max(reels_, {}, [](const Reel& reel) { return reel.motion.arrival_ms; }).motion;
    const auto tick_at = [&](float ms) { return static_cast<int>(last.position(ms) / symbols_per_tick); };
    News news{.ticked = now < last.arrival_ms && tick_at(now) != tick_at(before),
              .all_rested = passed(rest_ms())};
    for (int reel = 0; reel < reel_count; ++reel) {
        if (passed(reels_[reel].motion.arrival_ms)) {
            news.arrived.push_back(reel);
        }
    }
    return news;
}

void ReelBank::light(const std::vector<Win>& wins, const PayLine& rows, bool festive) {
    const Vec top(0, -look_.pitch / 14);
    const Action hop =
        seq({offset_to(top, 130, Ease::out_quad), offset_to({}, 260, Ease::out_bounce), wait(500)});
    for (int index = 0; index < reel_count; ++index) {
        Reel& reel = reels_[index];
        reel.lit = {};
        if (festive &&
            std::any_of(wins.begin(), wins.end(), [index](const Win& win) { return win.covers(index); })) {
            reel.lit[rows[index] + 1] = true;
            timeline_.run(reel.hops[rows[index] + 1], seq({wait(80 * index), forever(hop)}));
        }
    }
    timeline_.run(lamp_, value_to(wins.empty() ? 0 : 1, 140, Ease::out_quad));
}

void ReelBank::mark(Cells cells) {
    for (int cell = 0; cell < cell_count; ++cell) {
        reels_[cell / 3].lit[cell % 3] = cells.has(cell);
    }
    timeline_.run(lamp_, value_to(1, 140, Ease::out_quad));
}

void ReelBank::hop(Cells cells) {
    const Action up = par({offset_to({0, -look_.pitch / 10}, 70, Ease::out_quad), scale_to(1.15F, 70)});
    const Action down = par({offset_to({}, 240, Ease::out_bounce), scale_to(1, 110)});
    for (int cell = 0; cell < cell_count; ++cell) {
        if (cells.has(cell)) {
            timeline_.stop(reels_[cell / 3].hops[cell % 3]);
            timeline_.run(reels_[cell / 3].hops[cell % 3], seq({up, down}));
        }
    }
}

void ReelBank::dim() {
    for (const Reel& reel : reels_) {
        for (const ActorId hop : reel.hops) {
            timeline_.stop(hop);
            timeline_.run(hop, par({offset_to({}, 60), scale_to(1, 60)}));
        }
    }
    timeline_.run(lamp_, value_to(0, 100));
}

void ReelBank::lean(int reel, int step) {
    if (std::exchange(reels_[reel].leaning, step) != step) {
        timeline_.run(reels_[reel].lean, value_to(step * lean_reach, 140, Ease::out_back));
    }
}

float ReelBank::glow(const Painter& painter) const {
    return static_cast<float>(timeline_.between(lamp_, painter.blend()).value);
}

Rect ReelBank::cell(int reel, int row) const {
    const int width = look_.window.w / reel_count;
    const int drop = nearest(look_.radius * std::sin(row * look_.pitch / look_.radius));
    return Rect::around({look_.window.x + reel * width + width / 2, look_.window.centre().y + drop},
                        {width, nearest(look_.pitch)});
}

void ReelBank::draw(Painter& painter, std::int64_t age) const {
    const Painter::Scope window = painter.clip(look_.window);
    const auto ms = static_cast<float>(timeline_.between(clock_, painter.blend()).value - started_at_);
    for (int reel = 0; reel < reel_count; ++reel) {
        draw_reel(painter, reel, ms, age);
    }
}

void ReelBank::draw_reel(Painter& painter, int index, float ms, std::int64_t age) const {
    const std::string parts(look_.parts);
    const Point middle = cell(index, 0).centre();
    painter.sprite(parts + "drum", middle);
    for (int row = -1; row <= 1; ++row) {
        if (reels_[index].lit[row + 1]) {
            const Rect lit = cell(index, row);
            const Painter::Scope opening =
                painter.clip(Rect::around(lit.centre(), {lit.w, nearest(lit.h * glow(painter))}));
            painter.sprite(parts + "burst", lit.centre(), {.age = age});
        }
    }
    if (hurried_ || painter.comfort().reduced_motion || !painter.comfort().flashes) {
        draw_still_symbols(painter, index, ms);
    } else {
        const Reel& reel = reels_[index];
        const auto lean = static_cast<float>(timeline_.between(reel.lean, painter.blend()).value);
        draw_symbols(painter, index, reel.motion.position(ms) + lean, blur_of(reel.motion, ms));
    }
    painter.sprite(parts + "drum-shade", middle);
}

/// A spin blurs what was there, and then the outcome fades in over it. A nudge is only the fade.
void ReelBank::draw_still_symbols(Painter& painter, int index, float ms) const {
    const ReelMotion& motion = reels_[index].motion;
    const float arrived =
        motion.distance == 0 ? 1 : std::clamp((ms - motion.arrival_ms) / still_fade_ms + 1, 0.0F, 1.0F);
    if (arrived < 1) {
        const Painter::Scope going = painter.fade(1 - arrived);
        draw_symbols(painter, index, static_cast<float>(motion.from),
                     std::abs(motion.distance) > 1 ? std::clamp(ms / still_fade_ms, 0.0F, 1.0F) : 0);
    }
    const Painter::Scope coming = painter.fade(arrived);
    draw_symbols(painter, index, static_cast<float>(motion.from + motion.distance), 0);
}

void ReelBank::draw_symbols(Painter& painter, int index, float position, float blur) const {
    for (int copy = 0; blur > 0 && copy < blur_copies; ++copy) {
        draw_strip(painter, index, position + blur_stagger * static_cast<float>(copy), look_.blurred,
                   blur * blur_opacity);
    }
    draw_strip(painter, index, position, look_.sharp, 1 - blur);
}

void ReelBank::draw_strip(Painter& painter, int index, float position, std::string_view sprites,
                          float opacity) const {
    const Reel& reel = reels_[index];
    for (int row = -2; row <= 2; ++row) {
        const int place = nearest(position) + row;
        const float angle = (place - position) * look_.pitch / look_.radius;
        Vec at = Vec(cell(index, 0).centre()) + Vec(0, look_.radius * std::sin(angle));
        Vec foreshortened(1, std::cos(angle));
        if (std::abs(row) <= 1) {
            const Actor hop = timeline_.between(reel.hops[row + 1], painter.blend());
            at = at + hop.offset;
            foreshortened = foreshortened * hop.scale.x;
        }
        painter.sprite(std::string(sprites) + symbol_at(strips_[index], place), at,
                       {.scale = foreshortened, .opacity = opacity});
    }
}

} // namespace fourcade::slots
