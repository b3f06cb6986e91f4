// The score of a match and how sure it is. The two games of an opening tend to go to the same colour, so the
// pair is the unit of chance.
#pragma once

#include "games/gomoku/rules/match.hpp"

namespace fourcade::gomoku::match {

enum class Outcome { loss, draw, win };

/// Of a game that is over.
Outcome outcome_for(Side side, const Match& game);

/// The gap in rating at which that share of the points is expected.
double elo_of(double score);

class Standing {
public:
    void add(std::array<Outcome, 2> pair);

    int count(Outcome outcome) const { return games_[static_cast<int>(outcome)]; }
    int games() const { return games_[0] + games_[1] + games_[2]; }
    /// From 0 to 1; a draw is half a win.
    double score() const;
    /// The true score is within this of score(), 95 times in 100.
    double margin() const;
    /// The logarithm of how much likelier the results are if the gap in rating is `high` than if it is `low`.
    double evidence(double low, double high) const;

private:
    double variance() const;

    std::array<int, 3> games_{};
    /// By half points won.
    std::array<int, 5> pairs_{};
};

/// A sequential test between two gaps in rating, wrong at most 5 times in 100 for either.
struct SequentialTest {
    double low = 0;
    double high = 0;

    /// The logarithm of 19.
    static constexpr double enough = 2.9444;

    /// Whether the gap is `high`; nothing while more games are needed.
    std::optional<bool> verdict(const Standing& standing) const;
};

} // namespace fourcade::gomoku::match
