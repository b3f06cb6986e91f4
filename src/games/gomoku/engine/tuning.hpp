// The numbers that shape the search; docs/gomoku-engine.md says how they were found and what each group is
// worth. A move's surprise is 64 for each halving of its chance to be the best.
#pragma once

namespace fourcade::gomoku::engine {

/// Depths are in fractions of a stone.
constexpr int one_stone = 16;

namespace tuning {

/// The depth that a move uses up. The block of a four uses none.
constexpr int quiet_cost = 17;
constexpr int three_cost = 7;
constexpr int four_cost = 4;
constexpr int block_cost = 7;
/// More for each halving, up to a limit in surprise.
constexpr int surprise_cost = 2;
constexpr int costliest_surprise = 102;

/// A later move is first searched less deep, by so many 256ths of a stone for each halving of its chance and
/// each doubling of the moves before it ...
constexpr int reduction_a_surprise = 31;
constexpr int reduction_a_try = 47;
/// ... and by so many 32nds more for each doubling of the depth.
constexpr int reduction_a_depth = 28;
constexpr int cut_reduction = 16;
constexpr int main_line_relief = 19;

/// Each of these pairs is a number at no depth, and what a stone of depth adds.
/// Moves more surprising than this are not tried, nor more moves than this, in sixteenths.
constexpr int pruned_surprise = 266;
constexpr int pruned_surprise_a_stone = 54;
constexpr int pruned_tries = 26;
constexpr int pruned_tries_a_stone = 46;
/// A standing this far outside the window is trusted.
constexpr int safe_lead = 176;
constexpr int safe_lead_a_stone = 127;
constexpr int hopeless_lag = 373;
constexpr int hopeless_lag_a_stone = 200;

/// Added to the network's rating of a move that has refuted others.
constexpr int killer_rating = 32;
constexpr int counter_rating = 78;
constexpr int history_rating = 179;
constexpr int history_gain = 96;

/// How far either way a pass expects its score to be from the last.
constexpr int window = 69;
constexpr int leaf_four_stones = 12;

} // namespace tuning
} // namespace fourcade::gomoku::engine
