#include "games/fruit/view/orchard/coach.hpp"

#include "content/strings.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

/// Advice stays until it is acted on, within reason.
constexpr int advice_ms = 60000;
constexpr int moral_ms = 6000;

} // namespace

Coach::Coach(Timeline& timeline, const Strings& strings, Keeper& keeper, Locate locate,
             const std::string& topic)
    : strings_(strings), keeper_(keeper), locate_(std::move(locate)), easel_(timeline, topic),
      hand_(timeline) {
    if (!topic.empty()) {
        lesson_.emplace(topic);
    }
}

bool Coach::advise(const orchard::Run& run, int delay_ms) {
    stand_back();
    const std::optional<Lesson::Advice> advice = lesson_ ? lesson_->advice(run) : std::nullopt;
    if (!advice) {
        return false;
    }
    keeper_.say(strings_.live(advice->words), advice_ms);
    if (advice->cell) {
        point_at(*advice->cell, delay_ms);
    }
    return true;
}

void Coach::follow(const orchard::Preview& selection) {
    const Group& group = selection.group;
    if (pointed_ && std::find(group.begin(), group.end(), *pointed_) != group.end()) {
        point_at(group.front(), 0);
    } else {
        stand_back();
    }
}

void Coach::review(const orchard::Events& events) {
    stand_back();
    if (!lesson_ || lesson_->is_learnt()) {
        return;
    }
    lesson_->watch(events);
    if (lesson_->is_learnt()) {
        easel_.put_away();
        keeper_.say(strings_.live("fruit.lesson." + lesson_->topic() + ".learnt"), moral_ms);
    }
}

void Coach::hint_at(Point cell) {
    point_at(cell, 0);
}

void Coach::point_at(Point cell, int delay_ms) {
    pointed_ = cell;
    hand_.point_at(locate_(cell), delay_ms);
}

void Coach::stand_back() {
    pointed_.reset();
    hand_.withdraw();
}

Json Coach::describe() const {
    return Json::object({{"lesson", lesson_ && is_teaching() ? Json(lesson_->topic()) : Json()},
                         {"hand", pointed_ ? Json::array({pointed_->x, pointed_->y}) : Json()}});
}

} // namespace fourcade::fruit
