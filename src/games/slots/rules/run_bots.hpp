// Players of a run, for simulations (see docs/slots-balance.md). A bot is given only the Situation and has
// random numbers of its own, so it cannot know a stop or an offer to come.
#pragma once

#include "games/slots/rules/bots.hpp"
#include "games/slots/rules/run.hpp"
#include "games/slots/rules/run_outlook.hpp"

namespace fourcade::slots {

class RunBot {
public:
    RunBot(Bot kind, Random whim) : kind_(kind), whim_(whim) {}

    /// One or more commands, each legal after those before it. The run must not be over. Once it is won, a
    /// bot retires.
    std::vector<Command> choose(const Situation& now);

private:
    std::vector<Command> plan(const Situation& now);
    std::vector<Command> plan_shopping(const Situation& now);

    Bot kind_;
    Random whim_;
    /// The planner surveys each round once.
    Outlook outlook_;
    int surveyed_round_ = 0;
    /// The round and the restocks of the last shelves on which it wanted no charm or line.
    std::pair<int, int> passed_over_;
};

/// Until it is over.
void play_out(Run& run, RunBot bot);

} // namespace fourcade::slots
