// Where things lie on the world map, from levels/defense/world/map.tmx.
#pragma once

#include "core/geometry.hpp"
#include "games/defense/rules/campaign.hpp"

namespace fourcade::defense {

struct WorldChart {
    struct Place {
        Point flag;
        /// The dots that lead to it from the level before.
        std::vector<Point> trail;
    };

    struct Prop {
        std::string sprite;
        Point at;
    };

    /// One for each level of the campaign. Those that the map lacks, such as a mod's, line up along its top.
    std::vector<Place> places;
    std::vector<Prop> props;
};

WorldChart read_world_chart(const AssetStack& assets, const Campaign& campaign);

} // namespace fourcade::defense
