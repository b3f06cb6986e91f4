#include "games/fruit/view/orchard/reward_badges.hpp"

#include "games/fruit/view/orchard/orchard_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fourcade::fruit {

RewardBadges::RewardBadges(Timeline& timeline, Locate locate)
    : timeline_(timeline), locate_(std::move(locate)) {}

void RewardBadges::show(const orchard::Grid& grid, const Group& selected, int delay_ms) {
    std::vector<Pin> wanted;
    for (const Group& group : orchard::playable_groups(grid)) {
        const std::optional<orchard::Piece> reward = orchard::reward_for(grid, group);
        if (!reward || std::find(selected.begin(), selected.end(), group.front()) != selected.end()) {
            continue;
        }
        Pin pin{orchard::mark_of(reward->thing), seam_of(group)};
        const auto same = std::find_if(pins_.begin(), pins_.end(), [&](const Pin& shown) {
            return shown.at == pin.at && shown.sprite == pin.sprite;
        });
        if (same != pins_.end()) {
            pin.actor = same->actor;
            pins_.erase(same);
        } else {
            pin.actor = timeline_.add({.sprite = pin.sprite,
                                       .position = pin.at,
                                       .scale = {},
                                       .layer = layer::juice,
                                       .ambient = true},
                                      seq({wait(delay_ms), scale_to(1, 200, Ease::out_back)}));
        }
        wanted.push_back(std::move(pin));
    }
    hide();
    pins_ = std::move(wanted);
}

void RewardBadges::hide() {
    for (const Pin& pin : std::exchange(pins_, {})) {
        timeline_.stop(pin.actor);
        timeline_.run(pin.actor, seq({scale_to(0, 80), vanish()}));
    }
}

std::vector<std::string> RewardBadges::sprites() const {
    std::vector<std::string> names(pins_.size());
    std::transform(pins_.begin(), pins_.end(), names.begin(), [](const Pin& pin) { return pin.sprite; });
    return names;
}

/// Between two of its fruit, near its middle: there a badge hides little, and can belong to no other group.
Point RewardBadges::seam_of(const Group& group) const {
    Point sum;
    std::vector<Point> seams;
    for (const Point cell : group) {
        sum = sum + locate_(cell);
        for (const Point next : {cell + Point{1, 0}, cell + Point{0, 1}}) {
            if (std::find(group.begin(), group.end(), next) != group.end()) {
                const Point both = locate_(cell) + locate_(next);
                seams.push_back({both.x / 2, both.y / 2});
            }
        }
    }
    return std::ranges::min(seams, {}, [&](Point seam) {
        const Point off = seam * static_cast<int>(group.size()) - sum;
        return std::abs(off.x) + std::abs(off.y);
    });
}

} // namespace fourcade::fruit
