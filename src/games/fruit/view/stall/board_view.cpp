#include "games/fruit/view/stall/board_view.hpp"

#include "games/fruit/view/layout.hpp"
#include "stage/flash_limiter.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace fourcade::fruit {
namespace {

constexpr int catch_up_ms = 70;
constexpr int swell_ms = 60;
constexpr int burst_ms = 300;
/// From one fruit's burst to the next, unless that would take longer than `longest_ripple_ms` in all.
constexpr int ripple_ms = 22;
constexpr int longest_ripple_ms = 160;
constexpr int one_cell_fall_ms = 165;
constexpr int swirl_ms = 560;
constexpr int one_cell_slide_ms = 150;
constexpr int take_back_ms = 170;
constexpr std::size_t big_group = 5;

Action wiggle() {
    return seq(
        {rotate_to(-14, 40), rotate_to(12, 70), rotate_to(-8, 60), rotate_to(5, 50), rotate_to(0, 50)});
}

} // namespace

int fall_ms(float cells) {
    return nearest(one_cell_fall_ms * std::sqrt(std::max(cells, 0.0F)));
}

int pitch_of(std::size_t group_size) {
    constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
    const std::size_t step =
        std::min(std::max<std::size_t>(group_size, smallest_group) - smallest_group, 2 * major_scale.size());
    return static_cast<int>(step / major_scale.size()) * 12 + major_scale[step % major_scale.size()];
}

BoardView::BoardView(Timeline& timeline, Random& random, BoardLook look, const Board& board,
                     std::vector<std::string> kinds)
    : timeline_(timeline), random_(random), look_(std::move(look)), shape_(board), kinds_(std::move(kinds)),
      fruit_(board.size().w * board.size().h) {
    for (const Point cell : board.cells()) {
        if (board.has_fruit(cell)) {
            deal(cell, sprite_of(board.at(cell)));
        }
    }
}

void BoardView::deal(Point cell, std::string sprite) {
    const int rows_below = shape_.size().h - 1 - cell.y;
    actor_at(cell) = timeline_.add(
        {.sprite = std::move(sprite), .position = Vec(centre_of(cell).x, look_.window.y - look_.cell)});
    drop(actor_at(cell), cell, 30 * cell.x + 65 * rows_below, rows_below == 0);
}

std::string BoardView::sprite_of(Kind kind, std::string_view part) const {
    return look_.sprites + std::string(part) + kinds_[kind];
}

Rect BoardView::rect_of(Point cell) const {
    const Point corner{look_.window.centre().x - shape_.size().w * look_.cell / 2,
                       look_.window.bottom() - shape_.size().h * look_.cell};
    return Rect{0, 0, look_.cell, look_.cell}.moved(corner + cell * look_.cell);
}

Point BoardView::corner_in(const Group& group) const {
    constexpr std::array corners{Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}};
    const auto merit = [&](Point corner) {
        const bool inner = shape_.contains(corner) && shape_.contains(corner - Point{1, 1});
        const auto touching = std::count_if(corners.begin(), corners.end(), [&](Point side) {
            return std::find(group.begin(), group.end(), corner - side) != group.end();
        });
        return std::pair(inner, touching);
    };
    Point best = group.front();
    for (const Point cell : group) {
        for (const Point side : corners) {
            best = merit(cell + side) > merit(best) ? cell + side : best;
        }
    }
    return rect_of(best).origin();
}

void BoardView::act_out(const Events& events) {
    make_way();
    for (const Event& event : events) {
        std::visit([this](const auto& happened) { act(happened); }, event);
    }
}

void BoardView::make_way() {
    next_start_ = 0;
    for (const Point cell : shape_.cells()) {
        timeline_.stop(actor_at(cell));
        timeline_.run(actor_at(cell), par({move_to(centre_of(cell), catch_up_ms), offset_to({}, catch_up_ms),
                                           scale_to(1, catch_up_ms), rotate_to(0, catch_up_ms)}));
    }
    timeline_.run(highlight_.actor, seq({par({fade_to(0, 110), value_to(-3, 110)}), vanish()}));
    fading_ = std::exchange(highlight_, {});
}

void BoardView::show_highlight(const Group& group) {
    highlight_ = {group, timeline_.add({.opacity = brightness() * brightness(),
                                        .value = timeline_.comfort().motion(-look_.cell / 8.0)},
                                       value_to(0, 140, Ease::out_back))};
    timeline_.run(highlight_.actor, fade_to(1, 200, Ease::in_cubic));
}

float BoardView::brightness() const {
    return timeline_.has(afterglow_) ? 0.4F : 1;
}

void BoardView::act(const Highlighted& event) {
    show_highlight(event.group);
    make_noise("fruit/select", pitch_of(event.group.size()));
    stir(event.group);
}

void BoardView::stir(const Group& group) {
    const Action bob = forever(
        seq({offset_to({0, -look_.cell / 16.0F}, 240, Ease::out_sine), offset_to({}, 240, Ease::in_sine)}));
    int delay = 0;
    for (const Point cell : group) {
        timeline_.run(actor_at(cell), seq({wait(delay), scale_to(1.22F, 50), scale_to(1, 110), bob}));
        delay = std::min(delay + ripple_ms, longest_ripple_ms);
    }
}

void BoardView::act(const Wiggled& event) {
    timeline_.run(actor_at(event.cell), wiggle());
    make_noise("fruit/wiggle");
}

void BoardView::act(const Popped& event) {
    const int size = static_cast<int>(event.group.size());
    make_noise("fruit/pop", pitch_of(event.group.size()));
    if (event.group.size() >= big_group) {
        make_noise("fruit/big-pop", pitch_of(event.group.size()) - pitch_of(big_group), swell_ms);
    }
    int delay = 0;
    for (const Point cell : event.group) {
        const ActorId fruit = std::exchange(actor_at(cell), {});
        timeline_[fruit].layer = layer::popping;
        timeline_.run(fruit, seq({scale_to({1.2F, 0.75F}, delay + swell_ms / 2),
                                  scale_to(1.35F, swell_ms / 2), vanish()}));
        splash(cell, event.kind, delay + swell_ms, std::min(2 + size, 9));
        next_start_ = delay + 2 * swell_ms;
        delay += std::min(ripple_ms, longest_ripple_ms / size);
    }
    afterglow_ = timeline_.spawn({.layer = Actor::unseen_layer, .ambient = true}, wait(flash_gap_ms));
}

void BoardView::splash(Point cell, Kind kind, int delay, int drops) {
    const auto sprite = [&](const char* part) { return sprite_of(kind, part); };
    const Vec at = centre_of(cell);
    timeline_.spawn(
        {.position = at, .opacity = brightness(), .layer = layer::juice, .flipped = random_.chance(50)},
        seq({wait(delay), frames(sprite("burst/"), burst_ms)}));
    if (!look_.lavish) {
        return;
    }
    timeline_.spawn({.position = at, .opacity = 0.7F, .layer = layer::stains, .ambient = true},
                    seq({wait(delay), show(sprite("stain/")), par({move_by({0, 5}, 900), fade_to(0, 900)})}));
    burst(timeline_, random_,
          {.sprites = {sprite("drop/")},
           .from = at,
           .count = drops,
           .spread = {30 + 6 * drops, 24},
           .fall = 50,
           .lift = 30 + 5 * drops,
           .ms = 620,
           .layer = layer::juice,
           .ambient = true});
}

void BoardView::act(const Fell& event) {
    const int delay = next_start_;
    int column = -1;
    for (const Move& move : event.moves) {
        fall(move.from, move.to, sprite_of(move.kind), delay, std::exchange(column, move.to.x) != move.to.x);
    }
}

void BoardView::fall(Point from, Point to, std::string sprite, int delay, bool thuds) {
    const ActorId piece =
        shape_.contains(from) ? std::exchange(actor_at(from), {}) : add_piece(from, to, std::move(sprite));
    actor_at(to) = piece;
    drop(piece, to, delay, thuds);
}

/// Out of sight, and above whatever is still on its way down the same column.
ActorId BoardView::add_piece(Point from, Point to, std::string sprite) {
    Vec start(centre_of(from).x, look_.window.y + look_.cell * from.y);
    if (const Point below = to + Point{0, 1}; shape_.contains(below) && timeline_.has(actor_at(below))) {
        start.y = std::min(start.y, fruit_at(below).position.y - look_.cell);
    }
    return timeline_.add({.sprite = std::move(sprite), .position = start});
}

void BoardView::drop(ActorId fruit, Point cell, int delay, bool thuds) {
    const float cells = (centre_of(cell).y - timeline_[fruit].position.y) / look_.cell;
    const int ms = fall_ms(cells);
    timeline_.stop(fruit);
    timeline_.run(fruit, seq({par({offset_to({}, delay), rotate_to(0, delay), scale_to(1, delay)}),
                              par({move_to(centre_of(cell), ms, Ease::in_quad), scale_to({0.92F, 1.1F}, ms)}),
                              thuds ? noise("fruit/land") : Action(),
                              squash(std::clamp(0.14F + 0.04F * cells, 0.0F, 0.3F))}));
    next_start_ = std::max(next_start_, delay + ms);
}

/// Flattens about the fruit's foot, then rebounds.
Action BoardView::squash(float depth) const {
    const auto pose = [&](float flat, int ms) {
        return par({scale_to({1 + flat * 0.8F, 1 - flat}, ms, Ease::out_quad),
                    offset_to({0, flat * look_.cell * 0.45F}, ms, Ease::out_quad)});
    };
    return seq({pose(depth, 50), pose(-depth / 2, 80), pose(0, 70)});
}

void BoardView::reshuffle(const std::vector<Move>& moves, int start) {
    // The shiver lets the player see the dead board before it changes.
    const Action shiver = wiggle();
    make_noise("fruit/shuffle", 0, start + shiver.once().duration);
    reassign(moves);
    const Vec middle = look_.window.centre();
    const auto swung = [&](Vec point) { return middle + Vec(middle.y - point.y, point.x - middle.x) * 0.7F; };
    for (const Move& move : moves) {
        const Vec end = centre_of(move.to);
        const Action swirl =
            bezier_to(swung(centre_of(move.from)), middle * 2 - swung(end), end, swirl_ms, Ease::in_out_quad);
        timeline_.run(actor_at(move.to),
                      seq({wait(start), shiver, wait(random_.below(120)), swirl, squash(0.2F)}));
    }
}

void BoardView::reassign(const std::vector<Move>& moves) {
    const std::vector<ActorId> before = fruit_;
    for (const Move& move : moves) {
        actor_at(move.from) = {};
    }
    for (const Move& move : moves) {
        actor_at(move.to) = before[shape_.index_of(move.from)];
    }
}

void BoardView::slide(const std::vector<Move>& moves) {
    if (moves.empty()) {
        return;
    }
    make_noise("fruit/slide", 0, next_start_);
    reassign(moves);
    for (const Move& move : moves) {
        const int ms = nearest(one_cell_slide_ms * std::sqrt(static_cast<float>(move.from.x - move.to.x)));
        // The fruit leans back as its column sets off, and tips forward as it stops.
        timeline_.run(actor_at(move.to),
                      seq({wait(next_start_),
                           par({move_to(centre_of(move.to), ms, Ease::in_out_quad), rotate_to(9, ms / 2)}),
                           rotate_to(-7, 60), rotate_to(0, 90)}));
    }
}

void BoardView::take_back(const std::vector<Move>& moves, const Group& group, Kind kind) {
    reassign(moves);
    make_way();
    make_noise("fruit/undo");
    for (const Move& move : moves) {
        timeline_.run(actor_at(move.to), move_to(centre_of(move.to), take_back_ms, Ease::out_quad));
    }
    for (const Point cell : group) {
        actor_at(cell) =
            timeline_.add({.sprite = sprite_of(kind), .position = centre_of(cell), .scale = {}},
                          seq({wait(take_back_ms / 2), scale_to(1, take_back_ms, Ease::out_back)}));
    }
}

void BoardView::cheer() {
    const Action jump = seq({offset_to({0, -look_.cell / 4}, 130, Ease::out_quad),
                             offset_to({}, 130, Ease::in_quad), squash(0.2F)});
    for (const Point cell : shape_.cells()) {
        timeline_.run(actor_at(cell), seq({wait(55 * cell.x + 20 * cell.y), jump}));
    }
}

void BoardView::beckon(const Group& group) {
    const auto lean = [&](float degrees) {
        return par({rotate_to(degrees, 150, Ease::in_out_sine), scale_to(degrees == 0 ? 1 : 1.14F, 150)});
    };
    // Under reduced motion the group stands out by leaning, without rocking.
    const Action call = timeline_.comfort().reduced_motion ? seq({lean(-16), wait(750)})
                                                           : repeat(3, seq({lean(-10), lean(10)}));
    for (const Point cell : group) {
        timeline_.run(actor_at(cell), seq({call, lean(0)}));
    }
}

Action BoardView::noise(std::string name, int semitones) const {
    return look_.lavish ? sound(std::move(name), semitones) : Action();
}

void BoardView::make_noise(std::string name, int semitones, int delay) {
    timeline_.spawn({}, seq({wait(delay), noise(std::move(name), semitones)}));
}

} // namespace fourcade::fruit
