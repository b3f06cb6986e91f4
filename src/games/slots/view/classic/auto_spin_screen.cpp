#include "games/slots/view/classic/auto_spin_screen.hpp"

#include "games/slots/rules/auto_spin.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::slots {

namespace {

constexpr int card_height = 72;
constexpr int rule_height = 40;
constexpr Size contents{300, card_height + rule_height + button_height};

std::string card_id(int spins) {
    return "auto/" + std::to_string(spins);
}

class AutoSpinScreen : public PanelScreen {
public:
    AutoSpinScreen(Arcade& arcade, int bet, std::function<void(int)> start)
        : PanelScreen(arcade, "auto-spin", arcade.context.strings.live("slots.auto.heading"), contents),
          bet_(bet), start_(std::move(start)) {}

private:
    Rect card(int index) const {
        return column_of({area().x, area().y, area().w, card_height}, index, auto_spin_counts.size());
    }

    void lay_out(Widgets& widgets) override {
        int index = 0;
        for (const int spins : auto_spin_counts) {
            widgets.push_back({.id = card_id(spins),
                               .rect = card(index++),
                               .text = context_.strings.number(spins),
                               .look = Look::custom,
                               .on_press = [this, spins] {
                                   close();
                                   start_(spins);
                               }});
        }
        widgets.push_back(back_button());
    }

    void draw_contents(Painter& painter) const override {
        int index = 0;
        for (const int spins : auto_spin_counts) {
            draw_card(painter, card(index++), spins);
        }
        painter.paragraph(text("slots.auto.rule"),
                          {area().x, area().y + card_height + 8, area().w, rule_height},
                          {.color = palette::stone4, .align = Align::centre});
    }

    void draw_card(Painter& painter, Rect place, int spins) const {
        const bool focused = is_focused(card_id(spins));
        painter.panel(focused ? "ui/card-focus" : "ui/card", place);
        const Rect line{place.x + 4, place.y + 30, place.w - 8, 12};
        painter.label(context_.strings.number(spins), {line.x, place.y + 10, line.w, 20}, heading_style);
        painter.label(text("slots.auto.spins", {{"bet", bet_}}), line,
                      {.font = Font::bold, .align = Align::centre});
        painter.label(text("slots.auto.stake", {{"credits", spins * bet_}}), line.moved({0, 18}),
                      {.color = palette::gold4, .align = Align::centre});
        if (focused) {
            painter.panel("ui/focus", place.grown(2), {.age = clock()});
        }
    }

    int bet_;
    std::function<void(int)> start_;
};

} // namespace

std::unique_ptr<Scene> make_auto_spin_screen(Arcade& arcade, int bet, std::function<void(int)> start) {
    return std::make_unique<AutoSpinScreen>(arcade, bet, std::move(start));
}

} // namespace fourcade::slots
