#include "games/gomoku/view/play/swap2_buttons.hpp"

#include "games/gomoku/view/layout.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::gomoku {
namespace {

constexpr int top = 243;
constexpr int margin = 4;

Rect area_of(const Contest& contest) {
    const Rect plaque = seat_of(contest.side_of(contest.to_act())).plaque;
    const int rows = static_cast<int>(contest.choices().size());
    return {plaque.x + margin, top, plaque.w - 2 * margin, (rows - 1) * button_pitch + button_height};
}

} // namespace

void add_swap2_buttons(Widgets& widgets, const Strings& strings, const Contest& contest,
                       const std::function<void(Choice)>& on_choice) {
    Rect row = area_of(contest);
    row.h = button_height;
    for (const Choice choice : contest.choices()) {
        const std::string name(choice_names.at(static_cast<std::size_t>(choice)));
        widgets.push_back({.id = "choose/" + name,
                           .rect = row,
                           .text = strings("gomoku.choose." + name),
                           .icon = choice == Choice::add_two ? "ui/icon/plus" : "gomoku/stone/small-" + name,
                           .on_press = [on_choice, choice] { on_choice(choice); }});
        row.y += button_pitch;
    }
}

void draw_swap2_tray(Painter& painter, const Contest& contest) {
    painter.panel("ui/well", area_of(contest).grown(margin));
}

} // namespace fourcade::gomoku
