// The order of play, the selection, and what happens between waves.
#include "games/fruit/view/orchard/orchard_board.hpp"

#include "games/fruit/view/layout.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

/// The same sound twice within this time would only be louder.
constexpr int echo_ms = 50;
constexpr int mark_reach = 13;
constexpr double missed_faintness = 0.68;

Rect area_of(const Grid& grid) {
    return Rect::around(stall_window.centre(), {grid.size().w * cell_size, grid.size().h * cell_size});
}

Board shape_of(const Grid& grid) {
    Board shape(grid.size());
    for (const Point cell : shape.cells()) {
        shape.put(cell, grid.at(cell).thing == Thing::hole ? hole : vacant);
    }
    return shape;
}

/// As the sprites of specials and of their marks have it.
std::string name_of(Thing special) {
    switch (special) {
    case Thing::rocket_row: return "rocket-row";
    case Thing::rocket_column: return "rocket-column";
    case Thing::bomb: return "bomb";
    default: return "rainbow";
    }
}

} // namespace

std::string sprite_of(Piece piece, const std::vector<std::string>& kinds) {
    switch (piece.thing) {
    case Thing::hole:
    case Thing::gap: return {};
    case Thing::fruit:
    case Thing::ice: return "fruit/" + kinds[piece.kind];
    case Thing::rainbow: return "fruit/special/rainbow/" + kinds[piece.kind];
    case Thing::basket: return "fruit/basket";
    case Thing::crate: return "fruit/crate/" + std::to_string(piece.layers);
    case Thing::vine: return "fruit/vine";
    default: return "fruit/special/" + name_of(piece.thing);
    }
}

std::string mark_of(Thing special) {
    return "fruit/mark/" + name_of(special);
}

OrchardBoard::OrchardBoard(Timeline& timeline, Random& random, FlashLimiter& limiter, const Grid& grid,
                           std::vector<std::string> kinds)
    : BoardView(timeline, random, {"fruit/", area_of(grid), cell_size, true}, shape_of(grid), kinds),
      grid_(grid), kinds_(std::move(kinds)), fireworks_(timeline, random, limiter, area_of(grid)),
      clock_(timeline.add({})), dimmer_(timeline.add({})) {
    for (const Point cell : grid.cells()) {
        if (grid.at(cell).falls()) {
            deal(cell, orchard::sprite_of(grid.at(cell), kinds_));
        } else {
            timeline_.run(place(cell, grid.at(cell)),
                          seq({scale_to(0), wait(25 * (cell.x + cell.y)), scale_to(1, 220, Ease::out_back)}));
        }
    }
}

void OrchardBoard::act_out(const Events& events) {
    skip();
    const std::vector<Timed> timed = time_events(events);
    to_come_.assign(timed.begin(), timed.end());
    since_command_ = 0;
    fruit_blasted_ = 0;
    timeline_.stop(clock_);
    timeline_.run(clock_, wait(timed.empty() ? 0 : timed.back().at));
    play_due();
}

Events OrchardBoard::step(int ms) {
    since_command_ += is_playing() ? ms : 0;
    play_due();
    return std::exchange(shown_, {});
}

void OrchardBoard::play_due() {
    for (; !to_come_.empty() && (skipping_ || to_come_.front().at <= since_command_); to_come_.pop_front()) {
        Timed& timed = to_come_.front();
        std::visit(
            [&](const auto& event) {
                if constexpr (requires { this->enact(event, timed.build_up); }) {
                    this->enact(event, timed.build_up);
                } else {
                    this->enact(event);
                }
            },
            timed.event);
        shown_.push_back(std::move(timed.event));
    }
}

void OrchardBoard::skip() {
    skipping_ = true;
    play_due();
    skipping_ = false;
    fireworks_.douse();
    timeline_.remove(smothered_);
    for (const Point cell : grid_.cells()) {
        // A vine may be half grown.
        timeline_[actor_at(cell)].sprite = orchard::sprite_of(grid_.at(cell), kinds_);
    }
    drop_selection();
    make_way();
}

ActorId OrchardBoard::place(Point cell, Piece piece) {
    timeline_.remove(actor_at(cell));
    grid_.put(cell, piece);
    // Each starts its idle loop somewhere else, so that neighbours do not move as one.
    actor_at(cell) = piece == gap ? ActorId{}
                                  : timeline_.add({.sprite = orchard::sprite_of(piece, kinds_),
                                                   .position = centre_of(cell),
                                                   .age = random_.below(1000)});
    return actor_at(cell);
}

void OrchardBoard::dismiss(Point cell, const Action& last) {
    if (!skipping_) {
        const ActorId piece = std::exchange(actor_at(cell), {});
        timeline_[piece].layer = layer::popping;
        timeline_.run(piece, seq({last, vanish()}));
    }
    place(cell, gap);
}

void OrchardBoard::say(const std::string& sound, int semitones) {
    const std::int64_t now = timeline_[clock_].age;
    const auto last = last_said_.find(sound);
    if (!skipping_ && (last == last_said_.end() || now - last->second >= echo_ms)) {
        last_said_[sound] = now;
        make_noise(sound, semitones);
    }
}

void OrchardBoard::enact(const Selected& event) {
    const Group& group = event.preview.group;
    show_selection(event.preview);
    stir(group);
    make_noise("fruit/select",
               pitch_of(event.preview.blast == Blast::pop ? group.size() : std::size_t{rainbow_group}));
}

void OrchardBoard::show_selection(const Preview& preview) {
    selection_ = preview;
    show_highlight(preview.group);
    const int count = static_cast<int>(preview.targets.size());
    for (int index = 0; index < count; ++index) {
        targets_.push_back(timeline_.add(
            {.sprite = "fruit/target",
             .position = centre_of(preview.targets[index]),
             .scale = {1.4F, 1.4F},
             .opacity = 0},
            seq({wait(120 * index / count), par({fade_to(1, 60), scale_to(1, 90, Ease::out_quad)})})));
    }
    if (preview.blast != Blast::pop) {
        dim_all_but(preview);
    }
    if (preview.reward) {
        marked_ = preview.group.front();
        mark_ = timeline_.add({.sprite = mark_of(preview.reward->thing),
                               .position = mark_place(marked_),
                               .scale = {},
                               .layer = layer::juice},
                              scale_to(1, 200, Ease::out_back));
    }
}

/// Marks alone do not show a wide blast's shape.
void OrchardBoard::dim_all_but(const Preview& blast) {
    missed_ = grid_.cells();
    std::erase_if(missed_, [&](Point cell) {
        return std::find(blast.group.begin(), blast.group.end(), cell) != blast.group.end() ||
               std::find(blast.targets.begin(), blast.targets.end(), cell) != blast.targets.end();
    });
    timeline_.stop(dimmer_);
    timeline_.run(dimmer_, value_to(missed_faintness, 140));
}

/// At the top left, since the pointer and the coach's hand cover the bottom right.
Vec OrchardBoard::mark_place(Point cell) const {
    return centre_of(cell) - Vec(mark_reach, mark_reach);
}

void OrchardBoard::aim(std::optional<Point> cell) {
    const Group& group = selection_.group;
    if (cell && cell != marked_ && std::find(group.begin(), group.end(), *cell) != group.end()) {
        marked_ = *cell;
        timeline_.run(mark_, move_to(mark_place(marked_), 90, Ease::out_quad));
    }
}

void OrchardBoard::drop_selection() {
    if (std::exchange(selection_, {}).blast != Blast::pop) {
        timeline_.stop(dimmer_);
        timeline_.run(dimmer_, value_to(0, 120));
    }
    timeline_.run(std::exchange(mark_, {}), seq({scale_to(0, 80), vanish()}));
    std::erase_if(targets_, [this](ActorId target) { return !timeline_.has(target); });
    for (const ActorId target : targets_) {
        timeline_.stop(target);
        timeline_.run(target, seq({fade_to(0, 70), vanish()}));
    }
}

void OrchardBoard::enact(const Refused& event) {
    if (!grid_.at(event.cell).is_fixed()) {
        act(Wiggled{event.cell});
        return;
    }
    timeline_.run(actor_at(event.cell), seq({wait(1), shake({3, 0}, 220)}));
    make_noise("fruit/wiggle", -5);
}

void OrchardBoard::enact(const Fell& event) {
    int column = -1;
    for (const Shift& shift : event.shifts) {
        if (grid_.contains(shift.from)) {
            grid_.put(shift.from, gap);
        }
        grid_.put(shift.to, shift.piece);
        fall(shift.from, shift.to, orchard::sprite_of(shift.piece, kinds_), 0,
             std::exchange(column, shift.to.x) != shift.to.x);
    }
}

void OrchardBoard::enact(const Collected& event) {
    const Vec exit = centre_of(event.cell) + Vec(0, cell_size / 2);
    dismiss(event.cell,
            seq({par({move_by({0, -9}, 120, Ease::out_quad), scale_to(1.25F, 120)}),
                 par({move_to(exit, 150, Ease::in_quad), scale_to({0.3F, 0.5F}, 150, Ease::in_quad)})}));
    play_effect(timeline_, "merge", exit, 400, 70);
    say("fruit/basket");
}

void OrchardBoard::enact(const VineGrew& event) {
    const Vec way = event.to - event.from;
    timeline_.run(actor_at(event.from),
                  seq({offset_to(way * -3, 70, Ease::out_quad), offset_to(way * 7, 90, Ease::out_quad),
                       offset_to({}, 220, Ease::in_out_quad)}));
    smothered_ = std::exchange(actor_at(event.to), {});
    timeline_.run(
        smothered_,
        seq({par({shake({2, 1}, vine_growth_ms), scale_to(0.6F, vine_growth_ms, Ease::in_quad)}), vanish()}));
    timeline_.run(place(event.to, Piece::of(Thing::vine)),
                  seq({show("fruit/vine-grow"), offset_to(way * (-cell_size / 2.0F)),
                       offset_to({}, vine_growth_ms, Ease::out_cubic), show("fruit/vine")}));
    timeline_[actor_at(event.to)].sprite.clear();
    say("fruit/vine-grow");
}

void OrchardBoard::enact(const Reshuffled& event) {
    std::vector<Move> moves;
    for (const Shift& shift : event.shifts) {
        grid_.put(shift.to, shift.piece);
        moves.push_back({shift.from, shift.to});
    }
    reshuffle(moves, 0);
}

void OrchardBoard::enact(const FinaleBegan& /*event*/) {
    say("fruit/finale");
    cheer();
}

void OrchardBoard::enact(const Won& /*event*/) {
    cheer();
}

/// The fruit sags, from the top down.
void OrchardBoard::enact(const Lost& /*event*/) {
    for (const Point cell : grid_.cells()) {
        if (grid_.at(cell).falls()) {
            timeline_.run(actor_at(cell), seq({wait(40 * cell.y), squash(0.22F)}));
        }
    }
}

} // namespace fourcade::fruit::orchard
