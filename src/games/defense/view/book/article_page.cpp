#include "games/defense/view/book/article_page.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/looks.hpp"
#include "stage/passage.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int margin = 9;
constexpr int plate_trim = 6;
constexpr int rest_ms = 1500;
constexpr int line = line_height(Font::regular);

Rect title_of(Rect page) {
    return {page.x + margin, page.y + 5, page.w - 2 * margin, line_height(Font::display)};
}

Rect stage_of(Rect page) {
    return {page.x + margin, title_of(page).bottom() + 3, stage_size.w, stage_size.h};
}

/// It rests before each of the acts that its art has.
void draw_exhibit(Painter& painter, const Article::Exhibit& exhibit, Point floor, std::int64_t age) {
    const SpriteBook& sprites = painter.context().sprites;
    std::vector<std::string> acts = exhibit.acts;
    std::erase_if(acts, [&](const std::string& act) { return !sprites.has(act); });
    std::int64_t round = 0;
    for (const std::string& act : acts) {
        round += rest_ms + sprites.duration(act);
    }
    std::int64_t into = painter.comfort().motion(age) % std::max<std::int64_t>(round, 1);
    for (const std::string& act : acts) {
        into -= rest_ms;
        if (into >= 0 && into < sprites.duration(act)) {
            painter.sprite(act, floor + exhibit.offset, {.age = into});
            return;
        }
        into -= sprites.duration(act);
    }
    painter.sprite(exhibit.sprite, floor + exhibit.offset, {.age = age});
}

void draw_price(Painter& painter, const std::string& price, Point top_right) {
    const int width = painter.text(price, top_right,
                                   {.font = Font::bold, .color = ink::faint.color, .align = Align::right});
    painter.sprite("defense/hud/coin", top_right + Point{-width - 8, line / 2});
}

/// These two return the height used.
int draw_traits(Painter& painter, Point at, const std::vector<std::string_view>& traits) {
    for (const std::string_view trait : traits) {
        const std::string icon = std::string("defense/trait/").append(trait);
        if (painter.context().sprites.has(icon)) {
            painter.sprite(icon, at + Point{6, line / 2});
            at.x += 15;
        }
        at.x += 9 + painter.text(painter.context().strings(std::string("defense.traits.").append(trait)), at,
                                 ink::advice);
    }
    return traits.empty() ? 0 : line + 6;
}

int draw_note(Painter& painter, Rect box, const Article::Note& note) {
    painter.sprite("defense/hud/button", Point{box.x + 14, box.y + 16});
    painter.sprite(note.icon, Point{box.x + 14, box.y + 16});
    const Rect words{box.x + 34, box.y + (note.figures.empty() ? 4 : 0), box.w - 34, line};
    painter.label(note.name, words, ink::heading);
    if (!note.price.empty()) {
        draw_price(painter, note.price, {words.right(), words.y});
    }
    const int pitch = row_pitch(painter.context().strings);
    const int height = pitch + draw_passage(painter, note.text, words.moved({0, pitch}), ink::body);
    painter.label(note.figures, words.moved({0, height}), ink::advice);
    return height + line + 2;
}

/// Gauges fill as the page opens.
void draw_plate(Painter& painter, Rect plate, const Article& article, std::int64_t age) {
    constexpr int fill_ms = 120;
    constexpr int roomy_pitch = line + 7;
    painter.panel("defense/hud/panel", plate);
    const auto count = static_cast<int>(article.figures.size());
    const int room = (plate.h - plate_trim) / std::max(count, 1);
    const bool gauged = !article.gauges.empty() && room >= line + 3;
    const int pitch = std::min(room, gauged ? roomy_pitch : line + 3);
    Rect row = Rect::around(plate.centre(), {plate.w - 18, count * pitch});
    for (int index = 0; index < count; ++index) {
        draw_figures(painter, row, {article.figures[index]});
        if (gauged) {
            Rect gauge{row.x + 14, row.y + line + (pitch == roomy_pitch ? 1 : 0), row.w - 14, 3};
            painter.fill(gauge, palette::night2);
            gauge.w = 1 + (gauge.w - 1) * article.gauges[index] *
                              static_cast<int>(std::min<std::int64_t>(age, fill_ms)) / (100 * fill_ms);
            painter.fill(gauge, palette::gold2);
            painter.fill({gauge.x, gauge.y, gauge.w, gauge.h / 2}, palette::gold4);
        }
        row.y += pitch;
    }
}

/// At the foot of `room`, in lines of about one length. It is left out if it does not fit.
void draw_lore(Painter& painter, Rect room, const std::string& lore) {
    const Context& context = painter.context();
    const auto lines = static_cast<int>(wrap_text(context.metrics, lore, Font::regular, room.w).size());
    const int height = paragraph_height(context.metrics, lore, Font::regular, room.w);
    if (lore.empty() || height > room.h) {
        return;
    }
    const int even = std::min(room.w, painter.width(lore) / lines + 36);
    const int width = paragraph_height(context.metrics, lore, Font::regular, even) == height ? even : room.w;
    room.y = room.bottom() - height;
    draw_rule(painter, room.moved({0, -3}));
    painter.paragraph(lore, {room.centre().x - width / 2, room.y, width, height}, centred(ink::faint));
}

} // namespace

void draw_article(Painter& painter, Rect page, const Article& article, std::int64_t age) {
    const Rect title = title_of(page);
    painter.label(article.name, title, {.font = Font::display, .color = ink::heading.color});
    if (article.cost > 0) {
        draw_price(painter, painter.context().strings.number(article.cost), {title.right(), title.y + 5});
    }
    const Rect stage = stage_of(page);
    draw_stage(painter, stage, [&](Point floor) {
        for (const Article::Exhibit& exhibit : article.exhibits) {
            draw_exhibit(painter, exhibit, floor, age + std::abs(exhibit.offset.x) * 9);
        }
    });
    // The page has room for only half of the leading that Chinese is given elsewhere.
    const int least_pitch = (line + row_pitch(painter.context().strings)) / 2;
    const int plate_height =
        std::max(stage.h + 2, least_pitch * static_cast<int>(article.figures.size()) + plate_trim);
    const Rect plate{stage.right() + 6, stage.y - 1, title.right() - stage.right() - 6, plate_height};
    draw_plate(painter, plate, article, age);

    Rect box{title.x, plate.bottom() + 4, title.w, line};
    box.y += draw_passage(painter, article.text, box, {.font = Font::bold, .color = ink::body.color}) + 3;
    box.y += draw_traits(painter, box.origin(), article.traits);
    for (const Article::Note& note : article.notes) {
        box.y += draw_note(painter, box, note);
    }

    draw_lore(painter, {box.x, box.y, box.w, page.bottom() - 7 - box.y}, article.lore);
}

void draw_rumour(Painter& painter, Rect page, const Article& article, std::int64_t age) {
    const Strings& strings = painter.context().strings;
    const Rect stage = Rect::around(page.centre() - Point{0, 24}, stage_size);
    const Rect title = title_of(page).moved({0, stage.y - page.y - 32});
    painter.label(strings("defense.encyclopedia.unmet"), title,
                  {.font = Font::display, .color = ink::faint.color, .align = Align::centre});
    draw_stage(painter, stage, [&](Point floor) {
        painter.sprite(article.thumbnail, floor, {.age = age, .tint = palette::night0});
    });
    draw_passage(painter, strings("defense.encyclopedia.unmet-text"),
                 {page.x + 60, stage.bottom() + 10, page.w - 120, 0}, centred(ink::body));
}

} // namespace fourcade::defense
