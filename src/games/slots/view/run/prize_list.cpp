#include "games/slots/view/run/prize_list.hpp"

#include "games/slots/view/run/piece_card.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {
namespace {

constexpr int heading_height = 15;
constexpr int least_height = 18;
constexpr int most_height = 48;
constexpr int line = line_height(Font::regular);
constexpr int words_left = 25;
constexpr int column_width = 36;

/// The prizes' columns go by the length of the match. The count stands before them, as if for a match of one.
Rect column(Rect row, int length) {
    return {row.right() - 5 - (reel_count + 1 - length) * column_width, row.y, column_width, line};
}

} // namespace

PrizeList::PrizeList(const Situation& now, const Strings& strings, Rect area) : now_(now), area_(area) {
    const auto count = [&](const Row& row) { return count_on_strips(now.strips, row.symbol); };
    for (SymbolId symbol = 0; symbol < std::ssize(now.tables->symbols); ++symbol) {
        if (count({symbol}) > 0) {
            rows_.push_back({symbol});
        }
    }
    std::stable_sort(rows_.begin(), rows_.end(),
                     [&](const Row& a, const Row& b) { return count(a) > count(b); });
    const int room = area.h - heading_height;
    rows_.resize(std::min<std::size_t>(rows_.size(), room / least_height));

    const auto has_effect = [&](const Row& row) {
        return !words_for(now.tables->symbols[row.symbol], strings).text.empty();
    };
    const int row_count = static_cast<int>(rows_.size());
    const int for_effects =
        (line - 4) * static_cast<int>(std::count_if(rows_.begin(), rows_.end(), has_effect));
    shows_effects_ = row_count * least_height + for_effects <= room;
    const int height = std::min((room - (shows_effects_ ? for_effects : 0)) / row_count, most_height);
    int y = area.y + heading_height;
    for (Row& row : rows_) {
        row.rect = {area.x, y, area.w, height + (shows_effects_ && has_effect(row) ? line - 4 : 0)};
        y = row.rect.bottom();
    }
}

void PrizeList::draw(Painter& painter, std::optional<SymbolId> marked) const {
    const Strings& strings = painter.context().strings;
    constexpr TextStyle heading{.color = palette::stone3, .align = Align::right};
    painter.label(strings("slots.strips.count"), column(area_, 1), heading);
    for (int length = 2; length <= reel_count; ++length) {
        painter.label(strings("slots.card.match", {{"length", length}}), column(area_, length), heading);
    }
    for (const Row& row : rows_) {
        painter.panel(row.symbol == marked ? "slots/rack/row-lit" : "slots/rack/row", row.rect);
        draw_row(painter, row);
    }
}

void PrizeList::draw_row(Painter& painter, const Row& row) const {
    const Strings& strings = painter.context().strings;
    const Symbol& symbol = now_.tables->symbols[row.symbol];
    const Wording words = words_for(symbol, strings);
    const bool two_lines = shows_effects_ && !words.text.empty();
    const Rect first{row.rect.x + words_left, row.rect.centre().y - (two_lines ? line + 1 : line / 2),
                     row.rect.w - words_left, line};
    painter.sprite(words.sprite, Point{row.rect.x + 13, row.rect.centre().y});
    const int name_width = painter.text(words.name, first.origin(), {.font = Font::bold});
    const int family_width =
        painter.text(family_name(symbol.family, strings), first.origin() + Point{name_width + 5, 0},
                     {.color = palette::stone3});
    if (two_lines) {
        painter.label(words.text, first.moved({0, line + 1}), {.color = palette::blue4});
    } else if (!words.text.empty()) {
        painter.sprite("slots/twinkle", Point{first.x + name_width + family_width + 10, first.centre().y},
                       {.phase = 0.5F});
    }
    painter.label(strings.number(count_on_strips(now_.strips, row.symbol)), column(first, 1),
                  {.color = palette::stone4, .align = Align::right});
    const int shortest = terms_of(now_).shortest_match;
    for (int length = 2; length <= reel_count; ++length) {
        const bool pays = length >= shortest && symbol.pays[length] > 0;
        painter.label(
            pays ? strings.number(symbol.pays[length]) : "–", column(first, length),
            {.font = Font::bold, .color = pays ? palette::gold4 : palette::stone2, .align = Align::right});
    }
}

} // namespace fourcade::slots
