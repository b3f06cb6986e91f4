#include "games/fruit/view/orchard/orchard_results.hpp"

#include "games/fruit/view/orchard/goals_sign.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int row_height = 30;
constexpr int tip_height = 46;
constexpr int close_percent = 20;

/// Vines may have spread beyond what the stage began with.
int percent_left(const orchard::Run& run, std::size_t goal) {
    return std::min(100, 100 * run.left[goal] / run.stage->goals[goal].count);
}

std::size_t furthest_goal(const orchard::Run& run) {
    std::size_t furthest = 0;
    for (std::size_t goal = 1; goal < run.stage->goals.size(); ++goal) {
        if (run.left[furthest] == 0 || percent_left(run, goal) > percent_left(run, furthest)) {
            furthest = goal;
        }
    }
    return furthest;
}

void draw_goal(Painter& painter, Rect row, const orchard::Run& run, std::size_t index, float grown) {
    const Strings& strings = painter.context().strings;
    const orchard::Goal goal = run.stage->goals[index];
    const int left = run.left[index];
    const Rect words{row.x + 30, row.y + 2, row.w - 30, 12};
    const Rect bar{words.x, words.bottom() + 2, words.w, 7};
    painter.sprite(goal_icon(*run.stage, goal), {row.x + 12, row.y + 13});
    painter.label(strings("fruit.orchard.tasks." + element_name(goal.thing)), words);
    painter.label(
        left > 0 ? strings("fruit.orchard.short", {{"left", left}}) : strings("fruit.orchard.done"), words,
        {.font = Font::bold, .color = left > 0 ? palette::gold3 : palette::green5, .align = Align::right});
    const int percent_done = left > 0 ? std::min(99, 100 - percent_left(run, index)) : 100;
    const int length = nearest(grown * static_cast<float>(bar.w * percent_done) / 100);
    painter.panel("fruit/sign/bar-empty", bar);
    const Painter::Scope filled = painter.clip({bar.x, bar.y, length, bar.h});
    painter.panel(left > 0 ? "fruit/sign/bar-short" : "fruit/sign/bar-done", bar);
}

void draw_debrief(Painter& painter, Rect area, const orchard::Run& run, std::int64_t age) {
    const Strings& strings = painter.context().strings;
    const Rect inner = area.grown(-8);
    const std::size_t goals = run.stage->goals.size();
    const float grown = std::clamp(static_cast<float>(age - 250) / 500, 0.0F, 1.0F);
    painter.panel("ui/well", area);
    const int room = inner.h - tip_height;
    Rect row{inner.x, inner.y + (room - row_height * static_cast<int>(goals)) / 2, inner.w, row_height};
    for (std::size_t goal = 0; goal < goals; ++goal) {
        draw_goal(painter, row, run, goal, grown);
        row.y += row_height;
    }
    const Rect tip{inner.x, inner.bottom() - tip_height + 6, inner.w, tip_height};
    painter.label(strings("fruit.orchard.tips.heading"), {tip.x, tip.y, tip.w, 12}, sign_caption);
    painter.paragraph(
        strings("fruit.orchard.tips." + element_name(run.stage->goals[furthest_goal(run)].thing)),
        tip.moved({0, 14}), {.color = palette::stone4});
}

Outcome victory(const Strings& strings, const orchard::Run& run) {
    const int stars = run.stars();
    const Points next = stars == 1 ? run.stage->two_stars : run.stage->three_stars;
    return {.heading = strings("fruit.orchard.results.won"),
            .text = strings("fruit.orchard.results.stars-" + std::to_string(stars),
                            {{"points", next - run.score}}),
            .stars = stars,
            .figures = {{strings("fruit.orchard.results.spare"), run.spare_moves()},
                        {strings("fruit.orchard.results.score"), run.score}},
            .again_text = strings("fruit.orchard.results.replay")};
}

Outcome defeat(const Strings& strings, const orchard::Run& run) {
    const orchard::Feats& feats = run.feats;
    Json missing = Json::object();
    for (std::size_t goal = 0; goal < run.stage->goals.size(); ++goal) {
        missing.set(run.stage->name_of(run.stage->goals[goal]), run.left[goal]);
    }
    return {.mood = Outcome::Mood::loss,
            .heading = strings("fruit.orchard.results.lost"),
            .text = strings(was_close(run) ? "fruit.orchard.results.close" : "fruit.orchard.results.far"),
            .figures = {{strings("fruit.orchard.results.specials"),
                         feats.rockets_made + feats.bombs_made + feats.rainbows_made},
                        {strings("fruit.orchard.results.score"), run.score}},
            .again_text = strings("fruit.orchard.results.retry"),
            .aside = [run](Painter& painter, Rect area,
                           std::int64_t age) { draw_debrief(painter, area, run, age); },
            .view = Json::object({{"missing", missing}})};
}

/// With no stage to go on to, the way onward is the map and its missing stars.
void crown(Outcome& outcome, const Strings& strings, const Standing& standing) {
    const int missing = standing.progress.stars_possible() - standing.progress.stars_earned();
    outcome.heading = strings("fruit.orchard.ending.heading");
    outcome.text = strings(missing > 0 ? "fruit.orchard.ending.text" : "fruit.orchard.ending.perfect",
                           {{"count", missing}});
    outcome.onward = standing.map;
    outcome.extra_items.clear();
}

bool has_won_all(const OrchardProgress& progress) {
    return std::ranges::all_of(progress.stages(),
                               [&](const std::string& stage) { return progress.stars(stage) > 0; });
}

} // namespace

bool was_close(const orchard::Run& run) {
    return percent_left(run, furthest_goal(run)) <= close_percent;
}

Outcome orchard_results(const Strings& strings, const orchard::Run& run, const Standing& standing) {
    const bool won = run.outcome == orchard::Outcome::won;
    const std::string next = standing.progress.next(run.stage->id);
    Outcome outcome = won ? victory(strings, run) : defeat(strings, run);
    outcome.extra_items = {standing.map};
    if (!standing.counts) {
        outcome.unranked = strings("fruit.orchard.results.locked");
    } else if (!won && !standing.has_ranked_score) {
        outcome.unranked = strings("fruit.orchard.results.unranked");
    } else if (won && !next.empty()) {
        outcome.onward = {"next", strings("fruit.orchard.results.next"), "ui/icon/play",
                          [go_on = standing.go_on, next] { go_on(next); }};
    } else if (won && has_won_all(standing.progress)) {
        crown(outcome, strings, standing);
    }
    return outcome;
}

} // namespace fourcade::fruit
