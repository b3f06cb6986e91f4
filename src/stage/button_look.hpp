// What a key or a pad button is called and how it is drawn: a key by what is printed on it in the player's
// layout, and a button as on the pad that was used last. Buttons go by SDL's names.
#pragma once

#include "stage/painter.hpp"

namespace fourcade {

/// A sprite, or else a keycap with the name on it.
struct ButtonPicture {
    std::string name;
    std::string sprite;
    int width = 0;
};

ButtonPicture picture_of_button(const Context& context, Device device, std::string_view button);
/// Of the first button that is bound to it. Any direction stands for all four, and for the mouse so does
/// confirm.
ButtonPicture picture_of_control(const Context& context, Device device, Control control);
/// Whether the device in use has anything to show for it: a finger only points and confirms.
bool has_prompt(const Context& context, Control control);
/// With its left edge and middle at `at`.
void draw_button_picture(Painter& painter, const ButtonPicture& picture, Point at);

/// Where "Tap again" stands for this target. A tap there counts as one on the target.
Rect tap_again_tag(const Context& context, Rect target);

/// Of the first button that is bound to it; the mouse has the keyboard's.
std::string control_name(const Context& context, Device device, Control control);
/// A text whose blanks are controls, such as {back}, named for the device in use. {hotkeys} is an aside
/// that lists their keys, and is left out for a pad or a finger. A finger gets KEY-touch, if there is one.
std::string text_with_controls(const Context& context, std::string_view key);

} // namespace fourcade
