// Where things lie on Orchard's map, from levels/fruit/map/lands.json. Its pages stand side by side, each
// a screen wide, and one way runs through them all.
//
// A stage goes to the land whose id starts its own, as "spring" does "spring-3", and any other to the last
// land. A land takes as many pages as its stages need.
#pragma once

#include "core/geometry.hpp"

#include <string>
#include <vector>

namespace fourcade {
class Field;
}

namespace fourcade::fruit {

struct Land {
    struct Prop {
        std::string sprite;
        Point at;
    };

    /// Sprites that cross an area for ever.
    struct Drift {
        std::string sprite;
        int count = 0;
        Rect area;
        /// In pixels a second.
        Point speed;
        int sway = 0;
    };

    std::string id;
    /// The way to each of its stops from the one before, and last the way out.
    std::vector<std::vector<Point>> legs;
    std::vector<Prop> props;
    std::vector<Drift> drifts;
};

class MapChart {
public:
    static constexpr std::string_view file = "levels/fruit/map/lands.json";

    struct Stop {
        std::string stage;
        /// Among its land's stages, from 1.
        int number = 0;
        int page = 0;
        /// On its page.
        Point at;
        /// Along the way.
        float distance = 0;
    };

    MapChart(const Field& lands, const std::vector<std::string>& stages);

    /// Along the way.
    const std::vector<Stop>& stops() const { return stops_; }
    int page_count() const { return static_cast<int>(pages_.size()); }
    const Land& land(int page) const { return lands_[pages_[page]]; }
    /// The place so far along the way, measured from the first page's corner.
    Vec place_at(float distance) const;

private:
    void add_page(std::size_t land, const std::vector<std::string>& stages, std::size_t first);

    std::vector<Land> lands_;
    /// The index of each one's land.
    std::vector<std::size_t> pages_;
    std::vector<Stop> stops_;
    std::vector<Vec> way_;
    /// One for each point of the way.
    std::vector<float> distances_;
};

} // namespace fourcade::fruit
