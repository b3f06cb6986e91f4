// The keys and pad buttons that a battle has beyond those of every game.
#pragma once

#include "stage/painter.hpp"

namespace fourcade::defense {

/// By SDL's names.
struct Shortcut {
    std::string_view key;
    std::string_view pad_button;

    bool matches(const Input& input) const {
        return input.kind == Input::Kind::press &&
               input.text == (input.device == Device::pad ? pad_button : key);
    }
};

inline constexpr Shortcut hero_shortcut{"R", "lefttrigger"};
inline constexpr std::array spell_shortcuts{Shortcut{"1", "righttrigger"}, Shortcut{"2", "rightstick"}};
inline constexpr Shortcut plan_shortcut{"C", "leftstick"};

/// Its keycap, for the device in use.
void draw_shortcut(Painter& painter, const Shortcut& shortcut, Point centre);

} // namespace fourcade::defense
