#include "games/fruit/view/orchard/orchard_signs.hpp"

namespace fourcade::fruit {
namespace {

/// Points count once their number has flown to the sign.
constexpr int score_lag_ms = 380;

/// "SPRING 3" for spring-3. A stage whose id says no such thing goes by its name.
LiveText title_of(const Strings& strings, const orchard::Stage& stage) {
    const std::string season(orchard::season_names[stage.season]);
    if (stage.id.starts_with(season + "-")) {
        return strings.live("fruit.orchard.planks." + season,
                            {{"number", stage.id.substr(season.size() + 1)}});
    }
    const std::string name = "fruit.stage." + stage.id + ".name";
    return strings.has(name) ? strings.live(name) : stage.id;
}

} // namespace

OrchardSigns::OrchardSigns(Timeline& timeline, Context& context, const orchard::Run& run, Locate locate)
    : timeline_(timeline), locate_(std::move(locate)), title_(title_of(context.strings, *run.stage)),
      score_(run.score), plank_(timeline.add({}, tug(8))), schedule_(timeline.add({})),
      moves_(timeline, run.moves_left), goals_(timeline, context.random, run),
      stars_(timeline, {0, run.stage->two_stars, run.stage->three_stars}, run.score) {}

void OrchardSigns::promise(const orchard::Preview& preview) {
    goals_.promise(preview.gains);
    stars_.promise(preview.worth);
}

void OrchardSigns::witness(const orchard::Event& event) {
    if (const auto* hit = std::get_if<orchard::Hit>(&event)) {
        credit(hit->points, hit->progress, hit->cell);
    } else if (const auto* basket = std::get_if<orchard::Collected>(&event)) {
        credit(basket->points, basket->progress, basket->cell);
    } else if (const auto* vine = std::get_if<orchard::VineGrew>(&event)) {
        credit(0, vine->progress, vine->to);
    } else if (const auto* spare = std::get_if<orchard::SpareMove>(&event)) {
        credit(spare->points, std::nullopt, spare->cell);
        moves_.show(spare->moves_left);
    } else if (std::holds_alternative<orchard::FinaleBegan>(event)) {
        moves_.relax();
        stars_.grant(1);
    } else if (std::holds_alternative<orchard::Lost>(event)) {
        goals_.point_out_missing();
    }
}

void OrchardSigns::credit(Points points, const std::optional<orchard::Progress>& progress, Point cell) {
    timeline_.run(schedule_, seq({wait(score_lag_ms), cue(Moment::scored, static_cast<int>(points))}));
    if (progress) {
        goals_.send(*progress, locate_(cell));
    }
}

void OrchardSigns::hurry() {
    timeline_.finish(schedule_);
    goals_.hurry();
}

bool OrchardSigns::take(const Cue& cue) {
    if (!cue.is(Moment::scored)) {
        return false;
    }
    score_ += cue.detail;
    stars_.show(score_);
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
    draw_name_plank(painter, title_());
}

} // namespace fourcade::fruit
