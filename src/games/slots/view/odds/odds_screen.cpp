#include "games/slots/view/odds/odds_screen.hpp"

#include "games/slots/view/odds/odds_sheet.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/passage.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr Size contents{596, 304};
constexpr int summary_width = 178;
constexpr int gap = 6;
constexpr int padding = 9;
constexpr int header_height = 18;
constexpr int footnote_height = 14;
constexpr int rows_a_page = 8;
/// A row this tall has room for the symbol as it is on the reels, and one this tall for a third line.
constexpr int large_row = 48;
constexpr int tall_row = 40;
constexpr int name_width = 124;
constexpr int verdict_height = 76;
constexpr int pips = 100;
constexpr int pips_a_row = 10;
constexpr int pip_pitch = 8;

class OddsScreen : public PanelScreen {
public:
    OddsScreen(Arcade& arcade, OddsSheet sheet)
        : PanelScreen(arcade, "odds", arcade.context.strings.live("slots.odds.heading"), contents),
          sheet_(std::move(sheet)), pager_(rows_a_page), summary_(add_growth()), table_(add_growth()) {
        pager_.set_count(static_cast<int>(sheet_.rows.size()));
    }

    Json view_state() const override {
        Json rows = Json::object();
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            const OddsSheet::Row& row = sheet_.rows[index];
            Json ways = Json::object();
            for (int length = 1; length <= reel_count; ++length) {
                if (const std::optional<OddsSheet::Cell>& cell = row.cells[length]) {
                    ways.set(std::to_string(length), cell->ways);
                }
            }
            rows.set(row.symbol, std::move(ways));
        }
        return Json(sheet_.exact)
            .set("landings", sheet_.landings)
            .set("hits", sheet_.hits)
            .set("ways", std::move(rows))
            .set("verdict", sheet_.verdict);
    }

private:
    /// Its value runs from 0 to 1, and bars grow with it.
    ActorId add_growth() {
        return timeline_.add({.layer = Actor::unseen_layer}, value_to(1, 450, Ease::out_cubic));
    }

    float growth(const Painter& painter, ActorId actor) const {
        return static_cast<float>(shown(painter, actor).value);
    }

    Rect summary_well() const { return {area().x, area().y, summary_width, area().h}; }
    Rect table_well() const {
        return {area().x + summary_width + gap, area().y, area().w - summary_width - gap,
                area().h - button_height - 4};
    }
    Rect pager_row() const { return {table_well().x, bottom_row().y, 150, button_height}; }

    void lay_out(Widgets& widgets) override {
        widgets.push_back(back_button(Rect{area().right() - 110, bottom_row().y, 110, button_height}));
        pager_.lay_out(widgets, pager_row(),
                       [this](int /*step*/) { timeline_.remove(std::exchange(table_, add_growth())); });
        for (Widget& widget : widgets) {
            if (widget.id != "back") {
                widget.shortcut = widget.id == "page/next" ? Control::next : Control::previous;
            }
        }
    }

    void draw_contents(Painter& painter) const override {
        painter.panel("ui/well", summary_well());
        draw_summary(painter, summary_well());
        painter.panel("ui/well", table_well());
        draw_table(painter, table_well().grown(-2));
        pager_.draw(painter, pager_row());
    }

    void draw_summary(Painter& painter, Rect well) const {
        painter.label(sheet_.subject, {well.x, well.y + 2, well.w, header_height},
                      {.font = Font::bold, .color = palette::gold3, .align = Align::centre});
        Rect box{well.x + padding, well.y + header_height + gap, well.w - 2 * padding,
                 pips_a_row * pip_pitch};
        draw_hit_rate(painter, box);
        painter.panel("slots/odds/rule", {box.x, box.bottom() + 3, box.w, 13});
        box.y = box.bottom() + 18;
        box.y += draw_gauges(painter, sheet_.yardstick, sheet_.pay, box, growth(painter, summary_));
        draw_figures(painter, sheet_.figures, box);
        const Rect inside = well.grown(-5);
        draw_verdict(painter, sheet_.verdict,
                     {inside.x, inside.bottom() - verdict_height, inside.w, verdict_height});
    }

    /// A hundred spins, with a coin for each that pays, and beside them the same in figures.
    void draw_hit_rate(Painter& painter, Rect box) const {
        // As with the percentage, only certainty fills it or leaves it empty.
        const int coins = std::clamp(nearest(static_cast<float>(pips * sheet_.hits) / sheet_.landings),
                                     int{sheet_.hits > 0}, pips - int{sheet_.hits < sheet_.landings});
        const int paying = nearest(growth(painter, summary_) * coins);
        for (int pip = 0; pip < pips; ++pip) {
            painter.sprite(pip < paying ? "slots/odds/pip-paid" : "slots/odds/pip",
                           box.origin() + Point{pip % pips_a_row, pip / pips_a_row} * pip_pitch);
        }
        const Rect line{box.x + box.h + 2, box.y + 4, box.w - box.h + 4, 20};
        painter.label(percent_text(sheet_.hits, sheet_.landings, context_.strings), line, heading_style);
        painter.label(text("slots.odds.hit-rate"), line.moved({0, 16}),
                      {.font = Font::bold, .align = Align::centre});
        draw_passage(painter, text("slots.odds.hits", {{"hits", sheet_.hits}, {"landings", sheet_.landings}}),
                     line.moved({0, 42}), {.color = palette::stone3, .align = Align::centre});
    }

    Rect column(Rect row, int length) const {
        const int width = (row.w - name_width) / (reel_count + 1 - sheet_.shortest);
        return {row.x + name_width + (length - sheet_.shortest) * width + padding, row.y,
                width - 2 * padding + 2, row.h};
    }

    void draw_table(Painter& painter, Rect box) const {
        const Rect header{box.x, box.y, box.w, header_height};
        const TextStyle header_style{.font = Font::bold, .color = palette::gold3};
        painter.label(text("slots.odds.symbol"), header.moved({padding, 0}), header_style);
        for (int length = sheet_.shortest; length <= reel_count; ++length) {
            painter.label(text("slots.in-line", {{"length", length}}), column(header, length), header_style);
        }

        const int count = std::min(static_cast<int>(sheet_.rows.size()), rows_a_page);
        const int height = std::min((box.h - header_height - footnote_height) / count, large_row);
        Rect place{box.x, header.bottom(), box.w, height};
        for (int index = pager_.first(); index < pager_.end(); ++index, place.y += height) {
            if (index % 2 == 0) {
                painter.fill(place, palette::night2.faded(0.6F));
            }
            draw_row(painter, sheet_.rows[index], place);
        }
        painter.label(sheet_.footnote, {box.x, box.bottom() - footnote_height, box.w, footnote_height},
                      {.color = palette::stone3, .align = Align::centre});
    }

    void draw_row(Painter& painter, const OddsSheet::Row& row, Rect place) const {
        const bool large = place.h >= large_row;
        const int indent = large ? 60 : 34;
        painter.sprite((large ? "slots/symbol/" : "slots/icon/") + row.symbol,
                       Point{place.x + indent / 2, place.centre().y});
        const Rect name{place.x + indent, place.centre().y - (row.note.empty() ? 6 : 13),
                        name_width - indent - 2, 12};
        painter.label(row.name, name, {.font = Font::bold, .shadow = palette::night0});
        painter.label(row.note, name.moved({0, line_pitch(row.name, Font::bold)}),
                      {.color = palette::stone3});
        if (!row.instead.empty()) {
            draw_centred(
                painter, row.instead,
                {place.x + name_width + padding, place.y, place.w - name_width - 2 * padding, place.h},
                {.color = palette::stone4});
            return;
        }
        for (int length = sheet_.shortest; length <= reel_count; ++length) {
            painter.fill({column(place, length).x - padding + 1, place.y + 4, 1, place.h - 8},
                         palette::night3);
            if (const std::optional<OddsSheet::Cell>& cell = row.cells[length]) {
                draw_cell(painter, *cell, column(place, length));
            } else {
                painter.label(text("slots.odds.no-prize"), column(place, length), {.color = palette::stone3});
            }
        }
    }

    void draw_cell(Painter& painter, const OddsSheet::Cell& cell, Rect box) const {
        const bool tall = box.h >= tall_row;
        const Rect line{box.x, box.centre().y - (tall ? 17 : 11), box.w, figure_height};
        painter.label(percent_text(cell.ways, sheet_.landings, context_.strings), line,
                      {.font = Font::bold, .color = cell.ways > 0 ? palette::stone5 : palette::stone3});
        painter.label(cell.prize, line, {.color = palette::gold4, .align = Align::right});
        draw_bar(painter, "slots/odds/bar-gold", {box.x, line.bottom(), box.w, 6},
                 static_cast<double>(cell.ways) / sheet_.landings * growth(painter, table_));
        if (tall) {
            painter.label(text("slots.odds.ways", {{"ways", cell.ways}, {"landings", sheet_.landings}}),
                          line.moved({0, 20}), {.color = palette::stone3});
        }
    }

    OddsSheet sheet_;
    Pager pager_;
    ActorId summary_;
    ActorId table_;
};

} // namespace

std::unique_ptr<Scene> make_classic_odds_screen(Arcade& arcade, const Tables& tables) {
    return std::make_unique<OddsScreen>(arcade, odds_sheet(tables, arcade.context.strings));
}

std::unique_ptr<Scene> make_run_odds_screen(Arcade& arcade, const Situation& now) {
    return std::make_unique<OddsScreen>(arcade, odds_sheet(now, arcade.context.strings));
}

} // namespace fourcade::slots
