#include "launcher/hall_bar.hpp"

#include "launcher/mods_screen.hpp"
#include "launcher/profiles_screen.hpp"
#include "shell/quitting.hpp"
#include "shell/screens/medals_screen.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/rankings_screen.hpp"
#include "shell/screens/settings_screen.hpp"

namespace fourcade {
namespace {

constexpr Rect bar{0, 330, screen.w, 30};
constexpr Rect profile_area{bar.x + 12, bar.y + 5, 160, button_height};
constexpr Rect menu_row{profile_area.right() + 8, bar.y + 5, bar.w - profile_area.right() - 20,
                        button_height};

/// Equal buttons would cut the longest text short, so each gets its text's width and a share of the rest.
void share_menu_row(Widgets& menu, TextMetrics& metrics) {
    constexpr int gap = 6;
    const int count = static_cast<int>(menu.size());
    int spare = menu_row.w - gap * (count - 1);
    for (const Widget& button : menu) {
        spare -= metrics.width(button.text, Font::bold);
    }
    int left = menu_row.x;
    for (Widget& button : menu) {
        const int width =
            spare > 0 ? metrics.width(button.text, Font::bold) + spare / count : menu_row.w / count - gap;
        button.rect = {std::exchange(left, left + width + gap), menu_row.y, width, menu_row.h};
    }
}

} // namespace

void lay_out_hall_bar(Widgets& widgets, Scene& hall, Arcade& arcade, const CabinetRow& row) {
    const Strings& strings = arcade.context.strings;
    const auto [won, offered] = row.medal_tally();
    widgets.push_back({.id = "profile",
                       .rect = profile_area,
                       .text = arcade.store.profile().name,
                       .look = Look::custom,
                       .on_press = [&] {
                           arcade.context.sounds.push_back({"ui/press"});
                           hall.open(make_profiles_screen(arcade));
                       }});
    Widgets menu{
        {.id = "rankings",
         .text = strings("rankings.heading"),
         .icon = "ui/icon/trophy",
         .on_press = [&] { hall.open(make_rankings_screen(arcade, &row.chosen().game())); }},
        {.id = "medals",
         .text = strings("launcher.medal-tally", {{"won", won}, {"offered", offered}}),
         .icon = "ui/icon/medal",
         .on_press = [&] { hall.open(make_medals_screen(arcade, &row.chosen().game())); }},
        {.id = "mods",
         .text = strings("mods.heading"),
         .icon = "ui/icon/puzzle",
         .enabled = arcade.mods != nullptr,
         .on_press = [&] { hall.open(make_mods_screen(arcade)); }},
        {.id = "settings",
         .text = strings("shell.settings.heading"),
         .icon = "ui/icon/settings",
         .on_press = [&] { hall.open(make_settings_screen(arcade)); }},
        {.id = "quit",
         .text = strings("launcher.quit"),
         .icon = "ui/icon/quit",
         .on_press = [&] { ask_to_quit(hall, arcade); }},
    };
    share_menu_row(menu, arcade.context.metrics);
    widgets.insert(widgets.end(), menu.begin(), menu.end());
}

void draw_hall_bar(Painter& painter, const Profile& profile, WidgetMood mood) {
    // The face is part of the widget, and the name keeps clear of the focused button's arrowheads.
    constexpr int face_room = 26;
    constexpr int arrowheads = 24;
    const Rect button{profile_area.x + face_room, profile_area.y, profile_area.w - face_room, profile_area.h};
    painter.panel("ui/bar", bar);
    painter.sprite("ui/avatar/" + profile.avatar, Point{profile_area.x + 11, profile_area.centre().y});
    const std::string name =
        fit_text(painter.context().metrics, profile.name, Font::bold, button.w - arrowheads);
    draw_widget(painter, {.rect = button, .text = name}, mood);
}

} // namespace fourcade
