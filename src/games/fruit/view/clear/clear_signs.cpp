#include "games/fruit/view/clear/clear_signs.hpp"

#include "games/fruit/view/clear/clear_naming.hpp"
#include "games/fruit/view/signs/score_signs.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {

ClearSigns::ClearSigns(Timeline& timeline, const Puzzle& puzzle, LiveText heading, Points best)
    : timeline_(timeline), puzzle_(puzzle), heading_(std::move(heading)), best_(best),
      score_(timeline, puzzle.score), signs_(timeline.add({}, tug(8))), hoist_(timeline.add({})) {
    for (const int fruit : puzzle.stock()) {
        stock_.emplace_back(timeline, fruit);
    }
}

void ClearSigns::show_score() {
    if (score_.target() != puzzle_.score) {
        score_.count_to(puzzle_.score);
    }
}

void ClearSigns::show_stock() {
    const std::vector<int> stock = puzzle_.stock();
    for (std::size_t kind = 0; kind < stock.size(); ++kind) {
        if (stock_[kind].target() != stock[kind]) {
            stock_[kind].count_to(stock[kind]);
        }
    }
}

void ClearSigns::hoist_stock(bool up) {
    timeline_.run(hoist_, offset_to({0, up ? -tube_sign.bottom() - 8 : 0}, 240, Ease::out_cubic));
}

Json ClearSigns::describe() const {
    return Json::object(
        {{"score", score_.shown()},
         {"stock", Json::array_of(stock_, [](const Counter& fruit) { return Json(fruit.shown()); })}});
}

void ClearSigns::draw(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const Painter::Scope swung = painter.shift(timeline_.between(signs_, painter.blend()).offset);
    // Until the board is empty, the score may yet be undone.
    const Points best = puzzle_.cleared() ? std::max(best_, score_.shown()) : best_;
    draw_record_sign(painter, {strings("fruit.clear.board"), number_text(puzzle_.number)},
                     {strings("fruit.hud.high-score"), strings.number(best), best > best_});
    draw_score_sign(painter, score_);
    draw_name_plank(painter, heading_());
    draw_stock(painter);
}

/// A kind's last fruit can never be popped, so it is marked with a warning.
void ClearSigns::draw_stock(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const Painter::Scope hoisted = painter.shift(timeline_.between(hoist_, painter.blend()).offset);
    hang(painter, "fruit/sign/target", tube_sign);
    const Rect row = line_of(tube_sign, 50);
    const int width = row.w / static_cast<int>(stock_.size());
    Points left = 0;
    for (int kind = 0; kind < std::ssize(stock_); ++kind) {
        const Counter& fruit = stock_[kind];
        const Rect place{row.x + kind * width, row.y, width, row.h};
        painter.sprite("fruit/medium/" + puzzle_.kinds[kind],
                       Point{place.centre().x, row.y - 13} + fruit.hop(),
                       {.opacity = fruit.shown() == 0 ? 0.35F : 1});
        if (fruit.shown() == 0) {
            painter.sprite("ui/icon/check", place.centre());
        } else {
            painter.label(strings.number(fruit.shown()), place,
                          {.font = Font::bold,
                           .color = fruit.shown() == 1 ? palette::red4 : palette::stone5,
                           .align = Align::centre});
        }
        if (fruit.shown() == 1) {
            painter.sprite("ui/icon/warning", place.centre() + Point{7, -13});
        }
        left += fruit.shown();
    }
    painter.label(strings("fruit.clear.left"), line_of(tube_sign, 10), sign_caption);
    painter.label(strings.number(left), line_of(tube_sign, 10), sign_amount);
}

} // namespace fourcade::fruit
