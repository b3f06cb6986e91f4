#include "games/fruit/view/daily/daily_calendar.hpp"

#include "shell/screens/panel_screen.hpp"

namespace fourcade::fruit {
namespace {

constexpr int weeks = 4;
constexpr int streak_height = 28;
constexpr int days_top = streak_height + 16;
constexpr Size day_pitch{Calendar::size.w / days_a_week, (Calendar::size.h - days_top) / weeks};

} // namespace

Calendar::Calendar(const Diary& diary)
    : today_(diary.today()), first_(today_ - date_of(today_).weekday - (weeks - 1) * days_a_week),
      streak_(diary.streak()) {
    for (Day day = first_; day < first_ + weeks * days_a_week; ++day) {
        scores_.push_back(diary.score_on(day));
    }
}

Json Calendar::describe() const {
    Json played = Json::object();
    for (int at = 0; at < std::ssize(scores_); ++at) {
        if (scores_[at]) {
            played.set(day_name(first_ + at), *scores_[at]);
        }
    }
    return Json::object({{"today", day_name(today_)}, {"streak", streak_}, {"played", played}});
}

void Calendar::draw(Painter& painter, Point corner, std::int64_t age) const {
    draw_streak(painter, {corner.x, corner.y, size.w, streak_height}, age);
    for (int weekday = 0; weekday < days_a_week; ++weekday) {
        painter.label(painter.context().strings("calendar.weekdays." + std::to_string(weekday + 1)),
                      {corner.x + weekday * day_pitch.w, corner.y + days_top - 13, day_pitch.w, 12},
                      {.color = palette::stone3, .align = Align::centre});
    }
    for (int at = 0; at < std::ssize(scores_); ++at) {
        const Point place{at % days_a_week * day_pitch.w, days_top + at / days_a_week * day_pitch.h};
        draw_day(painter, first_ + at, Rect{1, 1, day_pitch.w - 2, day_pitch.h - 2}.moved(corner + place));
    }
}

void Calendar::draw_streak(Painter& painter, Rect row, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    const std::string words =
        strings(streak_ > 0 ? "fruit.daily.streak" : "fruit.daily.no-streak", {{"count", streak_}});
    const int width = std::min(painter.width(words, Font::display), row.w - 24);
    const int left = row.centre().x - (width + 24) / 2;
    painter.sprite(streak_ > 0 ? "fruit/flame" : "fruit/flame-out", Point{left + 8, row.centre().y - 1},
                   {.age = age});
    painter.label(words, {left + 24, row.y, width, row.h}, heading_style);
}

void Calendar::draw_day(Painter& painter, Day day, Rect box) const {
    const Strings& strings = painter.context().strings;
    const std::optional<Points>& score = scores_[day - first_];
    const Painter::Scope faded = painter.fade(day > today_ && !score ? 0.4F : 1);
    if (day == today_) {
        painter.fill(box.grown(1), palette::gold3);
    }
    painter.panel("ui/well", box);
    if (score) {
        painter.fill(box.grown(-1), palette::green1);
    }
    const bool opens_month = date_of(day).day == 1 || day == first_;
    const bool dated = opens_month && painter.width(short_date(strings, day)) <= box.w;
    const std::string brief = date_of(day).day == 1
                                  ? strings("calendar.short.months." + std::to_string(date_of(day).month))
                                  : strings.number(date_of(day).day);
    painter.label(dated ? short_date(strings, day) : brief, {box.x, box.y + 2, box.w, 12},
                  {.font = day == today_ && !opens_month ? Font::bold : Font::regular,
                   .color = day == today_ ? palette::gold4 : (score ? palette::stone5 : palette::stone3),
                   .align = Align::centre});
    for (int star = 0; score && star < std::ssize(daily_star_scores); ++star) {
        painter.sprite(star < daily_stars(*score) ? "fruit/star-small" : "fruit/star-small-empty",
                       Point{box.centre().x + 10 * (star - 1), box.y + 20});
    }
}

} // namespace fourcade::fruit
