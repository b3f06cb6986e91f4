// All that helps an Orchard player along: the stage's lesson, with its easel and the keeper's advice, and the
// hand that points for the lesson and for hints.
#pragma once

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/lesson.hpp"
#include "games/fruit/view/orchard/lesson_easel.hpp"
#include "games/fruit/view/orchard/pointing_hand.hpp"
#include "games/fruit/view/stall/keeper.hpp"

namespace fourcade {
class Strings;
}

namespace fourcade::fruit {

class Coach {
public:
    /// `topic` is empty if there is nothing to teach.
    Coach(Timeline& timeline, const Strings& strings, Keeper& keeper, Locate locate,
          const std::string& topic);

    /// Gives the lesson's advice, if it has any, pointing once the board has settled in `delay_ms`.
    bool advise(const orchard::Run& run, int delay_ms = 0);
    /// The hand stays with a selection that it asked for, until that is played.
    void follow(const orchard::Preview& selection);
    /// Takes note of a move. If that completes the lesson, the keeper draws its moral.
    void review(const orchard::Events& events);
    void hint_at(Point cell);
    void stand_back();

    const std::optional<Point>& pointed_cell() const { return pointed_; }
    bool is_teaching() const { return lesson_ && !lesson_->is_learnt(); }
    Json describe() const;

    void draw_easel(Painter& painter) const { easel_.draw(painter); }
    void draw_hand(Painter& painter) const { hand_.draw(painter); }

private:
    void point_at(Point cell, int delay_ms);

    const Strings& strings_;
    Keeper& keeper_;
    Locate locate_;
    std::optional<Lesson> lesson_;
    Easel easel_;
    PointingHand hand_;
    std::optional<Point> pointed_;
};

} // namespace fourcade::fruit
