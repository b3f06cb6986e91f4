#include "games/slots/view/classic/paytable_board.hpp"

#include "games/slots/rules/tables.hpp"
#include "games/slots/view/classic/remarks.hpp"
#include "stage/painter.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr Point board_place{8, 20};
constexpr Rect heading{34, 22, 102, 24};
constexpr int most_symbols = 5;
constexpr int most_prizes_a_symbol = 3;
constexpr int symbol_width = 54;
constexpr int icon_width = 24;
constexpr int padding = 5;

/// The row after the last that follows `first` with the same symbol.
int end_of_symbol(const Paytable& paytable, int first) {
    int end = first;
    while (end < std::ssize(paytable) && paytable[end].symbol == paytable[first].symbol) {
        ++end;
    }
    return end;
}

bool has_room_for_symbols(const Paytable& paytable) {
    int symbols = 0;
    for (int row = 0; row < std::ssize(paytable); row = end_of_symbol(paytable, row)) {
        if (++symbols > most_symbols || end_of_symbol(paytable, row) - row > most_prizes_a_symbol) {
            return false;
        }
    }
    return true;
}

bool any_won(const std::vector<Win>& wins, int first, int end) {
    return std::any_of(wins.begin(), wins.end(),
                       [&](const Win& win) { return win.prize >= first && win.prize < end; });
}

} // namespace

PaytableBoard::PaytableBoard(Timeline& timeline, const Paytable& paytable, int bet)
    : timeline_(timeline), paytable_(paytable), roomy_(has_room_for_symbols(paytable)),
      amounts_(timeline.add({.value = static_cast<double>(bet), .layer = Actor::unseen_layer})) {
    Rect area{face.x, face.y, face.w, face.h / (roomy_ ? most_symbols : max_prizes)};
    for (int row = 0; row < std::ssize(paytable); row = entries_.back().end) {
        entries_.push_back({row, roomy_ ? end_of_symbol(paytable, row) : row + 1, area});
        area.y += area.h;
    }
}

void PaytableBoard::show_bet(int bet) {
    timeline_.run(amounts_, value_to(bet, 160, Ease::out_quad));
}

void draw_easel(Painter& painter, std::string_view title) {
    painter.sprite("slots/paytable", board_place);
    painter.label(title, heading,
                  {.font = Font::display,
                   .color = palette::gold4,
                   .align = Align::centre,
                   .outline = palette::red0,
                   .lower = palette::gold3});
}

void PaytableBoard::draw(Painter& painter, const std::vector<Win>& wins, float glow) const {
    draw_easel(painter, painter.context().strings("slots.paytable"));
    for (const Entry& entry : entries_) {
        if (roomy_ && entry.first > 0) {
            painter.sprite("slots/paytable-rule", {entry.area.centre().x, entry.area.y});
        }
    }
    for (const Entry& entry : entries_) {
        draw_entry(painter, entry, wins, glow);
    }
}

void PaytableBoard::draw_entry(Painter& painter, const Entry& entry, const std::vector<Win>& wins,
                               float glow) const {
    const Rect area = entry.area;
    if (any_won(wins, entry.first, entry.end)) {
        painter.panel("slots/plaque-lit", {area.x, area.y, area.w, area.h + 1}, {.opacity = glow});
    }
    const std::string& symbol = paytable_[entry.first].symbol;
    const int indent = roomy_ ? symbol_width : icon_width;
    painter.sprite((roomy_ ? "slots/symbol/" : "slots/icon/") + symbol,
                   {area.x + indent / 2, area.centre().y});

    const std::string name = symbol_name(symbol, painter.context().strings);
    // There is room for one row between Chinese lines, and none in the longest table.
    const int leading = roomy_ && line_pitch(name, Font::bold) > line_height(Font::bold) ? 1 : 0;
    const int pitch = line_height(Font::regular) + leading;
    const int lines = entry.end - entry.first + int{roomy_};
    Rect line{area.x + indent, area.centre().y - lines * pitch / 2, area.w - indent - padding,
              line_height(Font::regular)};
    if (roomy_) {
        painter.label(name, line.moved({0, leading - 1}),
                      {.font = Font::bold, .color = palette::gold3, .shadow = palette::night0});
        line.y += pitch;
    }
    for (int row = entry.first; row < entry.end; ++row) {
        draw_prize(painter, paytable_[row], line, glow > 0 && any_won(wins, row, row + 1));
        line.y += pitch;
    }
}

void PaytableBoard::draw_prize(Painter& painter, const Prize& prize, Rect line, bool lit) const {
    const Strings& strings = painter.context().strings;
    const std::string amount =
        strings.number(std::int64_t{prize.pays} * nearest(static_cast<float>(timeline_[amounts_].value)));
    if (lit) {
        painter.panel("slots/prize-lit", {line.x - 2, line.y + 1, line.w + 4, line.h});
    }
    painter.label(
        amount, line,
        {.font = Font::bold, .color = lit ? palette::red0 : palette::stone5, .align = Align::right});
    line.w -= painter.width(amount, Font::bold) + padding;
    painter.label(strings("slots.in-line", {{"length", prize.count}}), line,
                  {.color = lit ? palette::red0 : palette::stone3});
}

} // namespace fourcade::slots
