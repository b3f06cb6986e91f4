// What a star upgrade does, shown on one example: the first tower of its family, or its spell.
#pragma once

#include "games/defense/rules/campaign.hpp"
#include "games/defense/rules/level.hpp"

namespace fourcade {
class Strings;
}

namespace fourcade::defense {

struct Specimen {
    struct Change {
        std::string label;
        std::string before;
        std::string after;
    };

    std::string name;
    std::vector<Change> changes;
};

/// Of the track's `step`, from 0, on top of the steps before it.
Specimen specimen_of(const Strings& strings, const Campaign& campaign, const Level& level,
                     const std::string& track, int step);

} // namespace fourcade::defense
