#include "games/defense/view/shortcuts.hpp"

namespace fourcade::defense {

void draw_shortcut(Painter& painter, const Shortcut& shortcut, Point centre) {
    const Context& context = painter.context();
    const std::string label =
        context.device == Device::pad
            ? context.strings(std::string("defense.buttons.").append(shortcut.pad_button))
            : context.key_label(shortcut.key);
    const Rect cap = Rect::around(centre, {painter.width(label) + 7, 13});
    painter.panel("ui/key", cap);
    painter.label(label, cap.moved({0, -1}), {.color = palette::night1, .align = Align::centre});
}

} // namespace fourcade::defense
