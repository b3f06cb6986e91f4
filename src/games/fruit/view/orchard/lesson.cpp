#include "games/fruit/view/orchard/lesson.hpp"

#include "games/fruit/view/orchard/goals_sign.hpp"

#include <algorithm>
#include <numeric>

namespace fourcade::fruit {
namespace {

using namespace orchard;

constexpr int moves_of_patience = 5;

std::string_view special_name(Thing thing) {
    switch (thing) {
    case Thing::rocket_row:
    case Thing::rocket_column: return "rocket";
    case Thing::bomb: return "bomb";
    case Thing::rainbow: return "rainbow";
    default: return "";
    }
}

std::string_view special_name(Blast blast) {
    switch (blast) {
    case Blast::row:
    case Blast::column: return "rocket";
    case Blast::bomb: return "bomb";
    case Blast::rainbow: return "rainbow";
    default: return "";
    }
}

} // namespace

Lesson::Lesson(std::string topic) : topic_(std::move(topic)), times_wanted_(topic_ == "pop" ? 2 : 1) {}

std::optional<Lesson::Advice> Lesson::advice(const Run& run) const {
    if (is_learnt() || run.is_over()) {
        return std::nullopt;
    }
    const std::string keys = "fruit.lesson." + topic_;
    if (const std::optional<Point> special = special_to_fire(run)) {
        return Advice{keys + ".fire", special};
    }
    if (moves_watched_ >= moves_of_patience) {
        return std::nullopt;
    }
    const std::optional<Point> example = best_example(run);
    const char* const urging = topic_ == "pop" && moves_watched_ > 0 ? ".more" : ".try";
    return Advice{keys + (example ? urging : ".seek"), example};
}

void Lesson::watch(const orchard::Events& events) {
    ++moves_watched_;
    if (std::any_of(events.begin(), events.end(), [&](const auto& event) { return is_shown_by(event); })) {
        --times_wanted_;
    }
}

bool Lesson::is_shown_by(const orchard::Event& event) const {
    if (const auto* fired = std::get_if<Fired>(&event)) {
        return special_name(fired->blast) == topic_;
    }
    if (const auto* hit = std::get_if<Hit>(&event)) {
        return element_name(hit->before.thing) == topic_;
    }
    if (std::holds_alternative<Combined>(event)) {
        return topic_ == "combine";
    }
    return (topic_ == "pop" && std::holds_alternative<orchard::Popped>(event)) ||
           (topic_ == "basket" && std::holds_alternative<Collected>(event));
}

bool Lesson::is_shown_by(const Run& run, const Preview& move) const {
    if (topic_ == "pop") {
        return move.blast == Blast::pop;
    }
    if (topic_ == "combine") {
        return move.blast != Blast::pop && move.group.size() > 1;
    }
    if (topic_ == "basket") {
        return std::any_of(move.group.begin(), move.group.end(),
                           [&](Point cell) { return run.grid.is_under_basket(cell); });
    }
    return (move.reward && special_name(move.reward->thing) == topic_) ||
           std::any_of(move.targets.begin(), move.targets.end(),
                       [&](Point cell) { return element_name(run.grid.at(cell).thing) == topic_; });
}

std::optional<Point> Lesson::best_example(const Run& run) const {
    std::optional<Point> best;
    std::pair<int, Points> best_merit;
    for (const Group& group : playable_groups(run.grid)) {
        const Point cell = group[group.size() / 2];
        const std::optional<Preview> move = preview(run, cell);
        if (!move || !is_shown_by(run, *move)) {
            continue;
        }
        const std::pair merit{std::accumulate(move->gains.begin(), move->gains.end(), 0), move->worth};
        if (merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
    }
    return best;
}

std::optional<Point> Lesson::special_to_fire(const Run& run) const {
    for (const Point cell : run.grid.cells()) {
        if (special_name(run.grid.at(cell).thing) == topic_ && group_at(run.grid, cell).size() == 1) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace fourcade::fruit
