#include "games/gomoku/view/results_panel.hpp"

#include "shell/screens/panel_screen.hpp"
#include "stage/particles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fourcade::gomoku {
namespace {

constexpr int width = 112;
constexpr int line = line_height(Font::regular);
constexpr int gap = 4;
constexpr int rating_height = 2 * line + 4;
constexpr int item_pitch = button_height + 2;
/// Play again, and the two ways out.
constexpr int standard_items = 3;
constexpr int most_stars = 3;
constexpr int lull_ms = 400;
constexpr int confetti_layer = 0;

int item_count(const Outcome& outcome) {
    return standard_items + int{outcome.onward.has_value()} + static_cast<int>(outcome.extra_items.size());
}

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
                       item_count(outcome) * item_pitch};
}

class ResultsPanel : public PanelScreen {
public:
    ResultsPanel(Arcade& arcade, GameScene& game, Report report)
        : PanelScreen(arcade, "results", report.outcome.heading, size_for(arcade.context, report),
                      report.seat == Side::black ? Align::left : Align::right),
          game_(game), report_(std::move(report)),
          tally_(timeline_.add({.value = report_.fresh ? 0.0 : 1.0, .layer = Actor::unseen_layer})),
          lull_(timeline_.add({.layer = Actor::unseen_layer})) {
        if (report_.fresh) {
            announce();
        }
    }

    bool keeps_beneath_alive() const override { return true; }

    Json view_state() const override {
        const auto describe = [this](const RatingChange& change) {
            return Json(describe_change(context_.strings, change));
        };
        Json state = report_.outcome.view;
        state.set("heading", report_.outcome.heading)
            .set("text", report_.outcome.text)
            .set("ratings", Json::array_of(report_.ratings, describe));
        return state;
    }

private:
    void announce() {
        constexpr std::array jingles{"jingle/win", "jingle/loss", "jingle/draw"};
        play(jingles.at(static_cast<std::size_t>(report_.outcome.mood)));
        timeline_.run(lull_, wait(lull_ms));
        if (report_.outcome.mood == Outcome::Mood::win) {
            confetti(timeline_, context_.random, screen, 70, confetti_layer);
        }
        if (!report_.ratings.empty() || report_.outcome.stars) {
            const Action ticking = repeat(8, seq({sound("ui/count"), wait(60)}));
            timeline_.run(tally_,
                          seq({wait(slide_ms), par({value_to(1, 600, Ease::out_quad), ticking}), verdict()}));
        }
    }

    Action verdict() const {
        if (report_.ratings.empty()) {
            return {};
        }
        const RatingChange& own = report_.ratings.front();
        return sound(own.after < own.before ? "gomoku/rating-down" : "gomoku/rating-up");
    }

    void lay_out(Widgets& widgets) override {
        const Outcome& outcome = report_.outcome;
        Rect row{area().x, area().bottom() - item_count(outcome) * item_pitch + 2, width, button_height};
        const auto add = [&](const MenuItem& item) {
            widgets.push_back({.id = item.id,
                               .rect = row,
                               .text = item.text,
                               .icon = item.icon,
                               .look = widgets.empty() ? Look::primary : Look::button,
                               .shortcut = item.shortcut,
                               .on_press = [this, action = item.action] {
                                   close();
                                   action();
                               }});
            row.y += item_pitch;
        };
        if (outcome.onward) {
            add(*outcome.onward);
        }
        add({"again", outcome.again_text.empty() ? text("shell.results.again") : outcome.again_text,
             "ui/icon/restart", [this] { game_.restart(); }});
        for (const MenuItem& item : outcome.extra_items) {
            add(item);
        }
        add({"title", text("shell.to-title"), "ui/icon/back", [this] { game_.leave_for_title(); },
             Control::back});
        add({"hall", text("shell.to-hall"), "ui/icon/home", [this] { game_.leave_for_hall(); }});
    }

    /// Confirm also places stones, and one press too many must not sweep the board.
    bool intercept(const Input& input) override {
        const bool hasty = input.is(Control::confirm) && timeline_.busy(lull_);
        if (hasty) {
            timeline_.run(lull_, wait(lull_ms));
        }
        return hasty;
    }

    /// A stray right click leaves it open.
    void on_back() override {}

    void draw_contents(Painter& painter) const override {
        Rect row{area().x, area().y, width, line};
        if (has_picture(report_)) {
            draw_picture(painter, {row.centre().x, row.y + portrait_side / 2});
            row.y += portrait_side + gap;
        }
        row.y += painter.paragraph(report_.outcome.text, row, {.align = Align::centre});
        for (const auto& [label, value] : report_.outcome.figures) {
            painter.label(label, row, {.color = palette::stone3});
            painter.label(context_.strings.number(value), row,
                          {.font = Font::bold, .color = palette::gold3, .align = Align::right});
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
                      {.color = palette::stone3});
    }

    void draw_picture(Painter& painter, Point centre) const {
        const std::optional<int> stars = report_.outcome.stars;
        if (!stars) {
            draw_covered(painter, {area().x, centre.y - portrait_side / 2});
            return;
        }
        for (int index = 0; index < most_stars; ++index) {
            const Point at = centre + Point{(index - 1) * 36, index == 1 ? -4 : 2};
            const float size =
                std::clamp(static_cast<float>(timeline_[tally_].value * *stars - index), 0.0F, 1.0F);
            painter.sprite("ui/star-empty", at);
            painter.sprite("ui/star", at, {.scale = {size, size}});
        }
    }

    void draw_rating(Painter& painter, const RatingChange& change, Rect well) const {
        const int gain = change.after - change.before;
        const int counted = nearest(static_cast<float>(gain * timeline_[tally_].value));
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

    void draw_front(Painter& painter) const override { draw_layer(painter, confetti_layer); }

    GameScene& game_;
    Report report_;
    /// Its value runs from 0 to 1 as the ratings change or the stars appear.
    ActorId tally_;
    /// Busy until Confirm has been left alone for a moment.
    ActorId lull_;
};

} // namespace

std::unique_ptr<Scene> make_results_panel(Arcade& arcade, GameScene& game, Report report) {
    return std::make_unique<ResultsPanel>(arcade, game, std::move(report));
}

} // namespace fourcade::gomoku
