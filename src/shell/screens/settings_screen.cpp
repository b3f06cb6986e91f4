#include "shell/screens/settings_screen.hpp"

#include "shell/hidden_games.hpp"
#include "shell/screens/panel_screen.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::array volumes{std::pair{"music", &Settings::music_volume},
                             std::pair{"effects", &Settings::effects_volume}};
constexpr std::array switches{std::pair{"fullscreen", &Settings::fullscreen},
                              std::pair{"shake", &Settings::shake}, std::pair{"flashes", &Settings::flashes},
                              std::pair{"blood", &Settings::blood}, std::pair{"hints", &Settings::hints}};
constexpr int hint_height = 20;

int rows_height(const Arcade& arcade) {
    const auto games = std::ranges::count_if(arcade.games, &Game::can_be_hidden);
    return static_cast<int>(std::ssize(volumes) + std::ssize(switches) + games) * button_pitch;
}

std::string row_id(const Game& game) {
    return "show/" + game.id;
}

class SettingsScreen : public PanelScreen {
public:
    explicit SettingsScreen(Arcade& arcade)
        : PanelScreen(arcade, "settings", arcade.context.strings("shell.settings.heading"),
                      {250, rows_height(arcade) + hint_height + button_height}) {}

private:
    Widget& add_row(Widgets& widgets, std::string id, std::string name, Look look, int value) const {
        const int top = area().y + static_cast<int>(widgets.size()) * button_pitch;
        return widgets.emplace_back(Widget{.id = std::move(id),
                                           .rect = {area().x, top, area().w, button_height},
                                           .text = std::move(name),
                                           .look = look,
                                           .value = value});
    }

    void add_switch(Widgets& widgets, std::string id, std::string name, bool on,
                    const std::function<void(bool)>& set) const {
        Widget& row = add_row(widgets, std::move(id), std::move(name), Look::toggle, int{on});
        row.most = 1;
        row.on_change = [set](int value) { set(value != 0); };
        row.on_press = [set, on] { set(!on); };
    }

    std::string name_of(const std::string& id) const { return text("shell.settings." + id + ".name"); }

    void show(const Game& game, bool shown) {
        if (shown) {
            arcade_.settings.hidden_games.erase(game.id);
        } else {
            arcade_.settings.hidden_games.insert(game.id);
        }
    }

    void lay_out(Widgets& widgets) override {
        for (const auto& [id, member] : volumes) {
            int& volume = arcade_.settings.*member;
            Widget& row = add_row(widgets, id, name_of(id), Look::slider, volume);
            row.most = Settings::max_volume;
            row.on_change = [&volume](int value) { volume = value; };
        }
        for (const auto& [id, member] : switches) {
            bool& on = arcade_.settings.*member;
            add_switch(widgets, id, name_of(id), on, [&on](bool value) { on = value; });
        }
        for (const Game& game : arcade_.games) {
            if (game.can_be_hidden) {
                add_switch(widgets, row_id(game),
                           text("shell.settings.show", {{"game", text(game.key("name"))}}),
                           !is_hidden(arcade_, game), [this, &game](bool shown) { show(game, shown); });
            }
        }
        widgets.push_back(back_button());
    }

    std::string hint_key() const {
        for (const Game& game : arcade_.games) {
            if (is_focused(row_id(game))) {
                return game.key("hide-hint");
            }
        }
        return is_focused("back") ? "shell.settings.hint" : "shell.settings." + focused_id() + ".hint";
    }

    void draw_contents(Painter& painter) const override {
        painter.text(text(hint_key()), {area().centre().x, area().y + rows_height(arcade_)},
                     {.color = palette::stone4, .align = Align::centre});
    }
};

} // namespace

std::unique_ptr<Scene> make_settings_screen(Arcade& arcade) {
    return std::make_unique<SettingsScreen>(arcade);
}

} // namespace fourcade
