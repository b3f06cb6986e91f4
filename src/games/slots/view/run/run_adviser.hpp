// What a run tells its player in the status bar: a remark on the turn, a newcomer's tip in its place, or
// for a moment a notice in place of both.
#pragma once

#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/run_tips.hpp"

namespace fourcade::slots {

class RunAdviser {
public:
    RunAdviser(Timeline& timeline, Store& store);

    /// For a turn that is beginning.
    void offer_tip(const Situation& now, const Forecast& forecast, const Strings& strings);
    void drop_tip() { tip_.reset(); }
    /// The player has done it, so its tip need not come again.
    void learn(Lesson lesson);
    /// Null if there is none, or a notice has its place.
    const Tip* tip() const;

    void give_notice(Status notice);
    void drop_notice() { notice_left_ms_ = 0; }
    /// Call it once a step. The remark waits while a notice has the bar.
    void update(int ms, Status remark);

    StatusBar bar;

private:
    RunTips tips_;
    std::optional<Tip> tip_;
    int notice_left_ms_ = 0;
};

} // namespace fourcade::slots
