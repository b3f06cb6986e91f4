// Acts out a collected spin: each step in turn, then the total, which flies to the quota's bar. The rules
// have banked it already; this only brings the machine up to date.
#pragma once

#include "games/slots/rules/run.hpp"
#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/chips.hpp"

#include <functional>

namespace fourcade {
struct Context;
struct Settings;
} // namespace fourcade

namespace fourcade::slots {

class RunMachine;
enum class Cheer : std::uint8_t;

/// From step `index` of `count` to the next. It shrinks as the count goes on, and in a long one.
int step_gap_ms(int index, int count, bool quick);

class CountOut {
public:
    /// The machine must outlive it.
    CountOut(Context& context, Timeline& timeline, RunMachine& machine);

    /// The machine must be showing the landing that was collected.
    void start(Collected collected, const Settings& settings);
    /// Call it once a step. Returns the cheer, in the step in which the total comes up.
    std::optional<Cheer> update(int ms);
    /// Banks the total at once.
    void cut_short();

    /// False once the total is in the bar.
    bool running() const { return beat_ != Beat::done; }
    Status remark() const { return remark_ ? remark_() : Status{}; }
    /// The line whose turn it is, and the numbers in the air.
    void draw(Painter& painter) const;

private:
    enum class Beat : std::uint8_t { steps, flight, done };

    const Match* match_of(int step) const;
    void play_step();
    void take_gain(const PayStep& step);
    void pop_up(const PayStep& step, Point at);
    Cheer play_total();
    void bank();
    void remark_on_payout();

    Context& context_;
    Timeline& timeline_;
    RunMachine& machine_;
    Collected collected_;
    bool quick_ = false;
    Cells lit_;
    Beat beat_ = Beat::done;
    int steps_played_ = 0;
    /// Since the last step or the total, and from then until what follows.
    int elapsed_ms_ = 0;
    int due_ms_ = 0;
    std::function<Status()> remark_;
    Chips chips_;
};

} // namespace fourcade::slots
