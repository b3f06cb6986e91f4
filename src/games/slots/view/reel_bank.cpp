#include "games/slots/view/reel_bank.hpp"

#include "stage/painter.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

constexpr int hurry_factor = 5;
constexpr float symbols_per_tick = 2;
/// In symbols a second: where the blur begins to show, and where it is all that shows.
constexpr float blur_from = 7;
constexpr float blur_full = 14;
constexpr float blur_opacity = 0.7F;

} // namespace

Motions spin_motions(const Strips& strips, const Stops& from, const Stops& to) {
    Motions motions;
    for (int reel = 0; reel < reel_count; ++reel) {
        motions[reel] = spin_motion(reel, from[reel], to[reel], static_cast<int>(strips[reel].size()));
    }
    return motions;
}

ReelBank::ReelBank(Timeline& timeline, const ReelLook& look, const Strips& strips, const Stops& stops)
    : timeline_(timeline), look_(look), strips_(strips), clock_(timeline.add({.layer = Actor::unseen_layer})),
      lamp_(timeline.add({.layer = Actor::unseen_layer})) {
    for (int reel = 0; reel < reel_count; ++reel) {
        reels_[reel] = {.motion = {.from = stops[reel]},
                        .hop = timeline.add({.layer = Actor::unseen_layer, .ambient = true})};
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
    const auto tick_at = [&](float ms) {
        return static_cast<int>(reels_.back().motion.position(ms) / symbols_per_tick);
    };
    News news{.ticked = now < reels_.back().motion.arrival_ms && tick_at(now) != tick_at(before),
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
            timeline_.run(reel.hop, seq({wait(80 * index), forever(hop)}));
        }
    }
    timeline_.run(lamp_, value_to(wins.empty() ? 0 : 1, 140, Ease::out_quad));
}

void ReelBank::dim() {
    for (const Reel& reel : reels_) {
        timeline_.stop(reel.hop);
        timeline_.run(reel.hop, offset_to({}, 60));
    }
    timeline_.run(lamp_, value_to(0, 100));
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
    draw_symbols(painter, index, ms);
    painter.sprite(parts + "drum-shade", middle);
}

void ReelBank::draw_symbols(Painter& painter, int index, float ms) const {
    const Reel& reel = reels_[index];
    const float position = reel.motion.position(ms);
    const float blur = std::clamp((reel.motion.speed(ms) - blur_from) / (blur_full - blur_from), 0.0F, 1.0F);
    for (int row = -2; row <= 2; ++row) {
        const int place = nearest(position) + row;
        const float angle = (place - position) * look_.pitch / look_.radius;
        Vec at = Vec(cell(index, 0).centre()) + Vec(0, look_.radius * std::sin(angle));
        if (std::abs(row) <= 1 && reel.lit[row + 1]) {
            at = at + timeline_.between(reel.hop, painter.blend()).offset;
        }
        const Vec foreshortened(1, std::cos(angle));
        const std::string& symbol = symbol_at(strips_[index], place);
        painter.sprite(std::string(look_.blurred) + symbol, at,
                       {.scale = foreshortened, .opacity = blur * blur_opacity});
        painter.sprite(std::string(look_.sharp) + symbol, at,
                       {.scale = foreshortened, .opacity = 1 - blur * blur});
    }
}

} // namespace fourcade::slots
