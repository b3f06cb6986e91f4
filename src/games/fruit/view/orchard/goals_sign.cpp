#include "games/fruit/view/orchard/goals_sign.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/moves_sign.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

using orchard::Thing;

constexpr Rect heading{MovesSign::face.x, MovesSign::face.bottom() + 8, MovesSign::face.w, 22};
constexpr int row_height = 25;
constexpr int icon_width = 26;
constexpr int rise_ms = 170;
constexpr int flight_ms = 380;
/// What is won together sets off in a stream, so that each can be seen to land.
constexpr int stream_gap_ms = 28;
constexpr int longest_stream = 12;

Rect row_place(std::size_t index) {
    return {heading.x + 9, heading.bottom() + row_height * static_cast<int>(index), heading.w - 20,
            row_height - 1};
}

Point icon_place(std::size_t index) {
    return {row_place(index).x + 11, row_place(index).centre().y};
}

} // namespace

std::string element_name(Thing thing) {
    switch (thing) {
    case Thing::crate: return "crate";
    case Thing::ice: return "ice";
    case Thing::vine: return "vine";
    case Thing::basket: return "basket";
    default: return "fruit";
    }
}

std::string goal_icon(const orchard::Stage& stage, orchard::Goal goal) {
    return "fruit/goal/" + (goal.thing == Thing::fruit ? stage.kinds[goal.kind] : element_name(goal.thing));
}

GoalsSign::GoalsSign(Timeline& timeline, Random& random, const orchard::Run& run)
    : timeline_(timeline), random_(random), sign_(timeline.add({}, tug(8))) {
    for (const orchard::Goal goal : run.stage->goals) {
        const int left = run.left[rows_.size()];
        const Action bow = seq({wait(500 + 160 * static_cast<int>(rows_.size())),
                                scale_to(1.6F, 110, Ease::out_quad), scale_to(1, 240, Ease::out_bounce)});
        rows_.push_back({.icon = goal_icon(*run.stage, goal),
                         .verb_key = "fruit.orchard.verbs." + element_name(goal.thing),
                         .actor = timeline.add({.value = static_cast<double>(left)}, bow),
                         .left = left});
    }
}

void GoalsSign::send(orchard::Progress progress, Point from) {
    Row& row = rows_[progress.goal];
    const int change = progress.left - std::exchange(row.left, progress.left);
    if (change > 0) {
        timeline_.run(row.actor, seq({value_by(change), shake({3, 0}, 300)}));
        return;
    }
    ticks_ = timeline_.on_layer(layer::to_goals).empty() ? 0 : std::min(ticks_ + 1, longest_stream);
    const int hover_ms = rise_ms + stream_gap_ms * ticks_;
    const Point top = from - Point{0, 12};
    timeline_.spawn({.position = from, .layer = layer::to_goals},
                    seq({show(row.icon), move_to(top, hover_ms, Ease::out_cubic),
                         swoop(top, icon_place(progress.goal), random_, flight_ms)}));
    const int landing_ms = hover_ms + flight_ms;
    const bool done = progress.left == 0;
    timeline_.run(row.actor, seq({wait(landing_ms), value_by(change), scale_to(done ? 1.8F : 1.35F),
                                  done ? sound("fruit/goal-done") : sound("fruit/goal-tick", ticks_),
                                  scale_to(1, 180, Ease::out_quad)}));
    if (done) {
        timeline_.spawn({.position = icon_place(progress.goal), .layer = layer::to_goals},
                        seq({wait(landing_ms), frames("fruit/effect/spark", 280)}));
        timeline_.run(sign_, seq({wait(landing_ms), tug(3)}));
    }
}

void GoalsSign::point_out_missing() {
    for (const Row& row : rows_) {
        if (row.left > 0) {
            timeline_.run(row.actor, shake({4, 0}, 700));
        }
    }
}

void GoalsSign::hurry() {
    timeline_.remove_layer(layer::to_goals);
    for (const Row& row : rows_) {
        timeline_.finish(row.actor);
    }
}

int GoalsSign::shown(const Row& row) const {
    return nearest(static_cast<float>(timeline_[row.actor].value));
}

std::vector<int> GoalsSign::shown() const {
    std::vector<int> counts(rows_.size());
    std::transform(rows_.begin(), rows_.end(), counts.begin(), [&](const Row& row) { return shown(row); });
    return counts;
}

void GoalsSign::draw(Painter& painter) const {
    const Painter::Scope swung = painter.shift(timeline_.between(sign_, painter.blend()).offset);
    hang(painter, "fruit/sign/goals-" + std::to_string(rows_.size()), heading);
    painter.label(painter.context().strings("fruit.orchard.goals", {{"count", rows_.size()}}),
                  line_of(heading, 8), sign_caption);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        draw_row(painter, index);
    }
}

void GoalsSign::draw_row(Painter& painter, std::size_t index) const {
    const Strings& strings = painter.context().strings;
    const Row& row = rows_[index];
    const Actor icon = timeline_.between(row.actor, painter.blend());
    const Rect place = row_place(index);
    const int left = shown(row);
    const Rect words{place.x + icon_width, place.y, place.w - icon_width, place.h};
    painter.label(strings(left > 0 ? row.verb_key : "fruit.orchard.done"), words,
                  {.color = left > 0 ? palette::wood5 : palette::green5});
    if (left > 0) {
        painter.label(strings.number(left), place.moved(icon.offset.rounded()), golden(Align::right));
    } else {
        painter.sprite("fruit/goal/done", {place.right() - 8, place.centre().y}, {.scale = icon.scale});
    }
    painter.sprite(row.icon, icon.offset + icon_place(index), {.scale = icon.scale});
    if (index < gains_.size() && gains_[index] > 0) {
        draw_tag(painter, strings("fruit.orchard.gain", {{"gain", gains_[index]}}),
                 {heading.right() + 5, place.centre().y});
    }
}

} // namespace fourcade::fruit
