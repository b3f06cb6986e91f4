#include "games/fruit/view/orchard_signs.hpp"

#include "games/fruit/view/layout.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int spare_move_flight_ms = 300;

/// "SPRING 3" for spring-3. A stage whose id says no such thing goes by its name.
std::string title_of(const Strings& strings, const orchard::Stage& stage) {
    const std::string season(orchard::season_names[stage.season]);
    if (stage.id.starts_with(season + "-")) {
        return strings("fruit.orchard.planks." + season, {{"number", stage.id.substr(season.size() + 1)}});
    }
    const std::string name = "fruit.stage." + stage.id + ".name";
    return strings.has(name) ? strings(name) : stage.id;
}

} // namespace

OrchardSigns::OrchardSigns(Timeline& timeline, Context& context, const orchard::Run& run)
    : timeline_(timeline), random_(context.random), title_(title_of(context.strings, *run.stage)),
      score_(run.score), plank_(timeline.add({}, tug(8))), schedule_(timeline.add({})),
      moves_(timeline, run.moves_left), goals_(timeline, context.random, run),
      stars_(timeline, {0, run.stage->two_stars, run.stage->three_stars}, run.score) {}

void OrchardSigns::promise(const orchard::Preview& preview) {
    goals_.promise(preview.gains);
    stars_.promise(preview.worth);
}

void OrchardSigns::score(Points points, int delay_ms) {
    timeline_.run(schedule_, seq({wait(delay_ms), cue(Moment::scored, static_cast<int>(points))}));
}

void OrchardSigns::spend_move(int moves_left, Point to, int delay_ms) {
    const int flight_ms = std::min(delay_ms, spare_move_flight_ms);
    timeline_.run(schedule_, seq({wait(delay_ms - flight_ms), cue(Moment::move_spent, moves_left)}));
    timeline_.spawn({.position = MovesSign::number_place, .layer = layer::to_goals},
                    seq({wait(delay_ms - flight_ms), show("fruit/star-small"),
                         swoop(MovesSign::number_place, to, random_, flight_ms)}));
}

void OrchardSigns::show_win() {
    moves_.relax();
    stars_.grant(1);
}

void OrchardSigns::hurry() {
    timeline_.finish(schedule_);
    goals_.hurry();
}

bool OrchardSigns::take(const Cue& cue) {
    if (cue.is(Moment::scored)) {
        score_ += cue.detail;
        stars_.show(score_);
    } else if (cue.is(Moment::move_spent)) {
        moves_.show(std::min(moves_.shown(), cue.detail));
    } else {
        return false;
    }
    return true;
}

Json OrchardSigns::describe() const {
    return Json::object({{"moves", moves_.shown()},
                         {"goals", Json::array_of(goals_.shown())},
                         {"score", stars_.shown()},
                         {"stars", stars_.stars_lit()}});
}

void OrchardSigns::draw(Painter& painter) const {
    goals_.draw(painter);
    moves_.draw(painter);
    stars_.draw(painter);
    const Painter::Scope swung = painter.shift(timeline_.between(plank_, painter.blend()).offset);
    draw_name_plank(painter, title_);
}

} // namespace fourcade::fruit
