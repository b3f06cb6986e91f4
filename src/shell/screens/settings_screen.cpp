#include "shell/screens/settings_screen.hpp"

#include "shell/screens/panel_screen.hpp"

namespace fourcade {
namespace {

constexpr std::array volumes{std::pair{"music", &Settings::music_volume},
                             std::pair{"effects", &Settings::effects_volume}};
constexpr std::array switches{
    std::pair{"fullscreen", &Settings::fullscreen}, std::pair{"scanlines", &Settings::scanlines},
    std::pair{"shake", &Settings::shake},           std::pair{"flashes", &Settings::flashes},
    std::pair{"blood", &Settings::blood},           std::pair{"hints", &Settings::hints}};
constexpr int rows_height = static_cast<int>(volumes.size() + switches.size()) * button_pitch;
constexpr int hint_height = 20;

class SettingsScreen : public PanelScreen {
public:
    explicit SettingsScreen(Arcade& arcade)
        : PanelScreen(arcade, "settings", arcade.context.strings("shell.settings.heading"),
                      {250, rows_height + hint_height + button_height}) {}

private:
    Widget& add_row(Widgets& widgets, const std::string& name, Look look, int value) const {
        const int top = area().y + static_cast<int>(widgets.size()) * button_pitch;
        return widgets.emplace_back(Widget{.id = name,
                                           .rect = {area().x, top, area().w, button_height},
                                           .text = text("shell.settings." + name + ".name"),
                                           .look = look,
                                           .value = value});
    }

    void lay_out(Widgets& widgets) override {
        for (const auto& [name, member] : volumes) {
            int& volume = arcade_.settings.*member;
            Widget& row = add_row(widgets, name, Look::slider, volume);
            row.most = Settings::max_volume;
            row.on_change = [&volume](int value) { volume = value; };
        }
        for (const auto& [name, member] : switches) {
            bool& on = arcade_.settings.*member;
            Widget& row = add_row(widgets, name, Look::toggle, int{on});
            row.most = 1;
            row.on_change = [&on](int value) { on = value != 0; };
            row.on_press = [&on] { on = !on; };
        }
        widgets.push_back(back_button());
    }

    void draw_contents(Painter& painter) const override {
        const std::string hint =
            is_focused("back") ? "shell.settings.hint" : "shell.settings." + focused_id() + ".hint";
        painter.text(text(hint), {area().centre().x, area().y + rows_height},
                     {.color = palette::stone4, .align = Align::centre});
    }
};

} // namespace

std::unique_ptr<Scene> make_settings_screen(Arcade& arcade) {
    return std::make_unique<SettingsScreen>(arcade);
}

} // namespace fourcade
