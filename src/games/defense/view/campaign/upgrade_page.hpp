// The parchment beside the upgrades' banners: the stars left, and what the upgrade in question does.
#pragma once

#include "games/defense/view/campaign/specimen.hpp"
#include "stage/counter.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

struct Offer {
    std::string track;
    StarUpgrade upgrade;
    /// Null until it has been worked out.
    const Specimen* specimen = nullptr;
    /// That it is bought, what it costs, or why it cannot be had.
    std::string standing;
    bool within_reach = false;
};

std::string title_of(const Strings& strings, const StarUpgrade& upgrade);
std::string icon_of(const StarUpgrade& upgrade);
/// Where spent stars fly from, and back to.
Point purse_place(Rect page);

void draw_upgrade_page(Painter& painter, Rect page, const Counter& purse);
/// In the middle of that page.
void draw_offer(Painter& painter, Rect page, const Offer& offer);

} // namespace fourcade::defense
