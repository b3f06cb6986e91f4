#include "shell/screens/ratings_page.hpp"

#include "content/problems.hpp"
#include "core/json.hpp"
#include "shell/ranking_table.hpp"
#include "shell/rating_graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fourcade {
namespace {

constexpr int rows_a_page = 5;
constexpr int games_charted = 30;
constexpr int caption_height = 2 * line_height(Font::regular);
constexpr std::array verdict_names{"loss", "draw", "win"};

std::string row_id(int index) {
    return "player/" + std::to_string(index);
}

bool is_profile(const Rating& rating) {
    return rating.profile.id != 0;
}

/// A short table is filled up with the landmarks nearest to `points`, so that there is somebody to pass.
void add_company(std::vector<Rating>& ratings, std::vector<Landmark> landmarks, int points) {
    std::ranges::stable_sort(
        landmarks, {}, [points](const Landmark& landmark) { return std::abs(landmark.rating - points); });
    for (const Landmark& landmark : landmarks) {
        if (std::ssize(ratings) < rows_a_page) {
            ratings.push_back({.profile = {.name = landmark.name}, .latest = {.after = landmark.rating}});
        }
    }
    std::ranges::stable_sort(ratings, std::greater(), &Rating::points);
}

} // namespace

RatingsPage::RatingsPage(const Arcade& arcade, const Game& game, Rect area)
    : store_(arcade.store), game_(game.id), area_(area), ratings_(store_.ratings(game.id)),
      pager_(rows_a_page) {
    if (ratings_.empty()) {
        return;
    }
    if (game.landmarks) {
        arcade.context.problems.attempt([&] { landmarks_ = game.landmarks(arcade.context); });
    }
    for (const Rating& rating : ratings_) {
        if (rating.profile.id == store_.profile().id) {
            own_ = rating;
        }
    }
    const Rating first = own_.value_or(ratings_.front());
    add_company(ratings_, landmarks_, first.points());
    const auto is_first = [&first](const Rating& rating) { return rating.profile.id == first.profile.id; };
    chart(static_cast<int>(std::ranges::find_if(ratings_, is_first) - ratings_.begin()));
    pager_.set_count(static_cast<int>(ratings_.size()));
    pager_.turn_to_item(charted_);
}

std::string RatingsPage::own_remark(const Strings& strings, const Rating& own) const {
    const auto is_higher = [&own](const Rating& rating) { return rating.points() > own.points(); };
    const auto next = std::find_if(ratings_.rbegin(), ratings_.rend(), is_higher);
    if (std::ranges::count_if(ratings_, is_profile) == 1 && next != ratings_.rend()) {
        return strings("ratings.next",
                       {{"name", next->profile.name}, {"count", next->points() - own.points()}});
    }
    return strings("ratings.own-place", {{"place", own.place}});
}

std::span<const Rating> RatingsPage::shown() const {
    return std::span(ratings_).subspan(pager_.first(), pager_.end() - pager_.first());
}

Rect RatingsPage::table() const {
    constexpr int height = (rows_a_page + 1) * ranking_row_height;
    return {area_.x, area_.bottom() - height, area_.w, height};
}

Rect RatingsPage::row_rect(int index) const {
    return {area_.x, table().y + (index - pager_.first() + 1) * ranking_row_height, area_.w,
            ranking_row_height};
}

void RatingsPage::chart(int index) {
    charted_ = index;
    results_ = store_.rated_results(game_, ratings_[index].profile.id, games_charted);
}

void RatingsPage::lay_out(Widgets& widgets) const {
    for (int index = pager_.first(); index < pager_.end(); ++index) {
        if (!is_profile(ratings_[index])) {
            continue;
        }
        widgets.push_back({.id = row_id(index),
                           .rect = row_rect(index),
                           .text = ratings_[index].profile.name,
                           .look = Look::custom});
    }
}

void RatingsPage::follow(std::string_view focused_id) {
    int wanted = charted_ >= pager_.first() && charted_ < pager_.end() ? charted_ : pager_.first();
    for (int index = pager_.first(); index < pager_.end(); ++index) {
        wanted = focused_id == row_id(index) ? index : wanted;
    }
    if (wanted != charted_) {
        chart(wanted);
    }
}

void RatingsPage::draw_caption(Painter& painter, Rect line) const {
    const Strings& strings = painter.context().strings;
    const Rating& rating = ratings_[charted_];
    const RatedResult& latest = results_.back();
    constexpr int face_room = 27;
    const Rect left{line.x + face_room, line.y, line.w / 2 - face_room, line.h / 2};
    const Rect right{left.right() + 6, line.y, line.w / 2 - 10, line.h / 2};
    painter.sprite("ui/avatar/" + rating.profile.avatar, Point{line.x + 11, line.centre().y});
    painter.label(rating.profile.name, left, {.font = Font::bold});
    painter.label(strings(std::ssize(results_) < rating.games() ? "ratings.latest-games" : "ratings.games",
                          {{"count", results_.size()}}),
                  left.moved({0, left.h}), {.color = palette::stone4});
    painter.label(
        strings(std::string("ratings.last.") + verdict_names.at(static_cast<std::size_t>(latest.verdict)),
                {{"change", fmt::format("{:+}", latest.after - latest.before)}}),
        right, {.font = Font::bold, .color = color_of(latest.verdict), .align = Align::right});
    painter.label(strings("ratings.against", {{"rival", latest.opponent}}), right.moved({0, right.h}),
                  {.color = palette::stone4, .align = Align::right});
}

void RatingsPage::draw(Painter& painter, std::string_view focused_id, float arrival, std::int64_t age) const {
    // Another copy of the program may have deleted the profile since the ratings were read.
    if (!results_.empty()) {
        const int top = area_.y + caption_height + 5;
        draw_caption(painter, {area_.x, area_.y, area_.w, caption_height});
        draw_rating_graph(painter, {area_.x, top, area_.w, table().y - top - 1}, results_, landmarks_,
                          arrival);
    }
    for (int index = pager_.end(); index < pager_.first() + rows_a_page; ++index) {
        painter.panel("ui/row", row_rect(index), {.opacity = 0.35F});
    }
    draw_ratings(painter, table(), shown(), ratings_[charted_].profile.id, age);
    if (focused_id == row_id(charted_)) {
        painter.panel("ui/focus", row_rect(charted_).grown(2), {.age = age});
    }
}

Json RatingsPage::view() const {
    const Json rows = Json::array_of(shown(), [](const Rating& rating) {
        return Json::object({{"place", rating.place},
                             {"player", rating.profile.name},
                             {"rating", rating.points()},
                             {"landmark", !is_profile(rating)},
                             {"wins", rating.wins},
                             {"losses", rating.losses},
                             {"draws", rating.draws}});
    });
    return Json::object(
        {{"game", game_},
         {"rows", rows},
         {"own_place", own_ ? Json(own_->place) : Json()},
         {"graph", Json::array_of(results_, [](const RatedResult& result) { return Json(result.after); })}});
}

} // namespace fourcade
