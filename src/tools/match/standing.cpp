#include "tools/match/standing.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::gomoku::match {

namespace {

constexpr double tenfold_odds_in_elo = 400;
constexpr double errors_for_95_percent = 1.96;
/// One imagined pair, spread over every result, keeps a few equal results from looking certain.
constexpr double imagined = 0.2;

double score_at(double elo) {
    return 1 / (1 + std::pow(10, -elo / tenfold_odds_in_elo));
}

} // namespace

Outcome outcome_for(Side side, const Match& game) {
    if (!game.winner()) {
        return Outcome::draw;
    }
    return game.winner() == side ? Outcome::win : Outcome::loss;
}

double elo_of(double score) {
    const double kept = std::clamp(score, 0.001, 0.999);
    return tenfold_odds_in_elo * std::log10(kept / (1 - kept));
}

void Standing::add(std::array<Outcome, 2> pair) {
    for (const Outcome outcome : pair) {
        ++games_[static_cast<int>(outcome)];
    }
    ++pairs_[static_cast<int>(pair[0]) + static_cast<int>(pair[1])];
}

double Standing::score() const {
    return games() == 0 ? 0.5 : (count(Outcome::win) + count(Outcome::draw) / 2.0) / games();
}

/// Of the score.
double Standing::variance() const {
    double squares = 0;
    double weight = 0;
    for (int halves = 0; halves < static_cast<int>(pairs_.size()); ++halves) {
        squares += (pairs_[halves] + imagined) * std::pow(halves / 4.0 - score(), 2);
        weight += pairs_[halves] + imagined;
    }
    return squares / weight / std::max(games() / 2, 1);
}

double Standing::margin() const {
    return errors_for_95_percent * std::sqrt(variance());
}

double Standing::evidence(double low, double high) const {
    const double gap = score_at(high) - score_at(low);
    return gap * (2 * score() - score_at(low) - score_at(high)) / (2 * variance());
}

std::optional<bool> SequentialTest::verdict(const Standing& standing) const {
    const double evidence = standing.evidence(low, high);
    return std::abs(evidence) >= enough ? std::optional(evidence > 0) : std::nullopt;
}

} // namespace fourcade::gomoku::match
