#include "shell/screens/results_screen.hpp"

#include "shell/ranking_table.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/stock.hpp"
#include "stage/particles.hpp"

#include <cmath>

namespace fourcade {
namespace {

constexpr int summary_width = 256;
constexpr int ranking_rows = 5;
constexpr int ranking_height = (ranking_rows + 1) * ranking_row_height + 6;
constexpr int stars_height = 36;
constexpr int figure_height = 13;
constexpr int gap = 6;
constexpr int most_stars = 3;
constexpr int lull_ms = 400;

enum Layers { stars_layer, confetti_layer };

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

class ResultsScreen : public PanelScreen {
public:
    ResultsScreen(Arcade& arcade, GameScene& game, Outcome outcome, Ranking ranking)
        : PanelScreen(arcade, "results", outcome.heading, size_for(arcade.context, outcome, ranking)),
          game_(game), outcome_(std::move(outcome)), ranking_(std::move(ranking)),
          tally_(timeline_.add({.layer = Actor::unseen_layer})),
          lull_(timeline_.add({.layer = Actor::unseen_layer}, wait(lull_ms))) {
        if (!outcome_.figures.empty()) {
            timeline_.run(tally_,
                          seq({wait(slide_ms), par({value_to(1, 600, Ease::out_quad),
                                                    repeat(8, seq({sound("ui/count"), wait(60)}))})}));
        }
        add_stars();
        celebrate();
    }

    bool keeps_beneath_alive() const override { return true; }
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

    void celebrate() {
        const bool record = is_record(ranking_);
        constexpr std::array jingles{"jingle/win", "jingle/loss", "jingle/draw"};
        play(record ? "jingle/record" : jingles[static_cast<int>(outcome_.mood)]);
        if (record || outcome_.mood == Outcome::Mood::win) {
            confetti(timeline_, context_.random, screen, record ? 140 : 70, confetti_layer);
        }
    }

    void lay_out(Widgets& widgets) override {
        const Rect upper = bottom_row().moved({0, -button_pitch});
        const int count = (outcome_.onward ? 2 : 1) + static_cast<int>(outcome_.extra_items.size());
        const auto add = [&](const MenuItem& item, Look look) {
            widgets.push_back({.id = item.id,
                               .rect = column_of(upper, static_cast<int>(widgets.size()), count),
                               .text = item.text,
                               .icon = item.icon,
                               .look = look,
                               .shortcut = item.shortcut,
                               .on_press = [this, &item] {
                                   // Copying leads nowhere, so the results stay.
                                   if (item.shortcut != Control::copy) {
                                       close();
                                   }
                                   item.action();
                               }});
        };
        if (outcome_.onward) {
            add(*outcome_.onward, Look::primary);
        }
        widgets.push_back(
            {.id = "again",
             .rect = column_of(upper, static_cast<int>(widgets.size()), count),
             .text = outcome_.again_text.empty() ? text("shell.results.again") : outcome_.again_text,
             .icon = "ui/icon/restart",
             .look = outcome_.onward ? Look::button : Look::primary,
             .on_press = [this] { game_.restart(); }});
        for (const MenuItem& item : outcome_.extra_items) {
            add(item, Look::button);
        }
        widgets.push_back({.id = "title",
                           .rect = column_of(bottom_row(), 0, 2),
                           .text = text("shell.to-title"),
                           .icon = "ui/icon/back",
                           .shortcut = Control::back,
                           .on_press = [this] { game_.leave_for_title(); }});
        widgets.push_back({.id = "hall",
                           .rect = column_of(bottom_row(), 1, 2),
                           .text = text("shell.to-hall"),
                           .icon = "ui/icon/home",
                           .on_press = [this] { game_.leave_for_hall(); }});
    }

    /// A player who is still tapping at the game must not dismiss its result unseen.
    bool intercept(const Input& input) override {
        if (!input.is(Control::confirm) || !timeline_.busy(lull_)) {
            return false;
        }
        timeline_.run(lull_, wait(lull_ms));
        return true;
    }

    /// There is no game to go back to, and a stray right click should not throw the results away.
    void on_back() override {}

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
            const Rect inner{row.x + 24, row.y, row.w - 48, row.h};
            const std::int64_t counted = std::llround(static_cast<double>(value) * timeline_[tally_].value);
            painter.label(label, inner, {.color = palette::stone3});
            painter.label(context_.strings.number(counted), inner,
                          {.font = Font::bold, .color = palette::gold3, .align = Align::right});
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

    void draw_front(Painter& painter) const override { draw_layer(painter, confetti_layer); }

    GameScene& game_;
    Outcome outcome_;
    Ranking ranking_;
    /// Its value runs from 0 to 1 as the figures count up.
    ActorId tally_;
    /// Busy until Confirm has been left alone for a moment.
    ActorId lull_;
};

} // namespace

std::unique_ptr<Scene> make_results_screen(Arcade& arcade, GameScene& game, Outcome outcome) {
    Ranking ranking = arcade.store.ranking(game.sitting().board(), ranking_rows, game.sitting().run);
    return std::make_unique<ResultsScreen>(arcade, game, std::move(outcome), std::move(ranking));
}

} // namespace fourcade
