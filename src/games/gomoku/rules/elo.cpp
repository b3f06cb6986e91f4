#include "games/gomoku/rules/elo.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku {
namespace {

constexpr int whole = 1000;
constexpr int settled_step = 32;
/// A wider gap counts as this one.
constexpr int widest_gap = 800;

/// Ten to the power gap / 400, times `unit`.
constexpr std::int64_t unit = 100'000'000;
std::int64_t odds(int gap) {
    constexpr std::int64_t odds_of_one_point = 100'577'306;
    std::int64_t product = unit;
    for (int point = 0; point < gap; ++point) {
        product = product * odds_of_one_point / unit;
    }
    return product;
}

} // namespace

int expected_score(int own, int theirs) {
    const std::int64_t shares = unit + odds(std::min(std::abs(own - theirs), widest_gap));
    const auto weaker = static_cast<int>((whole * unit + shares / 2) / shares);
    return own < theirs ? weaker : whole - weaker;
}

int rating_after(int own, int theirs, Score score, int games_played) {
    const int step = games_played < provisional_games ? 2 * settled_step : settled_step;
    const int surprise = static_cast<int>(score) * whole / 2 - expected_score(own, theirs);
    const int points =
        std::max((step * std::abs(surprise) + whole / 2) / whole, score == Score::draw ? 0 : 1);
    return std::max(own + (surprise < 0 ? -points : points), lowest_rating);
}

} // namespace fourcade::gomoku
