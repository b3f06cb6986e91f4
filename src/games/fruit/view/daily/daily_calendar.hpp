#pragma once

#include "games/fruit/view/daily/daily_diary.hpp"

namespace fourcade::fruit {

/// This week and the three before it, with the stars of each day that was played, under the streak.
class Calendar {
public:
    static constexpr Size size{266, 172};

    explicit Calendar(const Diary& diary);

    Day today() const { return today_; }
    /// For scripts.
    Json describe() const;
    void draw(Painter& painter, Point corner, std::int64_t age) const;

private:
    void draw_streak(Painter& painter, Rect row, std::int64_t age) const;
    void draw_day(Painter& painter, Day day, Rect box) const;

    Day today_;
    /// A Monday.
    Day first_;
    int streak_;
    /// From the first day on.
    std::vector<std::optional<Points>> scores_;
};

} // namespace fourcade::fruit
