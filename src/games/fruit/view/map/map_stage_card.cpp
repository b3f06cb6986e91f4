#include "games/fruit/view/map/map_stage_card.hpp"

#include "games/fruit/view/orchard/goals_sign.hpp"
#include "shell/common_buttons.hpp"
#include "shell/screens/panel_screen.hpp"

#include <array>

namespace fourcade::fruit {
namespace {

constexpr int card_width = 232;
constexpr int idea_height = 54;
constexpr int task_height = 92;
constexpr int stars_height = 60;
constexpr int gap = 5;
constexpr int goal_pitch = 26;
constexpr int plan_cell = 6;
constexpr TextStyle caption{.font = Font::bold, .color = palette::gold3, .align = Align::centre};

class StageCardScreen final : public PanelScreen {
public:
    StageCardScreen(Arcade& arcade, const StageCard& card)
        : PanelScreen(arcade, "stage-card", card.heading,
                      {card_width, idea_height + task_height + stars_height + 2 * gap + button_height +
                                       (card.resume ? button_pitch : 0)},
                      card.side),
          card_(card) {}

    bool keeps_beneath_alive() const override { return true; }

    Json view_state() const override {
        Json goals = Json::object();
        for (const orchard::Goal goal : stage().goals) {
            goals.set(stage().name_of(goal), goal.count);
        }
        return Json::object({{"level", stage().id},
                             {"name", stage_name(context_.strings, stage().id)},
                             {"moves", stage().moves},
                             {"goals", goals},
                             {"stars", card_.stars},
                             {"best", card_.best ? Json(*card_.best) : Json()}});
    }

private:
    const orchard::Stage& stage() const { return card_.stage; }

    void lay_out(Widgets& widgets) override {
        if (card_.resume) {
            widgets.push_back(continue_widget(context_.strings, bottom_row().moved({0, -button_pitch}),
                                              card_.resume, /*preferred=*/false));
        }
        widgets.push_back({.id = "play",
                           .rect = column_of(bottom_row(), 1, 2),
                           .text = text(card_.resume ? "fruit.card.start-again" : "fruit.card.play"),
                           .icon = card_.resume ? "ui/icon/restart" : "ui/icon/play",
                           .look = card_.resume ? Look::button : Look::primary,
                           .on_press = card_.play});
        widgets.push_back(back_button(column_of(bottom_row(), 0, 2)));
    }

    void draw_contents(Painter& painter) const override {
        const Rect idea{area().x, area().y - 2, area().w, 12};
        painter.label(stage_name(context_.strings, stage().id), idea,
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
        if (const std::string key = "fruit.stage." + stage().id + ".text"; context_.strings.has(key)) {
            const Painter::Scope inside = painter.clip({idea.x, idea.y, idea.w, idea_height});
            painter.paragraph(text(key), {idea.x, idea.y + 15, idea.w, idea_height - 15},
                              {.align = Align::centre});
        }
        const Rect task{area().x, area().y + idea_height, area().w, task_height};
        draw_goals(painter, {task.x, task.y, task.w - 72, task.h});
        draw_board(painter, {task.right() - 68, task.y, 68, task.h});
        draw_stars(painter, {task.x, task.bottom() + gap, task.w, stars_height});
    }

    void draw_goals(Painter& painter, Rect well) const {
        painter.panel("ui/well", well);
        const auto count = static_cast<int>(stage().goals.size());
        Rect row{well.x + 35, well.centre().y - count * goal_pitch / 2, well.w - 43, goal_pitch};
        for (const orchard::Goal goal : stage().goals) {
            painter.sprite(goal_icon(stage(), goal), Point{well.x + 19, row.centre().y});
            TextStyle figure = heading_style;
            figure.align = Align::right;
            painter.label(text("fruit.orchard.verbs." + element_name(goal.thing)), row, {.font = Font::bold});
            painter.label(context_.strings.number(goal.count), row, figure);
            row.y += goal_pitch;
        }
    }

    void draw_board(Painter& painter, Rect well) const {
        painter.panel("ui/well", well);
        const orchard::Grid& grid = stage().layout;
        const Rect plan = Rect::around({well.centre().x, well.y + 30},
                                       {grid.size().w * plan_cell, grid.size().h * plan_cell});
        for (const Point cell : grid.cells()) {
            painter.sprite("fruit/map/plan/" + element_name(grid.at(cell).thing),
                           plan.origin() + cell * plan_cell);
        }
        painter.label(context_.strings.number(stage().moves), {well.x, well.y + 56, well.w, 20},
                      heading_style);
        painter.label(text("fruit.card.moves", {{"count", stage().moves}}), {well.x, well.y + 75, well.w, 12},
                      caption);
    }

    void draw_stars(Painter& painter, Rect well) const {
        painter.panel("ui/well", well);
        const std::array needs{text("fruit.card.win"), context_.strings.number(stage().two_stars),
                               context_.strings.number(stage().three_stars)};
        for (int star = 0; star < std::ssize(needs); ++star) {
            const Rect column = column_of({well.x + 26, well.y + 26, well.w - 52, 12}, star, needs.size());
            const bool earned = star < card_.stars;
            painter.sprite(earned ? "fruit/star" : "fruit/star-empty", Point{column.centre().x, well.y + 16});
            painter.label(needs.at(star), column,
                          {.color = earned ? palette::gold4 : palette::stone4, .align = Align::centre});
        }
        painter.fill({well.x + 8, well.y + 41, well.w - 16, 1}, palette::night3);
        painter.label(card_.best ? text("fruit.map.best", {{"score", *card_.best}})
                                 : text(card_.stars > 0 ? "fruit.card.unranked" : "fruit.card.no-best"),
                      {well.x, well.y + 44, well.w, 12},
                      {.color = card_.best ? palette::green5 : palette::stone3, .align = Align::centre});
    }

    StageCard card_;
};

} // namespace

std::string stage_name(const Strings& strings, const std::string& stage) {
    const std::string key = "fruit.stage." + stage + ".name";
    return strings.has(key) ? strings(key) : stage;
}

std::unique_ptr<Scene> make_stage_card(Arcade& arcade, const StageCard& card) {
    return std::make_unique<StageCardScreen>(arcade, card);
}

} // namespace fourcade::fruit
