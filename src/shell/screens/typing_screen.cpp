#include "shell/screens/typing_screen.hpp"

namespace fourcade {

TypingScreen::TypingScreen(Arcade& arcade, std::string name, LiveText heading, Size contents)
    : PanelScreen(arcade, std::move(name), std::move(heading), contents),
      field_(timeline_.add({.layer = Actor::unseen_layer})) {}

bool TypingScreen::intercept(const Input& input) {
    if (input.kind == Input::Kind::typed) {
        type(input.text);
    } else if (input.kind == Input::Kind::press && input.text == "Backspace") {
        erase();
    } else {
        return false;
    }
    // Enter, after typing, means what was typed and not whatever the pointer last crossed.
    focus("done");
    return true;
}

Widget TypingScreen::done_button(std::string caption) {
    return {.id = "done",
            .rect = column_of(bottom_row(), 1, 2),
            .text = std::move(caption),
            .icon = "ui/icon/check",
            .look = Look::primary,
            .preferred = context_.device != Device::pad,
            .shortcut = Control::pause,
            .on_press = [this] { submit(); }};
}

void TypingScreen::note_edit(bool erased) {
    play("ui/type", erased ? -4 : 0);
    edited_at_ = clock();
}

void TypingScreen::note_refusal() {
    play("ui/refuse");
    timeline_.run(field_, shake({3, 0}, 240));
}

bool TypingScreen::is_caret_lit() const {
    constexpr int blink_ms = 450;
    return context_.comfort.flash(clock() - edited_at_) / blink_ms % 2 == 0;
}

Painter::Scope TypingScreen::shaken_field(Painter& painter) const {
    return painter.shift(shown(painter, field_).offset);
}

} // namespace fourcade
