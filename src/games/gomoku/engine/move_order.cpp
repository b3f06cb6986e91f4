#include "games/gomoku/engine/move_order.hpp"

#include "games/gomoku/engine/tuning.hpp"

namespace fourcade::gomoku::engine {

namespace {

constexpr int cell_bits = 9;
static_assert(cell_count <= 1 << cell_bits);
constexpr int most_merit = 1 << 13;
/// Of the likeliest move's share, in the sum of all moves' shares.
constexpr int share_bits = 16;

/// Moves further behind the likeliest than this are seldom asked for, and have too little share to count.
constexpr int unlikely = 8 * rating_a_doubling;

constexpr Cell cell_in(std::int32_t ranked) {
    return ranked & ((1 << cell_bits) - 1);
}

/// 2 to the power of share_bits, halved for each doubling that a move is behind.
constexpr unsigned share_of(unsigned behind) {
    constexpr unsigned step = (1U << share_bits) / (2 * rating_a_doubling);
    return (2 * rating_a_doubling - behind % rating_a_doubling) * step >> (behind / rating_a_doubling);
}

} // namespace

History::History() {
    killers_.fill(no_cell);
    counters_[0].fill(no_cell);
    counters_[1].fill(no_cell);
}

void History::reward(Occasion occasion, Cell move, std::span<const Cell> tried, int depth) {
    const int side = static_cast<int>(occasion.mover);
    const int gain = std::min(depth * tuning::history_gain / 4, most_merit / 2);
    const auto pull = [&](Cell cell, int towards) {
        merits_[side][cell] += (towards - merits_[side][cell]) * gain / most_merit;
        ratings_[side][cell] = merits_[side][cell] * tuning::history_rating / most_merit;
    };
    pull(move, most_merit);
    for (const Cell cell : tried) {
        pull(cell, -most_merit);
    }
    killers_[occasion.ply] = move;
    counters_[side][occasion.previous + 1] = move;
}

MoveOrder::MoveOrder(const Judgement& judgement, const Appraisal& appraisal, const History& history,
                     Occasion occasion, const CellSet& points, Cell favourite) {
    Ratings ratings;
    judgement.rate(appraisal, points, ratings);
    auto& [count, cells, values] = ratings;
    const Cell killer = history.killer(occasion);
    const Cell counter = history.counter(occasion);
    for (int place = 0; place < count; ++place) {
        values[place] += history.rating(occasion.mover, cells[place]);
    }
    int best = INT32_MIN;
    for (int place = 0; place < count; ++place) {
        const Cell cell = cells[place];
        const int rating = values[place] + (cell == killer ? tuning::killer_rating : 0) +
                           (cell == counter ? tuning::counter_rating : 0);
        ranked_[place] = rating * (1 << cell_bits) + cell;
        best = std::max(best, rating);
    }
    // The likely moves are moved to the front.
    int likely = 0;
    for (int place = 0; place < count; ++place) {
        const std::int32_t ranked = ranked_[place];
        const bool is_likely = (ranked >> cell_bits > best - unlikely) | (cell_in(ranked) == favourite);
        ranked_[place] = ranked_[likely];
        ranked_[likely] = ranked;
        likely += is_likely ? 1 : 0;
    }
    unsigned shares = 1;
    for (int place = 0; place < likely; ++place) {
        shares += share_of(std::min(best - (ranked_[place] >> cell_bits), unlikely));
        favourite_place_ = cell_in(ranked_[place]) == favourite ? place : favourite_place_;
    }
    likely_ = likely;
    count_ = count;
    certainty_ = count == 0 ? 0 : best + doublings(shares) - share_bits * rating_a_doubling;
}

Candidate MoveOrder::next() {
    if (taken_ == count_) {
        return {};
    }
    int place = std::exchange(favourite_place_, -1);
    if (place < 0) {
        place = taken_;
        const int end = taken_ < likely_ ? likely_ : count_;
        std::int32_t best = ranked_[place];
        for (int other = taken_ + 1; other < end; ++other) {
            place = ranked_[other] > best ? other : place;
            best = std::max(best, ranked_[other]);
        }
    }
    const std::int32_t chosen = ranked_[place];
    ranked_[place] = ranked_[taken_];
    ++taken_;
    return {cell_in(chosen), certainty_ - (chosen >> cell_bits)};
}

} // namespace fourcade::gomoku::engine
