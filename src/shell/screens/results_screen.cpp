#include "shell/screens/results_screen.hpp"

#include "shell/ranking_table.hpp"
#include "shell/screens/outcome_screen.hpp"
#include "shell/stock.hpp"

#include <cmath>

namespace fourcade {
namespace {

constexpr int summary_width = 256;
constexpr int ranking_rows = 5;
constexpr int ranking_height = (ranking_rows + 1) * ranking_row_height + 6;
constexpr int stars_height = 36;
constexpr int figure_height = 13;
constexpr int gap = 6;
constexpr int stars_layer = 0;

/// It has beaten every other entry, of which there is at least one.
bool is_record(const Ranking& ranking) {
    return ranking.marked && ranking.marked->place == 1 && ranking.top.size() > 1 && ranking.top[1].place > 1;
}

int text_height(Context& context, const Outcome& outcome) {
    return paragraph_height(context.metrics, outcome.text, Font::regular, summary_width);
}

/// Everything above the ranking.
int summary_height(Context& context, const Outcome& outcome, const Ranking& ranking) {
    return (outcome.stars ? stars_height : 0) + text_height(context, outcome) + 3 +
           static_cast<int>(outcome.figures.size()) * figure_height +
           (is_record(ranking) ? figure_height : 0) + gap;
}

Size size_for(Context& context, const Outcome& outcome, const Ranking& ranking) {
    return {summary_width + (outcome.aside ? 2 * gap + results_aside_width : 0),
            summary_height(context, outcome, ranking) + ranking_height + gap + button_pitch + button_height};
}

class ResultsScreen final : public OutcomeScreen {
public:
    ResultsScreen(Arcade& arcade, GameScene& game, Outcome outcome, Ranking ranking, Size contents)
        : OutcomeScreen(arcade, game, std::move(outcome), contents), ranking_(std::move(ranking)) {
        if (!outcome_.figures.empty()) {
            count_up();
        }
        add_stars();
        announce(is_record(ranking_));
    }

    Json view_state() const override { return Json(outcome_.view).set("record", is_record(ranking_)); }

private:
    /// Where the stars, the figures and the ranking go.
    Rect summary() const { return {area().x, area().y, summary_width, area().h}; }

    Point star_place(int index) const {
        return {summary().centre().x + (index - 1) * 36, area().y + (index == 1 ? 14 : 18)};
    }

    void add_stars() {
        for (int i = 0; i < outcome_.stars.value_or(0); ++i) {
            timeline_.add(
                {.sprite = "ui/star",
                 .position = star_place(i),
                 .scale = {2.5F, 2.5F},
                 .opacity = 0,
                 .layer = stars_layer},
                seq({wait(slide_ms + 260 * i), par({fade_to(1, 100), scale_to(1, 180, Ease::in_quad)}),
                     sound("ui/toggle", 4 * i), shake({2, 2}, 160)}));
        }
    }

    /// The ways out have the bottom row to themselves.
    void lay_out(Widgets& widgets) override {
        const Rect upper = bottom_row().moved({0, -button_pitch});
        const int above = button_count(outcome_) - ways_out;
        widgets = buttons();
        for (int at = 0; at < std::ssize(widgets); ++at) {
            widgets[at].rect =
                at < above ? column_of(upper, at, above) : column_of(bottom_row(), at - above, ways_out);
        }
    }

    void draw_contents(Painter& painter) const override {
        Rect row{area().x, area().y, summary().w, figure_height};
        if (outcome_.stars) {
            for (int i = 0; i < most_stars; ++i) {
                painter.sprite("ui/star-empty", star_place(i));
            }
            draw_layer(painter, stars_layer);
            row.y += stars_height;
        }
        row.y += painter.paragraph(outcome_.text, {row.x, row.y, row.w, text_height(context_, outcome_)},
                                   {.align = Align::centre}) +
                 3;
        for (const auto& [label, value] : outcome_.figures) {
            draw_figure(painter, label, std::llround(static_cast<double>(value) * tally()),
                        {row.x + 24, row.y, row.w - 48, row.h});
            row.y += row.h;
        }
        if (is_record(ranking_)) {
            painter.label(text("shell.results.record"), row,
                          {.font = Font::bold, .color = palette::green5, .align = Align::centre});
            row.y += row.h;
        }
        draw_standings(painter, {row.x, row.y + gap, row.w, ranking_height});
        if (outcome_.aside) {
            const int height = row.y + gap + ranking_height - area().y;
            outcome_.aside(painter,
                           {area().right() - results_aside_width, area().y, results_aside_width, height},
                           clock());
        }
    }

    void draw_standings(Painter& painter, Rect well) const {
        const Sitting& sitting = game_.sitting();
        painter.panel("ui/well", well);
        if (sitting.level_is_file || !outcome_.unranked.empty()) {
            painter.label(sitting.level_is_file ? text("shell.ranking.unranked") : outcome_.unranked, well,
                          {.color = palette::stone4, .align = Align::centre});
            return;
        }
        const std::string heading =
            text(sitting.modded ? "shell.ranking.modded"
                                : mode_key(context_.strings, sitting.game, sitting.mode, "score"));
        draw_ranking(painter, well.grown(-3), ranking_, heading, clock());
    }

    Ranking ranking_;
};

} // namespace

std::unique_ptr<Scene> make_results_screen(Arcade& arcade, GameScene& game, Outcome outcome) {
    Ranking ranking = arcade.store.ranking(game.sitting().board(), ranking_rows, game.sitting().run);
    const Size contents = size_for(arcade.context, outcome, ranking);
    return std::make_unique<ResultsScreen>(arcade, game, std::move(outcome), std::move(ranking), contents);
}

} // namespace fourcade
