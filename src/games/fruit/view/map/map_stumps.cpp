#include "games/fruit/view/map/map_stumps.hpp"

#include "core/json.hpp"
#include "shell/arcade.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::fruit {

Stumps::Stumps(const Arcade& arcade, const Game& game, const Mode& mode, const MapChart& chart,
               const OrchardProgress& progress)
    : chart_(chart) {
    for (const MapChart::Stop& stop : chart.stops()) {
        const bool open = progress.is_open(stop.stage);
        if (open && !progress.opened_by(stop.stage).empty()) {
            frontier_ = count();
        }
        stumps_.push_back(
            {stop, open, progress.stars(stop.stage), arcade.store.best_score(game.board(mode, stop.stage))});
    }
}

int Stumps::index_of(std::string_view stage) const {
    const auto found = std::ranges::find(stumps_, stage, &Stump::stage);
    return found == stumps_.end() ? nowhere : static_cast<int>(found - stumps_.begin());
}

int Stumps::suggested() const {
    for (const int enough : {1, OrchardProgress::most_stars}) {
        const auto found = std::ranges::find_if(
            stumps_, [&](const Stump& stump) { return stump.open && stump.stars < enough; });
        if (found != stumps_.end()) {
            return static_cast<int>(found - stumps_.begin());
        }
    }
    return frontier_;
}

int Stumps::entry_to(int page) const {
    int best = nowhere;
    for (int at = 0; at < count(); ++at) {
        if (stumps_[at].page == page && (best == nowhere || (stumps_[at].open && stumps_[best].stars > 0))) {
            best = at;
        }
    }
    return best;
}

int Stumps::neighbour_toward(int from, Vec direction) const {
    int best = nowhere;
    float closest = 0.45F;
    for (const int to : {from + 1, from - 1}) {
        if (from != nowhere && to >= 0 && to < count()) {
            const Vec span = chart_.place_at(stumps_[to].distance) - chart_.place_at(stumps_[from].distance);
            const float agreement =
                (span.x * direction.x + span.y * direction.y) / std::max(std::hypot(span.x, span.y), 1.0F);
            if (agreement > closest) {
                closest = agreement;
                best = to;
            }
        }
    }
    return best;
}

Json Stumps::describe() const {
    return Json::array_of(stumps_, [](const Stump& stump) {
        return Json::object({{"id", stump.stage}, {"open", stump.open}, {"stars", stump.stars}});
    });
}

} // namespace fourcade::fruit
