#include "shell/screens/panel_screen.hpp"

#include "shell/common_buttons.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int side_margin = 6;
constexpr int ribbon_height = 28;
constexpr int ribbon_overhang = 11;
constexpr int glint_ms = 420;
constexpr int glint_layer = Actor::unseen_layer + 1;

/// The light catches each corner's gem in turn, so that even a dialog is never quite still.
Action glints_around(Rect frame) {
    const Rect gems = frame.grown(-4);
    std::vector<Action> round;
    for (const Point corner : {gems.origin(), Point{gems.right(), gems.bottom() - 2},
                               Point{gems.right(), gems.y}, Point{gems.x, gems.bottom() - 2}}) {
        round.push_back(
            seq({move_to(corner), fade_to(1), frames("ui/sparkle", glint_ms), fade_to(0), wait(glint_ms)}));
    }
    return forever(seq(round));
}

Rect frame_for(Size contents, Align side) {
    Rect frame = Rect::around(screen.centre() + Point{0, ribbon_overhang / 2},
                              {contents.w + PanelScreen::trim.w, contents.h + PanelScreen::trim.h});
    if (side != Align::centre) {
        frame.x = side == Align::left ? side_margin : screen.w - side_margin - frame.w;
    }
    return frame;
}

Vec entrance_for(Rect frame, Align side) {
    if (side == Align::centre) {
        return {0, -48};
    }
    return {side == Align::left ? -frame.right() : screen.w - frame.x, 0};
}

} // namespace

Rect column_of(Rect row, int index, int count) {
    constexpr int gap = 8;
    const int width = (row.w - gap * (count - 1)) / count;
    return {row.x + index * (width + gap), row.y, width, row.h};
}

void draw_ribbon(Painter& painter, const std::string& heading, Point centre, int widest) {
    const int width = std::min(std::max(painter.width(heading, Font::display) + 52, 120), widest);
    const Rect ribbon = Rect::around(centre, {width, ribbon_height});
    painter.panel("ui/ribbon", ribbon);
    painter.label(heading, {ribbon.x + 12, ribbon.y, ribbon.w - 24, ribbon.h - 4}, heading_style);
}

PanelScreen::PanelScreen(Arcade& arcade, std::string name, LiveText heading, Size contents, Align side)
    : Scene(arcade.context, std::move(name)), arcade_(arcade), heading_(std::move(heading)),
      frame_(frame_for(contents, side)), area_{frame_.x + trim.w / 2, frame_.y + 25, contents.w, contents.h},
      dims_(side == Align::centre),
      slider_(timeline_.add(
          {.offset = entrance_for(frame_, side), .opacity = 0, .layer = Actor::unseen_layer},
          par({sound("ui/open"), offset_to({}, slide_ms, dims_ ? Ease::out_back : Ease::out_cubic),
               fade_to(1, slide_ms / 3)}))) {
    timeline_.add({.layer = glint_layer, .ambient = true}, glints_around(frame_));
}

void PanelScreen::draw(Painter& painter) const {
    const Actor slider = shown(painter, slider_);
    if (dims_) {
        painter.fill(screen, palette::night0.faded(0.62F * slider.opacity));
    }
    // Beneath another panel, its edges would only stick out.
    if (!is_covered()) {
        const Painter::Scope sliding = painter.shift(slider.offset);
        const Painter::Scope appearing = painter.fade(slider.opacity);
        painter.panel("ui/panel", frame_);
        draw_ribbon(painter, heading_(), {frame_.centre().x, frame_.y - ribbon_overhang + ribbon_height / 2},
                    frame_.w + 8);
        draw_layer(painter, glint_layer);
        draw_contents(painter);
        draw_widgets(painter);
    }
    draw_front(painter);
}

void PanelScreen::on_back() {
    play("ui/close");
    close();
}

Widget PanelScreen::back_button(std::optional<Rect> rect) {
    return back_widget(context_.strings,
                       rect.value_or(Rect::around(bottom_row().centre(), {110, button_height})),
                       [this] { close(); });
}

} // namespace fourcade
