#include "shell/screens/pause_screen.hpp"

#include "shell/screens/help_screen.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/question_screen.hpp"
#include "shell/screens/settings_screen.hpp"

namespace fourcade {
namespace {

Size size_for(GameScene& game) {
    constexpr int standard_rows = 6;
    const int rows = standard_rows + static_cast<int>(game.extra_pause_items().size());
    return {164, rows * button_pitch + line_height(Font::regular)};
}

class PauseScreen : public PanelScreen {
public:
    PauseScreen(Arcade& arcade, GameScene& game)
        : PanelScreen(arcade, "pause", arcade.context.strings.live("shell.pause.heading"), size_for(game)),
          game_(game) {}

private:
    void lay_out(Widgets& widgets) override {
        const auto add = [&](MenuItem item, Look look = Look::button) {
            const int top = area().y + static_cast<int>(widgets.size()) * button_pitch;
            widgets.push_back({.id = std::move(item.id),
                               .rect = {area().x, top, area().w, button_height},
                               .text = std::move(item.text),
                               .icon = std::move(item.icon),
                               .look = look,
                               .shortcut = item.shortcut,
                               .on_press = std::move(item.action)});
        };
        add({"resume", text("shell.pause.resume"), "ui/icon/play", [this] { close(); }, Control::pause},
            Look::primary);
        for (MenuItem& item : game_.extra_pause_items()) {
            item.action = [this, action = std::move(item.action)] {
                close();
                action();
            };
            add(std::move(item));
        }
        add({"restart", text("shell.pause.restart"), "ui/icon/restart", [this] { restart(); }});
        add({"help", text("shell.help.heading"), "ui/icon/help",
             [this] { open(make_help_screen(arcade_, game_.sitting().game)); }});
        add({"settings", text("shell.settings.heading"), "ui/icon/settings",
             [this] { open(make_settings_screen(arcade_)); }});
        add({"title", text("shell.to-title"), "ui/icon/back", [this] { game_.leave_for_title(); }});
        add({"hall", text("shell.to-hall"), "ui/icon/home", [this] { game_.leave_for_hall(); }});
    }

    void restart() {
        if (game_.in_progress()) {
            const Sitting& sitting = game_.sitting();
            open(ask_to_replace_game(arcade_,
                                     abandon_warning(arcade_, sitting.game, sitting.mode, sitting.slot),
                                     [this] { game_.restart(); }));
        } else {
            game_.restart();
        }
    }

    void draw_contents(Painter& painter) const override {
        const bool failing = arcade_.store.failure().has_value();
        painter.text(text(failing ? "shell.pause.not-saved" : "shell.pause.saved"),
                     {area().centre().x, area().bottom() - 11},
                     {.color = failing ? palette::red4 : palette::stone4, .align = Align::centre});
    }

    GameScene& game_;
};

} // namespace

std::unique_ptr<Scene> make_pause_screen(Arcade& arcade, GameScene& game) {
    return std::make_unique<PauseScreen>(arcade, game);
}

} // namespace fourcade
