#include "games/defense/view/campaign/briefing_page.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/campaign/scouting.hpp"
#include "games/defense/view/looks.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/passage.hpp"

#include <algorithm>
#include <array>

namespace fourcade::defense {
namespace {

constexpr Size picture_size{160, 90};
constexpr Size gallery_size{124, 78};
/// The first that holds a level's foes is used.
constexpr std::array gallery_grids{Size{3, 2}, Size{4, 3}, Size{5, 3}, Size{6, 4}};

std::size_t cells_in(Size grid) {
    return static_cast<std::size_t>(grid.w) * grid.h;
}

std::string widget_id(const std::string& enemy) {
    return "enemy/" + enemy;
}

} // namespace

BriefingPage::BriefingPage(const Chronicle& chronicle, const Briefing& briefing, const Level& level,
                           Rect page)
    : chronicle_(chronicle), briefing_(briefing), level_(level), page_(page), enemies_(enemies_of(level)) {
    enemies_.resize(std::min(enemies_.size(), cells_in(gallery_grids.back())));
}

Rect BriefingPage::picture() const {
    return {page_.x + 7, page_.y + 7, picture_size.w, picture_size.h};
}

Size BriefingPage::gallery_grid() const {
    return *std::find_if(gallery_grids.begin(), gallery_grids.end(),
                         [this](Size grid) { return cells_in(grid) >= enemies_.size(); });
}

Rect BriefingPage::portrait(std::size_t index) const {
    const Size grid = gallery_grid();
    const Size pitch{gallery_size.w / grid.w, gallery_size.h / grid.h};
    const auto place = static_cast<int>(index);
    return {picture().right() + 4 + place % grid.w * pitch.w, picture().y + 14 + place / grid.w * pitch.h,
            pitch.w - 1, pitch.h - 1};
}

void BriefingPage::lay_out(Widgets& widgets, const Strings& strings) const {
    for (std::size_t index = 0; index < enemies_.size(); ++index) {
        widgets.push_back({.id = widget_id(enemies_[index]),
                           .rect = portrait(index),
                           .text = title_of(strings, "enemies", enemies_[index]),
                           .look = Look::custom});
    }
}

void BriefingPage::draw(Painter& painter, std::string_view aim, std::int64_t age) const {
    painter.panel("defense/book/page", page_);
    painter.fill(picture().grown(1), palette::wood0);
    const std::string thumbnail = "defense/world/level/" + briefing_.level;
    painter.panel(painter.context().sprites.has(thumbnail) ? thumbnail : "defense/book/stage", picture());

    const Rect line{picture().x, picture().bottom() + 3, page_.w - 14, line_height(Font::bold)};
    const auto enemy = std::find_if(enemies_.begin(), enemies_.end(),
                                    [aim](const std::string& name) { return widget_id(name) == aim; });
    if (enemy == enemies_.end()) {
        draw_idea(painter, line);
    } else {
        draw_report(painter, line, *enemy);
    }
    draw_gallery(painter, aim, age);
}

void BriefingPage::draw_gallery(Painter& painter, std::string_view aim, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    painter.text(briefing_.endless
                     ? strings("defense.briefing.endless-waves")
                     : strings("defense.briefing.waves", {{"count", level_.waves.waves.size()}}),
                 {portrait(0).x + 1, picture().y - 1}, ink::heading);
    const char* const pose = gallery_grid() == gallery_grids.front() ? "/walk" : "/portrait";
    for (std::size_t index = 0; index < enemies_.size(); ++index) {
        const std::string& enemy = enemies_[index];
        const Rect cell = portrait(index);
        const bool aimed = widget_id(enemy) == aim;
        draw_tile(painter, cell, "defense/" + enemy + pose, {.age = age + cell.x * 3}, aimed);
        if (!chronicle_.has_met(enemy)) {
            painter.sprite("defense/book/new", Point{cell.right() - 3, cell.y + 3}, {.age = age});
        }
        if (aimed) {
            painter.panel("ui/focus", cell.grown(3), {.age = age});
        }
    }
}

void BriefingPage::draw_idea(Painter& painter, Rect line) const {
    const Strings& strings = painter.context().strings;
    painter.label(place_of(strings, chronicle_.campaign(), briefing_.level), line, ink::heading);
    if (briefing_.best) {
        painter.label(strings(briefing_.endless ? "defense.map.best-wave" : "defense.map.best",
                              {{"count", *briefing_.best}}),
                      line, {.color = ink::faint.color, .align = Align::right});
    }
    draw_passage(painter,
                 briefing_.endless ? strings("defense.briefing.endless")
                                   : note_on(strings, "levels", briefing_.level, "idea"),
                 line.moved({0, row_pitch(strings)}), ink::body);
    if (!briefing_.endless) {
        draw_aims(painter, {line.x, page_.bottom() - 16, line.w, line.h});
    }
}

/// What each number of stars asks for.
void BriefingPage::draw_aims(Painter& painter, Rect row) const {
    const Strings& strings = painter.context().strings;
    draw_rule(painter, row.moved({0, -1}));
    for (int stars = 1; stars <= most_stars; ++stars) {
        const Rect cell = column_of(row, stars - 1, most_stars);
        draw_stars(painter, {cell.x + 13, cell.centre().y}, stars);
        painter.text(stars == 1 ? strings("defense.briefing.win")
                                : strings("defense.briefing.lives",
                                          {{"count", level_.waves.star_lives.at(stars - 2)}}),
                     {cell.x + 31, cell.y}, ink::faint);
    }
}

void BriefingPage::draw_report(Painter& painter, Rect line, const std::string& enemy) const {
    const Strings& strings = painter.context().strings;
    painter.label(title_of(strings, "enemies", enemy), line, ink::heading);
    if (!chronicle_.has_met(enemy)) {
        painter.label(strings("defense.encyclopedia.unmet"), line,
                      {.color = ink::faint.color, .align = Align::right});
    }
    line.y += row_pitch(strings);
    line.y += draw_passage(painter, note_on(strings, "enemies", enemy), line, ink::body);
    draw_passage(painter, note_on(strings, "enemies", enemy, "counter"), line, ink::advice);
}

} // namespace fourcade::defense
