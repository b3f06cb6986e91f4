#include "games/slots/view/lobby/tier_progress.hpp"

namespace fourcade::slots {

int TierProgress::highest_open() const {
    int tier = tier_count() - 1;
    while (!is_open(tier)) {
        --tier;
    }
    return tier;
}

} // namespace fourcade::slots
