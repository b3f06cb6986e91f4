#include "games/gomoku/view/review/chances_graph.hpp"

#include "games/gomoku/view/diagram.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku {
namespace {

constexpr int growth_ms = 240;
constexpr float level_share = 0.5F;
constexpr float certainty = 1000;
/// A sliver of the loser's colour stays, so that the line can be followed.
constexpr int sliver = 7;
constexpr int badge_reach = 6;

/// That of its badge.
Color colour_of(Grade fault) {
    if (fault >= Grade::blunder) {
        return palette::red3;
    }
    return fault == Grade::missed ? palette::pink2 : palette::gold2;
}

} // namespace

ChancesGraph::ChancesGraph(const Analysis& analysis, Rect area)
    : analysis_(analysis), area_(area), moves_(analysis.game().move_count()), known_ms_(moves_ + 1) {}

int ChancesGraph::count_at(int x) const {
    return std::clamp(nearest(static_cast<float>((x - area_.x) * moves_) / static_cast<float>(area_.w - 1)),
                      0, moves_);
}

int ChancesGraph::x_of(int count) const {
    return area_.x + count * (area_.w - 1) / std::max(moves_, 1);
}

void ChancesGraph::step(int ms) {
    for (int count = moves_; count >= 0 && analysis_.after(count); --count) {
        known_ms_[count] = std::min(known_ms_[count] + ms, growth_ms);
    }
}

bool ChancesGraph::busy() const {
    return analysis_.possible() && known_ms_.front() < growth_ms;
}

float ChancesGraph::share(int count) const {
    const std::optional<engine::Assessment> known = analysis_.after(count);
    const float left = 1 - static_cast<float>(known_ms_[count]) / growth_ms;
    return known ? mix(static_cast<float>(known->black_chances) / certainty, level_share, left * left)
                 : level_share;
}

int ChancesGraph::y_of(float count) const {
    const int before = static_cast<int>(count);
    const float black =
        mix(share(before), share(std::min(before + 1, moves_)), count - static_cast<float>(before));
    return area_.bottom() - sliver - nearest(black * static_cast<float>(area_.h - 2 * sliver));
}

void ChancesGraph::draw(Painter& painter, int count, std::optional<int> aimed_at) const {
    painter.fill(area_.grown(1), palette::night5);
    const float per_pixel = static_cast<float>(moves_) / static_cast<float>(area_.w - 1);
    for (int across = 0; across < area_.w; ++across) {
        const float place = std::min(static_cast<float>(across) * per_pixel, static_cast<float>(moves_));
        const bool known = analysis_.after(static_cast<int>(place)).has_value();
        const int x = area_.x + across;
        const int y = y_of(place);
        painter.fill({x, area_.y, 1, y - area_.y}, known ? palette::stone5 : palette::night4);
        painter.fill({x, y, 1, area_.bottom() - y}, known ? palette::stone1 : palette::night2);
        if (known) {
            const int before = y_of(std::max(place - per_pixel, 0.0F));
            painter.fill({x, std::min(y, before), 1, std::abs(y - before) + 2}, palette::night0);
        }
        if (across % 4 < 2) {
            painter.fill({x, area_.centre().y, 1, 1}, palette::stone3);
        }
    }
    painter.sprite(text_stone(Side::white), area_.origin() + Point{badge_reach, badge_reach});
    painter.sprite(text_stone(Side::black), Point{area_.x + badge_reach, area_.bottom() - badge_reach});
    if (aimed_at) {
        painter.fill({x_of(*aimed_at), area_.y, 1, area_.h}, palette::stone3);
    }
    painter.fill({x_of(count) - 1, area_.y - 1, 2, area_.h + 2}, palette::gold2);
    const auto point_of = [this](int at) { return Point{x_of(at), y_of(static_cast<float>(at))}; };
    for (int number = 1; number <= moves_; ++number) {
        if (const Grade grade = analysis_.grade(number); is_fault(grade)) {
            painter.fill(Rect::around(point_of(number), {5, 5}), palette::night0);
            painter.fill(Rect::around(point_of(number), {3, 3}), colour_of(grade));
        }
    }
    if (const std::optional<int> losing = analysis_.losing_move()) {
        const Point at = point_of(*losing);
        painter.sprite(badge_of(Grade::losing),
                       Point{at.x, std::clamp(at.y, area_.y + badge_reach, area_.bottom() - badge_reach)});
    }
}

} // namespace fourcade::gomoku
