#include "games/gomoku/view/play/results_panel.hpp"

#include "shell/screens/outcome_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int width = 112;
constexpr int line = line_height(Font::regular);
constexpr int gap = 4;
constexpr int rating_height = 2 * line + 4;
constexpr int item_pitch = button_height + 2;

/// Two players' ratings leave no room for it.
bool has_picture(const Report& report) {
    return report.ratings.size() < 2;
}

Size size_for(Context& context, const Report& report) {
    const Outcome& outcome = report.outcome;
    const std::size_t lines =
        wrap_text(context.metrics, outcome.text, Font::regular, width).size() + outcome.figures.size();
    return {width, (has_picture(report) ? portrait_side + gap : 0) + static_cast<int>(lines) * line + gap +
                       static_cast<int>(report.ratings.size()) * (rating_height + gap) +
                       OutcomeScreen::button_count(outcome) * item_pitch};
}

class ResultsPanel final : public OutcomeScreen {
public:
    ResultsPanel(Arcade& arcade, GameScene& game, Report report)
        : OutcomeScreen(arcade, game, report.outcome, size_for(arcade.context, report),
                        report.seat == Side::black ? Align::left : Align::right),
          report_(std::move(report)) {
        if (report_.fresh) {
            announce();
        }
        if (report_.fresh && (!report_.ratings.empty() || outcome_.stars)) {
            count_up(verdict());
        }
    }

    Json view_state() const override {
        const auto describe = [this](const RatingChange& change) {
            return Json(describe_change(context_.strings, change));
        };
        Json state = outcome_.view;
        state.set("heading", outcome_.heading)
            .set("text", outcome_.text)
            .set("ratings", Json::array_of(report_.ratings, describe));
        return state;
    }

private:
    Action verdict() const {
        if (report_.ratings.empty()) {
            return {};
        }
        const RatingChange& own = report_.ratings.front();
        return sound(own.after < own.before ? "gomoku/rating-down" : "gomoku/rating-up");
    }

    void lay_out(Widgets& widgets) override {
        Rect row{area().x, area().bottom() - button_count(outcome_) * item_pitch + 2, width, button_height};
        widgets = buttons();
        for (Widget& button : widgets) {
            button.rect = row;
            row.y += item_pitch;
        }
    }

    void draw_contents(Painter& painter) const override {
        Rect row{area().x, area().y, width, line};
        if (has_picture(report_)) {
            draw_picture(painter, {row.centre().x, row.y + portrait_side / 2});
            row.y += portrait_side + gap;
        }
        row.y += painter.paragraph(outcome_.text, row, {.align = Align::centre});
        for (const auto& [label, value] : outcome_.figures) {
            draw_figure(painter, label, value, row);
            row.y += line;
        }
        for (const RatingChange& change : report_.ratings) {
            draw_rating(painter, change, {row.x, row.y + gap, width, rating_height});
            row.y += rating_height + gap;
        }
    }

    void draw_covered(Painter& painter, Point at) const {
        const Occupant& covered = report_.covered;
        draw_portrait(painter, portrait_sprite(context_, covered, report_.seat), at, {.age = clock()});
        const Rect name{at.x + portrait_side + gap, at.y + line, width - portrait_side - gap + 4, line};
        painter.label(covered.name, name, {.font = Font::bold});
        painter.label(status_of(context_.strings, covered), name.moved({0, line}),
                      {.font = Font::bold, .color = palette::red4});
    }

    void draw_picture(Painter& painter, Point centre) const {
        const std::optional<int> stars = outcome_.stars;
        if (!stars) {
            draw_covered(painter, {area().x, centre.y - portrait_side / 2});
            return;
        }
        for (int index = 0; index < most_stars; ++index) {
            const Point at = centre + Point{(index - 1) * 36, index == 1 ? -4 : 2};
            const float size = std::clamp(static_cast<float>(tally() * *stars - index), 0.0F, 1.0F);
            painter.sprite("ui/star-empty", at);
            painter.sprite("ui/star", at, {.scale = {size, size}});
        }
    }

    void draw_rating(Painter& painter, const RatingChange& change, Rect well) const {
        const int gain = change.after - change.before;
        const int counted = nearest(static_cast<float>(gain * tally()));
        painter.panel("ui/well", well);
        const Rect name{well.x + 6, well.y + 2, well.w - 12, line};
        painter.label(change.name, name, {.color = palette::stone4});
        const Rect figures = name.moved({0, line - 1});
        painter.label(std::to_string(change.before + counted), figures,
                      {.font = Font::bold, .color = palette::gold3});
        painter.label(
            fmt::format("{:+}", gain), figures,
            {.font = Font::bold, .color = gain < 0 ? palette::red4 : palette::green5, .align = Align::right});
    }

    Report report_;
};

} // namespace

std::unique_ptr<Scene> make_results_panel(Arcade& arcade, GameScene& game, Report report) {
    return std::make_unique<ResultsPanel>(arcade, game, std::move(report));
}

} // namespace fourcade::gomoku
