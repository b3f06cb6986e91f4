#include "games/gomoku/engine/judgement.hpp"

#include "games/gomoku/engine/rule_of_thumb.hpp"

namespace fourcade::gomoku::engine {

namespace {

constexpr int most_score = 4000;
/// By rule of thumb: what having the move is worth, and more so with a point of each force to play on.
constexpr int tempo_value = 20;
constexpr std::array<std::pair<Force, int>, 4> initiative_values{
    {{Force::three, 50}, {Force::double_three, 250}, {Force::four, 20}, {Force::four_three, 150}}};

} // namespace

Judgement::Judgement(const Position& position, const Manner& manner)
    : position_(position), uses_network_(manner.uses_network), aggression_(manner.aggression),
      hero_(position.mover()),
      evaluator_(manner.network != nullptr ? *manner.network : Network::shipped(position.rule()), position,
                 manner.kernels != nullptr ? *manner.kernels : fastest_kernels()) {
    if (!uses_network_) {
        note_lead();
        note_lead();
    }
}

void Judgement::note_lead() {
    blacks_leads_.push_back(worth(position_, Side::black) - worth(position_, Side::white));
}

int Judgement::score_by_thumb() const {
    // The mean over the last two positions, since each move swings the lead its own way.
    const int blacks = (blacks_leads_.back() + blacks_leads_[blacks_leads_.size() - 2]) / 2;
    int score = (position_.mover() == Side::black ? blacks : -blacks) + tempo_value;
    for (const auto& [force, value] : initiative_values) {
        score += position_.count(position_.mover(), force) > 0 ? value : 0;
    }
    return score;
}

Appraisal Judgement::appraise() {
    const Side mover = position_.mover();
    Appraisal appraisal = uses_network_ ? evaluator_.appraise(mover) : Appraisal{mover, score_by_thumb(), {}};
    const int zeal = aggression_ == 100 ? 0 : worth(position_, hero_) * (aggression_ - 100) / 100;
    appraisal.score = std::clamp(appraisal.score + (mover == hero_ ? zeal : -zeal), -most_score, most_score);
    return appraisal;
}

void Judgement::rate(const Appraisal& appraisal, const CellSet& among, Ratings& ratings) const {
    if (uses_network_) {
        evaluator_.rate(appraisal, among, ratings);
        return;
    }
    ratings.count = 0;
    for (const Cell cell : among) {
        ratings.cells[ratings.count] = cell;
        // A move with twice the promise is taken to be eight times as likely.
        ratings.values[ratings.count++] = 3 * doublings(promise_of(position_, cell) + 1);
    }
}

} // namespace fourcade::gomoku::engine
