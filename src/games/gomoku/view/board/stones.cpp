#include "games/gomoku/view/board/stones.hpp"

#include "stage/palette.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr float arc_height = 34;
constexpr float size_in_bowl = 0.5F;
constexpr int homeward_ms = 220;
/// A whole board is dealt within this, however many stones it holds.
constexpr int whole_board_ms = 360;
/// More stones than this at once are dealt without a click each.
constexpr std::size_t most_heard = 3;
constexpr int light_each_ms = 55;
constexpr float glow_opacity = 0.17F;
/// Stones that are not part of the winning line step back into the shade.
constexpr Color shaded{236, 232, 228};

int stagger(std::size_t index, std::size_t count) {
    constexpr std::size_t fewest_slots = 4;
    return static_cast<int>(index * whole_board_ms / std::max(count, fewest_slots));
}

Action squash(float size) {
    return seq({scale_to(Vec{1.2F, 0.8F} * size, 40, Ease::out_quad), scale_to(size, 130, Ease::out_back)});
}

std::string beam_sprite(Spot from, Spot to) {
    if (from.row == to.row) {
        return "gomoku/beam/row";
    }
    if (from.column == to.column) {
        return "gomoku/beam/column";
    }
    return from.row < to.row ? "gomoku/beam/falling" : "gomoku/beam/rising";
}

} // namespace

int Stones::follow(const std::vector<Move>& wanted) {
    std::size_t kept = 0;
    while (kept < std::min(wanted.size(), stones_.size()) && stones_[kept].move == wanted[kept]) {
        ++kept;
    }
    if (kept == wanted.size() && kept == stones_.size()) {
        return 0;
    }
    put_out_light();
    for (; stones_.size() > kept; stones_.pop_back()) {
        fly_home(stones_.back());
    }
    const std::size_t count = wanted.size() - kept;
    int landed_ms = 0;
    for (std::size_t index = 0; index < count; ++index) {
        fly_in(wanted[kept + index], stagger(index, count), count <= most_heard);
        landed_ms = stagger(index, count) + flight_ms;
    }
    mark_last(landed_ms);
    return landed_ms;
}

void Stones::rattle(Spot spot) {
    constexpr Color blush{255, 130, 110};
    timeline_.run(body_at(spot), par({shake({3, 0}, 260), seq({tint_to(blush), tint_to(Color{}, 300)})}));
}

int Stones::light(const std::vector<Line>& lines, int delay) {
    timeline_.run(mark_, seq({fade_to(0), vanish()}));
    for (const Stone& stone : stones_) {
        const auto holds_it = [&stone](const Line& line) {
            return std::find(line.begin(), line.end(), stone.move.point) != line.end();
        };
        if (std::none_of(lines.begin(), lines.end(), holds_it)) {
            timeline_.run(stone.body, tint_to(shaded, 400));
        }
    }
    for (const Line& line : lines) {
        for (std::size_t index = 0; index < line.size(); ++index) {
            const Point at = grid_.crossing(line[index]);
            const Action appear =
                seq({wait(delay), fade_to(1), scale_to(grid_.stone_scale(), 160, Ease::out_back)});
            const Actor halo{.sprite = grid_.stone("halo"),
                             .position = at,
                             .scale = {1.7F, 1.7F},
                             .opacity = 0,
                             .age = delay * 4,
                             .layer = layer::marks};
            lights_.push_back(timeline_.add(halo, appear));
            const Actor glow{.sprite = "gomoku/lamplight/spot",
                             .position = at,
                             .opacity = 0,
                             .tint = palette::gold3,
                             .layer = layer::glow};
            lights_.push_back(timeline_.add(glow, seq({wait(delay), fade_to(glow_opacity, 160)})));
            if (index > 0) {
                const Actor beam{.sprite = beam_sprite(line[index - 1], line[index]),
                                 .position = mix<Vec>(grid_.crossing(line[index - 1]), at, 0.5F),
                                 .opacity = 0,
                                 .layer = layer::beams};
                lights_.push_back(timeline_.add(beam, appear));
            }
            delay += light_each_ms;
        }
    }
    return delay;
}

void Stones::fly_in(Move move, int delay_ms, bool heard) {
    const Side side = move.side;
    const Point end = grid_.crossing(move.point);
    const float size = grid_.stone_scale();
    Actor actor{.sprite = grid_.stone("shadow"),
                .position = seat_of(side).bowl,
                .scale = {size_in_bowl, size_in_bowl},
                .opacity = 0,
                .layer = layer::shadows};
    const Action glide =
        par({move_to(end, flight_ms, Ease::out_quad), scale_to(size, flight_ms), fade_to(1, flight_ms)});
    const ActorId shadow = timeline_.add(actor, seq({wait(delay_ms), glide}));

    actor.sprite = grid_.stone(name_of(side));
    actor.layer = layer::stones;
    const Action swell = seq({scale_to(1.35F * size, flight_ms / 2, Ease::out_quad),
                              scale_to(size, flight_ms / 2, Ease::in_quad)});
    const Action flight = par({jump_to(end, arc_height, flight_ms, Ease::out_sine), swell});
    const Action click = heard ? sound("gomoku/stone-" + std::string(name_of(side))) : Action();
    const ActorId body = timeline_.add(actor, seq({wait(delay_ms), fade_to(1), flight, click, squash(size)}));
    stones_.push_back({move, body, shadow});
    if (heard) {
        timeline_.spawn({.position = end, .layer = layer::beams},
                        seq({wait(delay_ms + flight_ms), frames("gomoku/stone/ripple", 230)}));
    }
}

void Stones::fly_home(const Stone& stone) {
    const Point bowl = seat_of(stone.move.side).bowl;
    timeline_.stop(stone.body);
    timeline_.stop(stone.shadow);
    timeline_[stone.body].layer = layer::flying;
    const Action flight = par({jump_to(bowl, arc_height, homeward_ms, Ease::in_out_sine),
                               scale_to(size_in_bowl, homeward_ms, Ease::in_back)});
    timeline_.run(stone.body, seq({flight, vanish()}));
    timeline_.run(stone.shadow, seq({fade_to(0, homeward_ms / 3), vanish()}));
}

void Stones::mark_last(int delay_ms) {
    timeline_.stop(mark_);
    timeline_.run(mark_, seq({scale_to(0, 80), vanish()}));
    if (stones_.empty()) {
        return;
    }
    const Actor mark{.sprite = "gomoku/stone/last-move",
                     .position = grid_.crossing(stones_.back().move.point),
                     .scale = {0, 0},
                     .layer = layer::marks};
    mark_ = timeline_.add(mark, seq({wait(delay_ms), scale_to(1, 150, Ease::out_back)}));
}

void Stones::put_out_light() {
    if (lights_.empty()) {
        return;
    }
    for (const ActorId light : lights_) {
        timeline_.stop(light);
        timeline_.run(light, seq({fade_to(0, 120), vanish()}));
    }
    lights_.clear();
    for (const Stone& stone : stones_) {
        timeline_.run(stone.body, tint_to(Color{}, 150));
    }
}

ActorId Stones::body_at(Spot spot) const {
    const auto found = std::find_if(stones_.begin(), stones_.end(),
                                    [spot](const Stone& stone) { return stone.move.point == spot; });
    return found == stones_.end() ? ActorId{} : found->body;
}

} // namespace fourcade::gomoku
