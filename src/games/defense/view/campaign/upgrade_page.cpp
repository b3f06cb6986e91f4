#include "games/defense/view/campaign/upgrade_page.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/looks.hpp"
#include "stage/passage.hpp"

namespace fourcade::defense {
namespace {

/// The rules above and below an offer, from the page's top and from its bottom.
constexpr int head_height = 58;
constexpr int foot_height = 45;

std::string stat_name(const StarUpgrade& upgrade) {
    return std::string(StarUpgrade::stat_names.at(static_cast<std::size_t>(upgrade.stat)));
}

Rect line_at(Rect page, int y) {
    return {page.x + 9, y, page.w - 18, line_height(Font::regular)};
}

void draw_specimen(Painter& painter, Rect line, const Specimen& specimen) {
    const int pitch = row_pitch(painter.context().strings);
    const Rect plate{line.x, line.y, line.w, 8 + pitch * static_cast<int>(specimen.changes.size() + 1)};
    painter.panel("defense/hud/panel", plate);
    Rect row{plate.x + 7, plate.y + 4, plate.w - 14, pitch};
    painter.label(specimen.name, row, centred({.color = palette::gold4}));
    for (const Specimen::Change& change : specimen.changes) {
        row.y += row.h;
        const int top = row.centre().y - line.h / 2;
        painter.label(change.label, row, {.color = palette::stone3});
        const int width = painter.text(change.after, {row.right(), top},
                                       {.font = Font::bold, .color = palette::green5, .align = Align::right});
        painter.text(painter.context().strings("defense.card.was", {{"value", change.before}}),
                     {row.right() - width - 4, top}, {.align = Align::right});
    }
}

} // namespace

std::string title_of(const Strings& strings, const StarUpgrade& upgrade) {
    return strings("defense.upgrades.names." + stat_name(upgrade));
}

std::string icon_of(const StarUpgrade& upgrade) {
    switch (upgrade.stat) {
    case StarUpgrade::Stat::haste: return "defense/icon/rate";
    case StarUpgrade::Stat::area: return "defense/icon/flak";
    default: return "defense/icon/" + stat_name(upgrade);
    }
}

Point purse_place(Rect page) {
    return {page.centre().x - 18, page.y + 24};
}

void draw_upgrade_page(Painter& painter, Rect page, const Counter& purse) {
    const Strings& strings = painter.context().strings;
    painter.panel("defense/book/page", page);
    painter.sprite("ui/star", purse_place(page));
    painter.text(strings.number(purse.shown()), purse_place(page) + Point{20, -10} + purse.hop(),
                 {.font = Font::display, .color = ink::heading.color});
    painter.label(strings("defense.upgrades.purse"), line_at(page, page.y + 41), centred(ink::faint));
    draw_rule(painter, line_at(page, page.y + head_height));
    const Rect foot = line_at(page, page.bottom() - foot_height);
    draw_rule(painter, foot);
    draw_passage(painter, strings("defense.upgrades.hint"), foot.moved({0, 2}), centred(ink::faint));
}

void draw_offer(Painter& painter, Rect page, const Offer& offer) {
    const Strings& strings = painter.context().strings;
    const Point emblems{page.centre().x, page.y + head_height + 22};
    painter.sprite("defense/track/" + offer.track, emblems - Point{17, 0});
    painter.sprite("defense/hud/button", emblems + Point{17, 0});
    painter.sprite(icon_of(offer.upgrade), emblems + Point{17, 0});

    const std::string title =
        strings("defense.upgrades.title", {{"track", strings("defense.upgrades.tracks." + offer.track)},
                                           {"name", title_of(strings, offer.upgrade)}});
    // A track may put it in its own words.
    const std::string common = "defense.upgrades.effects." + stat_name(offer.upgrade);
    const std::string own = common + "-" + offer.track;
    const std::string effect = strings(strings.has(own) ? own : common, {{"percent", offer.upgrade.percent}});
    Rect line = line_at(page, emblems.y + 19);
    line.y += draw_passage(painter, title, line, centred(ink::heading)) + 2;
    line.y += draw_passage(painter, effect, line, centred(ink::body)) + 5;
    if (offer.specimen != nullptr && !offer.specimen->changes.empty()) {
        draw_specimen(painter, line, *offer.specimen);
    }
    painter.label(
        offer.standing, line_at(page, page.bottom() - foot_height - 15),
        centred({.font = Font::bold, .color = offer.within_reach ? palette::green1 : palette::gold0}));
}

} // namespace fourcade::defense
