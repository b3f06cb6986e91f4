// Elo ratings, in integers so that every platform agrees.
#pragma once

#include <cstdint>

namespace fourcade::gomoku {

constexpr int first_rating = 1000;
constexpr int lowest_rating = 100;
/// For this many games a rating moves twice as fast, to find its level.
constexpr int provisional_games = 10;

/// In half points.
enum class Score : std::uint8_t { loss, draw, win };

/// The share of the points that `own` should take from `theirs`, in thousandths.
int expected_score(int own, int theirs);

/// A win gains at least one point, and a loss costs one unless the rating is at its lowest.
int rating_after(int own, int theirs, Score score, int games_played);

} // namespace fourcade::gomoku
