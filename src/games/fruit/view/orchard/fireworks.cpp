#include "games/fruit/view/orchard/fireworks.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/orchard_timing.hpp"
#include "stage/painter.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fourcade::fruit::orchard {
namespace {

constexpr Point across{1, 0};
constexpr Point down{0, 1};
constexpr int puffs_a_cell = 3;
constexpr int puff_ms = 360;
constexpr int beam_flight_ms = 110;
constexpr int beam_hold_ms = 70;
constexpr float bead_spacing = 5;
constexpr int whirl_steps = 24;
constexpr int meeting_ms = 110;
constexpr int white_hot_ms = 160;

const char* head_of(Point way) {
    if (way.x != 0) {
        return way.x > 0 ? "fruit/effect/rocket-head-row" : "fruit/effect/rocket-head-left";
    }
    return way.y < 0 ? "fruit/effect/rocket-head-column" : "fruit/effect/rocket-head-down";
}

const char* sound_of(Blast blast) {
    switch (blast) {
    case Blast::row:
    case Blast::column:
    case Blast::cross: return "fruit/rocket";
    case Blast::bomb: return "fruit/bomb";
    case Blast::wide_cross:
    case Blast::big_bomb:
    case Blast::whole_board: return "fruit/big-bomb";
    default: return "fruit/rainbow";
    }
}

} // namespace

float jolt_of(Blast blast) {
    switch (blast) {
    case Blast::row:
    case Blast::column: return 1;
    case Blast::cross: return 2;
    case Blast::bomb: return 3;
    case Blast::wide_cross: return 4;
    case Blast::big_bomb:
    case Blast::whole_board: return 6;
    default: return 0;
    }
}

void play_effect(Timeline& timeline, std::string_view name, Vec at, int ms, int delay) {
    timeline.spawn({.position = at, .layer = layer::juice},
                   seq({wait(delay), show("fruit/effect/" + std::string(name)), wait(ms)}));
}

Fireworks::Fireworks(Timeline& timeline, Random& random, FlashLimiter& limiter, Rect board)
    : timeline_(timeline), random_(random), limiter_(limiter), board_(board) {}

Vec Fireworks::centre_of(Point cell) const {
    return Rect{board_.x, board_.y, cell_size, cell_size}.moved(cell * cell_size).centre();
}

void Fireworks::keep(Actor actor, const Action& action) {
    flying_.push_back(timeline_.spawn(std::move(actor), action));
}

void Fireworks::whirl(const std::vector<ActorId>& specials, Point cell, int ms) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    const Vec middle = centre_of(cell);
    const int circling_ms = ms - meeting_ms;
    const float turns = static_cast<float>(circling_ms) / 280;
    const Vec second = timeline_[specials.back()].position - middle;
    // The last special starts on the side that it comes from, so that no two cross.
    float start = std::atan2(second.y, second.x);
    for (const ActorId special : specials) {
        start += turn / static_cast<float>(specials.size());
        const auto place = [&](float share) {
            const float angle = start + turn * turns * share * (0.4F + 0.6F * share);
            return middle + Vec(std::cos(angle), std::sin(angle)) * (20 * (1 - share * share * share));
        };
        std::vector<Action> path{move_to(place(0), meeting_ms, Ease::out_quad)};
        for (int step = 1; step <= whirl_steps; ++step) {
            path.push_back(
                move_to(place(static_cast<float>(step) / whirl_steps),
                        circling_ms * step / whirl_steps - circling_ms * (step - 1) / whirl_steps));
        }
        timeline_.stop(special);
        timeline_.run(
            special,
            seq({par({seq(path), offset_to({}, meeting_ms), scale_to(1.4F, ms, Ease::in_quad)}), vanish()}));
        flying_.push_back(special);
    }
    keep({.position = middle},
         seq({sound("fruit/combine"), wait(ms - 200), show("fruit/effect/merge"), wait(400)}));
}

void Fireworks::fire(const Fired& fired, const std::string& rainbow) {
    const Vec at = centre_of(fired.cell);
    // A chain climbs in pitch.
    timeline_.spawn({}, sound(sound_of(fired.blast), std::min(fired.depth, 5) + random_.below(2)));
    switch (fired.blast) {
    case Blast::row: launch_pair(fired.cell, across); break;
    case Blast::column: launch_pair(fired.cell, down); break;
    case Blast::cross:
        launch_pair(fired.cell, across);
        launch_pair(fired.cell, down);
        break;
    case Blast::wide_cross:
        for (const int lane : {-1, 1, 0}) {
            launch_pair(fired.cell + down * lane, across);
            launch_pair(fired.cell + across * lane, down);
        }
        explode(at, false);
        break;
    case Blast::bomb: explode(at, false); break;
    case Blast::big_bomb:
        for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
            if (const Vec corner = centre_of(fired.cell + way * 2); board_.contains(corner.rounded())) {
                explode(corner, false, 2 * beat_ms + random_.below(2 * beat_ms));
            }
        }
        explode(at, true);
        break;
    case Blast::whole_board:
        explode(at, true);
        shine(fired, {});
        break;
    default: shine(fired, rainbow);
    }
}

void Fireworks::launch_pair(Point cell, Point way) {
    if (board_.contains(centre_of(cell).rounded())) {
        launch(cell, way);
        launch(cell, way * -1);
    }
}

void Fireworks::launch(Point cell, Point way) {
    int cells = 1;
    while (stall_window.grown(cell_size).contains(centre_of(cell + way * cells).rounded())) {
        ++cells;
    }
    const Vec from = centre_of(cell);
    const Vec to = centre_of(cell + way * cells);
    keep({.sprite = head_of(way), .position = from, .essential = true}, move_to(to, cells * beat_ms));
    const int puffs = (cells - 1) * puffs_a_cell;
    for (int puff = 0; puff < puffs; ++puff) {
        const Vec stray = Vec(way.y, way.x) * static_cast<float>(random_.between(-3, 3));
        trails_.push_back(timeline_.spawn(
            {.position = from + Vec(way) * (static_cast<float>(puff * cell_size) / puffs_a_cell) + stray},
            seq({wait((puff + 1) * beat_ms / puffs_a_cell), show("fruit/effect/rocket-trail"),
                 wait(puff_ms)})));
    }
}

/// The sprites open with an in-drawn breath, which the swelling special has taken already. One that may not
/// flash skips its white-hot frames too.
void Fireworks::explode(Vec at, bool big, int delay) {
    const bool flash = timeline_.comfort().flashes && delay == 0 && limiter_.admit(board_);
    const int skipped_ms = (big ? 160 : 100) + (flash ? 0 : white_hot_ms);
    const float opacity = flash ? 1 : 0.5F;
    timeline_.spawn({.sprite = big ? "fruit/effect/big-blast" : "fruit/effect/blast",
                     .position = at,
                     .opacity = delay == 0 ? opacity : 0.0F,
                     .age = skipped_ms - delay,
                     .layer = layer::juice},
                    seq({wait(delay), fade_to(opacity), wait((big ? 600 : 480) - skipped_ms)}));
    if (flash) {
        const int reach = big ? 130 : 70;
        burst(timeline_, random_,
              {.sprites = {"fruit/effect/spark"},
               .from = at,
               .count = reach / 8,
               .spread = {reach, reach},
               .lift = reach / 2,
               .layer = layer::juice,
               .ambient = true});
    }
}

void Fireworks::shine(const Fired& fired, const std::string& rainbow) {
    const Vec at = centre_of(fired.cell);
    const auto on_rim = [&](Vec point) { return !board_.grown(-cell_size).contains(point.rounded()); };
    int last = 0;
    for (const Reach& reach : fired.reach) {
        last = (reach.beat - fired.beat) * beat_ms;
        if (const Vec target = centre_of(reach.cell); fired.blast != Blast::whole_board || on_rim(target)) {
            beam(at, target, last);
        }
    }
    if (!rainbow.empty()) {
        const int ms = last + beam_hold_ms;
        keep({.sprite = rainbow, .position = at, .scale = {1.35F, 1.35F}},
             seq({par({shake({2, 2}, ms), scale_to(1.5F, ms)}), scale_to(0, 110, Ease::in_back), scale_to(1),
                  show("fruit/effect/spark"), wait(280)}));
    }
}

void Fireworks::beam(Vec from, Vec to, int lands_at) {
    const int flight = std::min(beam_flight_ms, lands_at);
    beams_.push_back(
        {from, timeline_.spawn({.position = from, .opacity = 0, .essential = true},
                               seq({wait(lands_at - flight), fade_to(1), move_to(to, flight),
                                    wait(beam_hold_ms), value_to(1, beam_flight_ms, Ease::in_quad)}))});
    keep({.position = to}, seq({wait(lands_at), show("fruit/effect/spark"), wait(280)}));
}

void Fireworks::douse() {
    for (const Beam& beam : std::exchange(beams_, {})) {
        timeline_.remove(beam.head);
    }
    for (const ActorId id : std::exchange(flying_, {})) {
        timeline_.remove(id);
    }
    // Smoke that is in the air already may drift away.
    std::erase_if(trails_, [this](ActorId id) {
        if (timeline_.has(id) && timeline_[id].sprite.empty()) {
            timeline_.remove(id);
        }
        return !timeline_.has(id);
    });
}

void Fireworks::draw(Painter& painter) const {
    const auto draw_all = [&](const std::vector<ActorId>& actors) {
        for (const ActorId id : actors) {
            if (timeline_.has(id)) {
                painter.actor(timeline_.between(id, painter.blend()));
            }
        }
    };
    const Painter::Scope window = painter.clip(stall_window.grown(cell_size / 3));
    draw_all(trails_);
    for (const Beam& beam : beams_) {
        draw_beam(painter, beam);
    }
    draw_all(flying_);
}

void Fireworks::draw_beam(Painter& painter, const Beam& beam) const {
    if (!timeline_.has(beam.head)) {
        return;
    }
    const Actor head = timeline_.between(beam.head, painter.blend());
    const Vec span = head.position - beam.from;
    const float length = std::hypot(span.x, span.y);
    const int beads = nearest(length / bead_spacing);
    for (int bead = nearest(static_cast<float>(head.value) * beads); bead < beads; ++bead) {
        // The colours run outwards.
        painter.sprite("fruit/effect/beam",
                       mix(beam.from, head.position, static_cast<float>(bead + 1) / beads),
                       {.age = head.age + 20 * (beads - bead), .opacity = head.opacity});
    }
}

} // namespace fourcade::fruit::orchard
