// The parchment at the top of a briefing: the level's picture, its foes, and its idea or a report on one foe.
#pragma once

#include "games/defense/rules/level.hpp"
#include "games/defense/view/campaign/briefing_screen.hpp"
#include "games/defense/view/campaign/chronicle.hpp"
#include "stage/painter.hpp"
#include "stage/widget.hpp"

namespace fourcade::defense {

class BriefingPage {
public:
    BriefingPage(const Chronicle& chronicle, const Briefing& briefing, const Level& level, Rect page);

    /// A portrait of each foe, called `enemy/NAME`.
    void lay_out(Widgets& widgets, const Strings& strings) const;
    /// `aim` is the id of the widget that the player is considering, if any.
    void draw(Painter& painter, std::string_view aim, std::int64_t age) const;

private:
    Rect picture() const;
    Size gallery_grid() const;
    Rect portrait(std::size_t index) const;
    void draw_gallery(Painter& painter, std::string_view aim, std::int64_t age) const;
    void draw_idea(Painter& painter, Rect line) const;
    void draw_aims(Painter& painter, Rect row) const;
    void draw_report(Painter& painter, Rect line, const std::string& enemy) const;

    const Chronicle& chronicle_;
    const Briefing& briefing_;
    const Level& level_;
    Rect page_;
    std::vector<std::string> enemies_;
};

} // namespace fourcade::defense
