#include "shell/screens/settings_screen.hpp"

#include "content/languages.hpp"
#include "shell/hidden_games.hpp"
#include "shell/screens/controls_screen.hpp"
#include "shell/screens/tabs_screen.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr Size page_size{468, 206};
constexpr int row_gap = 4;

enum class Page { general, display, comfort };

std::vector<TabsScreen::Tab> page_tabs() {
    return {{"general", "settings.page.general", "ui/icon/settings"},
            {"display", "settings.page.display", "ui/settings/page/display"},
            {"comfort", "settings.page.comfort", "ui/settings/page/comfort"}};
}

class SettingsScreen final : public TabsScreen {
public:
    explicit SettingsScreen(Arcade& arcade)
        : TabsScreen(arcade, "settings", arcade.context.strings.live("shell.settings.heading"), page_size,
                     page_tabs(), 0),
          settings_(arcade.settings), languages_(languages(arcade.context.assets)) {}

private:
    Widget row(const std::string& id) const {
        return {.id = id,
                .text = text("settings." + id + ".name"),
                .icon = "ui/settings/" + id,
                .note = text("settings." + id + ".hint")};
    }

    Widget as_switch(Widget widget, bool on, const std::function<void(bool)>& set) const {
        widget.look = Look::toggle;
        widget.value = int{on};
        widget.most = 1;
        widget.value_text = text(on ? "settings.on" : "settings.off");
        widget.on_change = [set](int value) { set(value != 0); };
        widget.on_press = [set, on] { set(!on); };
        return widget;
    }

    Widget switch_row(const std::string& id, bool& on) const {
        return as_switch(row(id), on, [&on](bool value) { on = value; });
    }

    Widget volume_row(const std::string& id, int& volume) const {
        Widget widget = row(id);
        widget.look = Look::slider;
        widget.value = volume;
        widget.most = Settings::max_volume;
        widget.value_text = volume == 0 ? text("settings.off") : std::to_string(volume);
        widget.on_change = [&volume](int value) { volume = value; };
        return widget;
    }

    Widget choice_row(const std::string& id, const std::vector<std::string>& names, int chosen,
                      const std::function<void(int)>& choose) const {
        const auto count = static_cast<int>(names.size());
        Widget widget = row(id);
        widget.look = Look::choice;
        widget.value = chosen;
        widget.most = count - 1;
        widget.value_text = names[chosen];
        widget.on_change = choose;
        widget.on_press = [this, id, chosen, count, choose] {
            choose(wrap(chosen + (points_at_left_arrow(id) ? -1 : 1), count));
        };
        return widget;
    }

    /// `options` names the enumerators in order.
    template <class Enum>
    Widget enum_row(const std::string& id, Enum& value,
                    std::initializer_list<std::string_view> options) const {
        const std::string stem = "settings." + id + ".";
        std::vector<std::string> names;
        for (const std::string_view option : options) {
            names.push_back(text(std::string(stem).append(option)));
        }
        return choice_row(id, names, static_cast<int>(value),
                          [&value](int index) { value = static_cast<Enum>(index); });
    }

    bool points_at_left_arrow(std::string_view id) const {
        const Widget* const widget = find_widget(widgets(), id);
        return widget != nullptr && context_.device == Device::mouse && context_.pointer &&
               choice_arrow(*widget, -1).contains(*context_.pointer);
    }

    Widget language_row() const {
        std::vector<std::string> codes{"auto"};
        std::vector<std::string> names{text("settings.language.auto")};
        for (const Language& language : languages_) {
            codes.push_back(language.code);
            names.push_back(context_.metrics.can_show(language.name) ? language.name : language.code);
        }
        // The file or a flag may have named it by a locale, such as zh_CN.
        const std::string code = match_language(codes, {&settings_.language, 1}).value_or("auto");
        const auto chosen = static_cast<int>(std::ranges::find(codes, code) - codes.begin());
        return choice_row("language", names, chosen,
                          [this, codes](int index) { settings_.language = codes[index]; });
    }

    Widget game_row(const Game& game) const {
        return as_switch({.id = "show/" + game.id,
                          .text = text("settings.show", {{"game", text(game.key("name"))}}),
                          .icon = "ui/settings/show",
                          .note = text(game.key("hide-hint"))},
                         !is_hidden(arcade_, game), [this, &game](bool shown) {
                             if (shown) {
                                 settings_.hidden_games.erase(game.id);
                             } else {
                                 settings_.hidden_games.insert(game.id);
                             }
                         });
    }

    Widgets general_rows() const {
        Widgets rows{language_row(), volume_row("music", settings_.music_volume),
                     volume_row("effects", settings_.effects_volume), switch_row("hints", settings_.hints)};
        for (const Game& game : arcade_.games) {
            if (game.can_be_hidden) {
                rows.push_back(game_row(game));
            }
        }
        return rows;
    }

    Widgets rows_of(Page shown) const {
        if (shown == Page::display) {
            return {switch_row("fullscreen", settings_.fullscreen),
                    enum_row("scaling", settings_.scaling, {"fitted", "whole"}),
                    enum_row("filter", settings_.filter, {"sharp", "smooth", "scanlines"}),
                    switch_row("vsync", settings_.vsync)};
        }
        if (shown == Page::comfort) {
            return {switch_row("reduced-motion", settings_.reduced_motion),
                    switch_row("shake", settings_.shake), switch_row("flashes", settings_.flashes),
                    switch_row("blood", settings_.blood)};
        }
        return general_rows();
    }

    void lay_out_page(Widgets& widgets) override {
        Widgets rows = rows_of(static_cast<Page>(tab()));
        const Rect inside = page().grown(-well_margin);
        const int pitch = (inside.h + row_gap) / static_cast<int>(rows.size());
        // Rows are not clipped, so they slide only as far as the well's rim.
        Rect place{inside.x + std::clamp(slide_left(), -well_margin, well_margin), inside.y, inside.w,
                   pitch - row_gap};
        for (Widget& widget : rows) {
            widget.rect = place;
            widgets.push_back(std::move(widget));
            place.y += pitch;
        }
        widgets.push_back({.id = "controls",
                           .rect = column_of(bottom_row(), 0, 4),
                           .text = text("settings.controls"),
                           .icon = "ui/settings/controls",
                           .on_press = [this] { open(make_controls_screen(arcade_)); }});
    }

    void draw_page(Painter& painter) const override {
        painter.panel("ui/well", page());
        painter.label(text("settings.saved"), column_of(bottom_row(), 2, 3),
                      {.color = palette::stone3, .align = Align::right});
    }

    void on_new_texts() override { languages_ = languages(context_.assets); }

    static constexpr int well_margin = 6;

    Settings& settings_;
    std::vector<Language> languages_;
};

} // namespace

std::unique_ptr<Scene> make_settings_screen(Arcade& arcade) {
    return std::make_unique<SettingsScreen>(arcade);
}

} // namespace fourcade
