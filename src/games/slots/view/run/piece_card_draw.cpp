#include "games/slots/view/run/line_diagram.hpp"
#include "games/slots/view/run/piece_card.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {
namespace {

constexpr int picture_side = 34;
constexpr int prizes_height = 26;
constexpr int census_height = 30;
constexpr int gap = 3;
constexpr int text_line = line_height(Font::regular);
constexpr int tooltip_width = 152;
constexpr int tooltip_margin = 8;

void draw_heading(Painter& painter, const PieceCard& card, Rect box) {
    const Rect picture{box.x, box.y, picture_side, picture_side};
    painter.panel("ui/well", picture);
    if (card.line) {
        draw_line_diagram(painter, *card.line, picture.centre(), DiagramSize::small);
    } else if (!card.sprite.empty()) {
        painter.sprite(card.sprite, picture.centre());
    }
    Rect words{picture.right() + 5, box.y + 3, box.w - picture.w - 5, text_line};
    painter.label(card.name, words, {.font = Font::bold, .color = palette::gold3, .shadow = palette::night0});
    words.y += text_line + 2;
    if (!card.kind_icon.empty()) {
        painter.sprite(card.kind_icon, Point{words.x + 5, words.centre().y});
        words = {words.x + 14, words.y, words.w - 14, words.h};
    }
    painter.label(card.kind, words, {.color = palette::stone3});
}

void draw_prizes(Painter& painter, const PieceCard& card, Rect box) {
    painter.panel("ui/well", box);
    Rect column{box.x, box.y + 1, box.w / static_cast<int>(card.prizes.size()), text_line};
    for (const CardFigure& prize : card.prizes) {
        painter.label(prize.label, column, {.color = palette::stone3, .align = Align::centre});
        painter.label(prize.value, column.moved({0, text_line - 1}),
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
        column.x += column.w;
    }
}

void draw_census(Painter& painter, const PieceCard& card, Rect box) {
    painter.text(painter.context().strings("slots.card.census"), box.origin(), {.color = palette::stone3});
    Point at{box.x + 8, box.y + text_line + 9};
    for (const CardFigure& figure : card.census) {
        painter.sprite(figure.icon, at);
        painter.text(figure.value, at + Point{10, -6}, {.font = Font::bold});
        at.x += box.w / 4;
    }
}

/// Found by drawing it where nobody sees.
int card_height(const Painter& painter, const PieceCard& card, int width) {
    DrawList unseen;
    Painter rehearsal(painter.context(), unseen, 1);
    return draw_card(rehearsal, card, {0, 0, width, screen.h});
}

} // namespace

int draw_card(Painter& painter, const PieceCard& card, Rect box) {
    draw_heading(painter, card, box);
    int y = box.y + picture_side;
    const auto write = [&](const std::string& text, Color color) {
        y += painter.paragraph(text, {box.x, y, box.w, box.bottom() - y}, {.color = color}) +
             line_pitch(text, Font::regular) - text_line;
    };
    if (!card.prizes.empty()) {
        draw_prizes(painter, card, {box.x, y + gap, box.w, prizes_height});
        y += gap + prizes_height;
    }
    y += gap;
    if (!card.text.empty()) {
        write(card.text, palette::stone5);
    }
    for (const std::string& fact : card.facts) {
        write(fact, palette::blue4);
    }
    if (!card.census.empty() && y + gap + census_height <= box.bottom()) {
        draw_census(painter, card, {box.x, y + gap, box.w, census_height});
        y += gap + census_height;
    }
    return y - box.y;
}

void draw_tooltip(Painter& painter, const PieceCard& card, Rect subject) {
    const int height = card_height(painter, card, tooltip_width - 2 * tooltip_margin) + 2 * tooltip_margin;
    const bool fits_under = subject.bottom() + gap + height <= screen.h;
    const Rect frame{std::clamp(subject.centre().x - tooltip_width / 2, gap, screen.w - gap - tooltip_width),
                     fits_under ? subject.bottom() + gap : std::max(subject.y - gap - height, 0),
                     tooltip_width, height};
    painter.panel("ui/card", frame);
    draw_card(painter, card, frame.grown(-tooltip_margin));
}

} // namespace fourcade::slots
