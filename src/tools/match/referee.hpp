// Plays a match between two engines: each opening twice, with the colours changed.
#pragma once

#include "tools/match/contestant.hpp"
#include "tools/match/standing.hpp"

#include <functional>

namespace fourcade::gomoku::match {

struct Terms {
    std::array<Entrant, 2> entrants;
    int pairs = 0;
    /// The opening with that number, from 0. It may be called from any thread.
    std::function<Match(int)> opening;
    /// How many games are played at once.
    int jobs = 1;
    /// Ends the match early.
    std::optional<SequentialTest> test;
};

/// The standing is the first entrant's. A pair with a forfeit counts for neither, and another is played.
struct Scorecard {
    Standing standing;
    std::array<TimeUsed, 2> time_used;
    std::array<int, 2> forfeits{};
    /// The test's, as it stood when it was first reached.
    std::optional<bool> verdict;
    /// Why the match was broken off, if it was: an engine could not be started, or forfeited five times
    /// running.
    std::string fault;
};

/// Called one at a time.
struct Spectator {
    /// The first entrant is Black in the first game.
    std::function<void(const std::array<Match, 2>& games, const Scorecard& card)> pair_ended;
    std::function<void(const std::string& message)> forfeited;
};

Scorecard play_match(const Terms& terms, const Spectator& spectator);

} // namespace fourcade::gomoku::match
