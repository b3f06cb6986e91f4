// The stops of Orchard's map as one profile stands with them. Indexes are those of the chart's stops.
#pragma once

#include "games/fruit/view/map/map_chart.hpp"
#include "games/fruit/view/orchard/orchard_progress.hpp"

#include <cstdint>
#include <optional>

namespace fourcade {
class Json;
struct Game;
struct Mode;
} // namespace fourcade

namespace fourcade::fruit {

struct Stump : MapChart::Stop {
    bool open = false;
    int stars = 0;
    std::optional<std::int64_t> best;
};

class Stumps {
public:
    static constexpr int nowhere = -1;

    Stumps(const Arcade& arcade, const Game& game, const Mode& mode, const MapChart& chart,
           const OrchardProgress& progress);

    int count() const { return static_cast<int>(stumps_.size()); }
    const Stump& operator[](int at) const { return stumps_[at]; }
    int index_of(std::string_view stage) const;

    /// The last that a win has opened, or else the first.
    int frontier() const { return frontier_; }
    /// The first that is open and not yet won, or else the first that has a star to give.
    int suggested() const;
    /// Where turning to a page leads: the last stump that wins have reached there, or else its first.
    int entry_to(int page) const;
    /// The one before or after `from`, if it lies more or less in that direction.
    int neighbour_toward(int from, Vec direction) const;

    Json describe() const;

private:
    const MapChart& chart_;
    std::vector<Stump> stumps_;
    int frontier_ = 0;
};

} // namespace fourcade::fruit
