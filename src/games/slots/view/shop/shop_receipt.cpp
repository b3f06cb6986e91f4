#include "games/slots/view/shop/shop_receipt.hpp"

#include "games/slots/view/shop/shop_booth.hpp"
#include "stage/passage.hpp"

#include <numeric>

namespace fourcade::slots {
namespace {

constexpr int items_top = 32;
constexpr int item_height = 17;

Rect row_of(int item, Rect face) {
    return {face.x + 10, face.y + items_top + item * item_height, face.w - 20, item_height};
}

} // namespace

Receipt::Receipt(const Situation& now, const Strings& strings)
    : round_(now.rounds_won), total_(now.reward.tokens()) {
    const auto add = [&](const std::string& icon, const std::string& name, int tokens) {
        if (tokens != 0) {
            items_.push_back({icon, strings.live("slots.shop.receipt." + name), tokens});
        }
    };
    add("ui/icon/check", "wage", now.reward.wage);
    add("slots/stock/spin", "spare-spins", now.reward.for_spare_spins);
    add("slots/way/jackpot", "perks", now.reward.from_perks);
    if (now.reward.new_line) {
        items_.push_back({.icon = "slots/stock/line",
                          .label = strings.live("slots.shop.receipt.line"),
                          .line = now.lines - 1});
    }
}

int Receipt::tokens_to_come() const {
    return std::accumulate(items_.begin() + printed_, items_.end(), 0,
                           [](int sum, const Item& item) { return sum + item.tokens; });
}

std::optional<int> Receipt::line_to_come() const {
    return is_printed() ? std::nullopt : items_.back().line;
}

Point Receipt::edge_of(int item, Rect face) {
    const Rect row = row_of(item, face);
    return {row.x - 8, row.centre().y};
}

void Receipt::draw(Painter& painter, Rect face) const {
    const Strings& strings = painter.context().strings;
    const Rect last = row_of(printed_, face).moved({0, 4});
    const Rect paper{face.x + 3, face.y, face.w - 6, (is_printed() ? last.bottom() : last.y) + 8 - face.y};
    painter.panel("slots/shop/receipt", paper);
    painter.label(strings("slots.shop.receipt.heading", {{"round", round_}}),
                  {paper.x, paper.y + 9, paper.w, 12},
                  {.font = Font::bold, .color = palette::red1, .align = Align::centre});
    painter.fill({last.x, face.y + items_top - 5, last.w, 1}, palette::wood3);
    for (int index = 0; index < printed_; ++index) {
        const Item& item = items_[index];
        const Rect row = row_of(index, face);
        painter.sprite(item.icon, Point{row.x + 5, row.centre().y});
        painter.label(item.label(), {row.x + 15, row.y, row.w - 15, row.h}, {.color = palette::wood0});
        if (!item.line) {
            painter.label((item.tokens > 0 ? "+" : "") + strings.number(item.tokens), row,
                          {.font = Font::bold, .color = palette::wood0, .align = Align::right});
        }
    }
    if (is_printed()) {
        painter.fill({last.x, last.y - 2, last.w, 1}, palette::wood3);
        painter.label(strings("slots.shop.receipt.total"), last,
                      {.font = Font::bold, .color = palette::wood0});
        draw_price(painter, -total_, {last.right(), last.centre().y}, Align::right, palette::green1);
        draw_passage(painter, strings("slots.shop.receipt.kept"), {face.x, paper.bottom() + 8, face.w, 0},
                     {.color = palette::stone3, .align = Align::centre});
    }
}

} // namespace fourcade::slots
