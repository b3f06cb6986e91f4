#include "shell/podium.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

void draw_winner(Painter& painter, const RankedScore& entry, const std::vector<Profile>& profiles, Point face,
                 Rect line) {
    const auto profile = std::find_if(profiles.begin(), profiles.end(),
                                      [&](const Profile& known) { return known.id == entry.profile; });
    if (profile != profiles.end()) {
        painter.sprite("ui/avatar/" + profile->avatar, face);
    }
    if (entry.place == 1) {
        painter.sprite("ui/icon/crown", face - Point{0, 14});
    }
    painter.label(entry.player, line, {.align = Align::centre});
    painter.label(painter.context().strings.number(entry.score), line.moved({0, 11}),
                  {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
}

} // namespace

void draw_podium(Painter& painter, Rect box, const std::vector<RankedScore>& best,
                 const std::vector<Profile>& profiles, std::int64_t age) {
    constexpr std::array tiers{"gold", "silver", "bronze"};
    constexpr std::array columns{1, 0, 2};
    const int width = box.w / 3 - 6;
    for (int at = 0; at < std::ssize(tiers); ++at) {
        const RankedScore* const entry = at < std::ssize(best) ? &best[at] : nullptr;
        const int level = entry != nullptr ? entry->place - 1 : at;
        const int height = 47 - 7 * level;
        const Rect step{box.centre().x + (columns.at(at) - 1) * width - width / 2, box.bottom() - height,
                        width, height};
        const Point face{step.centre().x, step.y - 11};
        if (entry != nullptr && level == 0) {
            painter.sprite("ui/rays", face, {.age = age, .opacity = 0.8F});
        }
        painter.panel(std::string("ui/podium/") + tiers.at(level), step);
        if (entry == nullptr) {
            painter.label(painter.context().strings.number(at + 1), step.moved({0, 3}),
                          {.font = Font::display, .color = palette::night4, .align = Align::centre});
        } else {
            draw_winner(painter, *entry, profiles, face, {step.x + 6, step.centre().y - 9, step.w - 12, 12});
        }
    }
    painter.fill({box.x, box.bottom(), box.w, 1}, palette::night4);
}

} // namespace fourcade
