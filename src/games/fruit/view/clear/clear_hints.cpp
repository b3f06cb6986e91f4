#include "games/fruit/view/clear/clear_hints.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::fruit {
namespace {

constexpr int positions_a_step = 1500;

} // namespace

void ClearHints::ask(Wish wish) {
    wish_ = std::max(wish_, wish);
    if (!advice_ && !adviser_) {
        adviser_.emplace(puzzle_);
    }
}

Wish ClearHints::think() {
    if (adviser_ && adviser_->think(positions_a_step)) {
        advice_ = adviser_->advice();
        adviser_.reset();
    }
    return advice_ ? std::exchange(wish_, Wish::none) : Wish::none;
}

void ClearHints::forget() {
    adviser_.reset();
    advice_.reset();
    wish_ = Wish::none;
}

int ClearHints::pops_astray() const {
    return advice_ ? static_cast<int>(puzzle_.moves.size() - advice_->sound_pops) : 0;
}

} // namespace fourcade::fruit
