#include "shell/common_buttons.hpp"

#include "content/strings.hpp"

namespace fourcade {

Widget back_widget(const Strings& strings, Rect rect, std::function<void()> on_press) {
    return {.id = "back",
            .rect = rect,
            .text = strings("shell.back"),
            .icon = "ui/icon/back",
            .shortcut = Control::back,
            .on_press = std::move(on_press)};
}

Widget continue_widget(const Strings& strings, Rect rect, std::function<void()> on_press, bool preferred) {
    return {.id = "continue",
            .rect = rect,
            .text = strings("shell.title.continue"),
            .icon = "ui/icon/play",
            .look = Look::primary,
            .preferred = preferred,
            .on_press = std::move(on_press)};
}

Widget pause_widget(Rect rect, std::function<void()> on_press) {
    return {.id = "pause",
            .rect = rect,
            .icon = "ui/icon/pause",
            .focusable = false,
            .shortcut = Control::pause,
            .on_press = std::move(on_press)};
}

} // namespace fourcade
