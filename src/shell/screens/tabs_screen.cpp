#include "shell/screens/tabs_screen.hpp"

#include "stage/page_turn.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int gap = 6;
constexpr int bar_height = button_height + gap;
/// At each end of the tabs, for the key that turns them.
constexpr int prompt_room = 24;
constexpr int fill_ms = 450;
constexpr int most_in_sight = 4;

Rect tab_row(Rect area) {
    return {area.x + prompt_room, area.y, area.w - 2 * prompt_room, button_height};
}

/// Left and right change a row with a value, so they cannot lead from it to a button beside Back. Down goes
/// to the first of the bottom row instead. Null wherever the nearest widget will do.
const Widget* button_under_values(const Widgets& widgets, std::string_view focused_id, Rect bottom_row) {
    const Widget* const focused = find_widget(widgets, focused_id);
    const Widget* const below =
        focused != nullptr && focused->on_change ? neighbour(widgets, *focused, {0, 1}) : nullptr;
    if (below == nullptr || below->rect.y != bottom_row.y) {
        return nullptr;
    }
    const auto first = std::ranges::find_if(
        widgets, [&](const Widget& widget) { return widget.focusable && widget.rect.y == bottom_row.y; });
    return &*first;
}

} // namespace

TabsScreen::TabsScreen(Arcade& arcade, std::string name, LiveText heading, Size page, std::vector<Tab> tabs,
                       int first)
    : PanelScreen(arcade, std::move(name), std::move(heading), {page.w, page.h + 2 * bar_height}),
      tabs_(std::move(tabs)), tab_(first),
      contents_(timeline_.add({.layer = Actor::unseen_layer}, value_to(1, fill_ms, Ease::out_cubic))) {}

Rect TabsScreen::page() const {
    return {area().x, area().y + bar_height, area().w, area().h - 2 * bar_height};
}

void TabsScreen::slide_in(int direction) {
    constexpr int reach = 24;
    constexpr int ms = 160;
    timeline_.remove(contents_);
    contents_ = timeline_.add(
        {.offset = {direction * reach, 0},
         .opacity = context_.may_flash(area()) ? 0.3F : 1,
         .layer = Actor::unseen_layer},
        par({offset_to({}, ms, Ease::out_cubic), fade_to(1, ms), value_to(1, fill_ms, Ease::out_cubic)}));
}

void TabsScreen::draw_well(Painter& painter, Rect well, const std::function<void()>& draw) const {
    const Actor contents = shown(painter, contents_);
    painter.panel("ui/well", well);
    const Painter::Scope inside = painter.clip(well.grown(-2));
    const Painter::Scope sliding = painter.shift(contents.offset);
    const Painter::Scope appearing = painter.fade(contents.opacity);
    draw();
}

int TabsScreen::slide_left() const {
    return nearest(timeline_[contents_].offset.x);
}

float TabsScreen::arrival(const Painter& painter) const {
    return static_cast<float>(shown(painter, contents_).value);
}

bool TabsScreen::scrolls() const {
    return tab_count() > most_in_sight;
}

Rect TabsScreen::tab_rect(int tab) const {
    return column_of(tab_row(area()), tab - leftmost_, std::min(tab_count(), most_in_sight));
}

void TabsScreen::lay_out_arrows(Widgets& widgets) {
    constexpr int width = prompt_room - 4;
    for (const int step : {-1, 1}) {
        widgets.push_back(
            {.id = step < 0 ? "tabs/previous" : "tabs/next",
             .rect = {step < 0 ? area().x : area().right() - width, area().y, width, button_height},
             .icon = step < 0 ? "ui/icon/left" : "ui/icon/right",
             .focusable = false,
             .shortcut = step < 0 ? Control::previous : Control::next,
             .on_press = [this, step] { turn_tabs(step); }});
    }
}

void TabsScreen::lay_out(Widgets& widgets) {
    leftmost_ = std::clamp(leftmost_, tab_ - most_in_sight + 1, tab_);
    if (scrolls()) {
        lay_out_arrows(widgets);
    }
    for (int tab = leftmost_; tab < std::min(leftmost_ + most_in_sight, tab_count()); ++tab) {
        const Tab& listed = tabs_[tab];
        widgets.push_back({.id = "tab/" + listed.id,
                           .rect = tab_rect(tab),
                           .text = text(listed.name_key),
                           .icon = listed.icon,
                           .look = tab == tab_ ? Look::primary : Look::button,
                           .preferred = tab == tab_,
                           .on_press = [this, tab] { show_tab(tab, tab < tab_ ? -1 : 1); }});
    }
    lay_out_page(widgets);
    widgets.push_back(back_button());
}

void TabsScreen::draw_contents(Painter& painter) const {
    const int middle = area().y + button_height / 2;
    if (!scrolls()) {
        draw_control(painter, Control::previous, {area().x + prompt_room - gap - 1, middle}, Align::right);
        draw_control(painter, Control::next, {area().right() - prompt_room + gap + 1, middle}, Align::left);
    }
    draw_page(painter);
    draw_tab_notch(painter, tab_rect(tab_));
}

bool TabsScreen::is_under_the_tabs() const {
    const Widget* const focused = find_widget(widgets(), focused_id());
    const Widget* const above = focused != nullptr ? neighbour(widgets(), *focused, {0, -1}) : nullptr;
    return above != nullptr && above->id.starts_with("tab/");
}

bool TabsScreen::intercept(const Input& input) {
    if (input.is(Control::up) && is_under_the_tabs()) {
        // To the open one, not the nearest, since left and right count from there.
        play("ui/move");
        show_tab(tab_, 0);
        return true;
    }
    if (const Widget* const button = button_under_values(widgets(), focused_id(), bottom_row());
        button != nullptr && input.is(Control::down)) {
        play("ui/move");
        focus(button->id);
        return true;
    }
    const int along_tabs = focused_id().starts_with("tab/") ? input.direction().x : 0;
    const int step = along_tabs + input.paging();
    if (step != 0) {
        play("ui/move");
        turn_tabs(step);
    }
    return step != 0;
}

void TabsScreen::turn_tabs(int step) {
    show_tab(wrap(tab_ + step, tab_count()), step);
}

void TabsScreen::show_tab(int tab, int direction) {
    if (tab != tab_) {
        tab_ = tab;
        on_tab_changed();
        slide_in(direction);
        note_page_turn(*this);
    }
    focus("tab/" + tabs_[tab_].id);
}

} // namespace fourcade
