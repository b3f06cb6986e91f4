#include "games/fruit/view/clear/clear_dead_end.hpp"

#include "shell/screens/panel_screen.hpp"

namespace fourcade::fruit {
namespace {

constexpr int width = 126;
constexpr int text_height = 42;

class DeadEndScreen final : public PanelScreen {
public:
    DeadEndScreen(Arcade& arcade, int fruit_left, std::vector<MenuItem> ways_out)
        : PanelScreen(arcade, "dead-end", arcade.context.strings.live("fruit.clear.dead-end.heading"),
                      {width, text_height + static_cast<int>(ways_out.size()) * button_pitch - 4},
                      Align::right),
          fruit_left_(fruit_left), ways_out_(std::move(ways_out)) {}

    bool keeps_beneath_alive() const override { return true; }

private:
    void lay_out(Widgets& widgets) override {
        for (const MenuItem& way : ways_out_) {
            const int top = area().y + text_height + static_cast<int>(widgets.size()) * button_pitch;
            widgets.push_back({.id = way.id,
                               .rect = {area().x, top, area().w, button_height},
                               .text = way.text,
                               .icon = way.icon,
                               .look = widgets.empty() ? Look::primary : Look::button,
                               .shortcut = way.shortcut,
                               .on_press = [this, &way] {
                                   close();
                                   way.action();
                               }});
        }
    }

    /// Since it dims nothing, the player may well reach past it for the menu.
    bool intercept(const Input& input) override {
        const bool clicks_past =
            input.kind == Input::Kind::click && input.at && !area().grown(trim.w).contains(*input.at);
        if (clicks_past || input.is(Control::pause)) {
            on_back();
            return true;
        }
        return false;
    }

    void draw_contents(Painter& painter) const override {
        painter.paragraph(text("fruit.clear.dead-end.text", {{"count", fruit_left_}}), area(),
                          {.align = Align::centre});
    }

    int fruit_left_;
    std::vector<MenuItem> ways_out_;
};

} // namespace

std::unique_ptr<Scene> make_dead_end_screen(Arcade& arcade, int fruit_left, std::vector<MenuItem> ways_out) {
    return std::make_unique<DeadEndScreen>(arcade, fruit_left, std::move(ways_out));
}

} // namespace fourcade::fruit
