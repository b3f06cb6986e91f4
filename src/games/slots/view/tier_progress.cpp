#include "games/slots/view/tier_progress.hpp"

namespace fourcade::slots {

int TierProgress::highest_open() const {
    int tier = tier_count() - 1;
    while (!is_open(tier)) {
        --tier;
    }
    return tier;
}

bool TierProgress::advance(int tier, int rounds) {
    const bool was_won = is_won(tier);
    notes_.advance(tables_.tiers[tier].id, rounds);
    return !was_won && is_won(tier) && tier + 1 < tier_count();
}

} // namespace fourcade::slots
