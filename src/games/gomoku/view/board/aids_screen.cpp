#include "games/gomoku/view/board/aids_screen.hpp"

#include "games/gomoku/view/club/choices.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::gomoku {
namespace {

constexpr std::array aids{option::confirm, option::numbers, option::warnings};
constexpr int switches_height = static_cast<int>(aids.size()) * button_pitch;
constexpr Size contents{230, switches_height + 2 * line_height(Font::regular) + 12 + button_height};

class AidsScreen : public PanelScreen {
public:
    explicit AidsScreen(Arcade& arcade)
        : PanelScreen(arcade, "gomoku-aids", arcade.context.strings.live("gomoku.aids"), contents),
          chosen_(recall_options(arcade.store, aids_group)) {}

private:
    void lay_out(Widgets& widgets) override {
        Rect row{area().x, area().y, area().w, button_height};
        for (const Option& aid : aids) {
            const std::string name(aid.name);
            const int value = aid.index_in(chosen_);
            widgets.push_back({.id = name,
                               .rect = row,
                               .text = text("gomoku.options." + name + ".name"),
                               .look = Look::toggle,
                               .value = value,
                               .most = 1,
                               .on_press = [this, name, value] {
                                   chosen_[name] = option::switch_values.at(1 - value);
                                   remember_options(arcade_.store, aids_group, chosen_);
                               }});
            row.y += button_pitch;
        }
        widgets.push_back(back_button());
    }

    void draw_contents(Painter& painter) const override {
        for (const Option& aid : aids) {
            if (is_focused(aid.name)) {
                painter.paragraph(text("gomoku.options." + std::string(aid.name) + ".text"),
                                  area().moved({0, switches_height + 1}),
                                  {.color = palette::stone4, .align = Align::centre});
            }
        }
    }

    Options chosen_;
};

} // namespace

std::unique_ptr<Scene> make_aids_screen(Arcade& arcade) {
    return std::make_unique<AidsScreen>(arcade);
}

} // namespace fourcade::gomoku
