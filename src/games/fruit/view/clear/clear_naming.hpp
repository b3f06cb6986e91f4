// How a Clear board is named, on screen and to a friend.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade::fruit {

std::string size_key(std::string_view size);
/// Its digits are not grouped, so that it is read as it is typed.
std::string number_text(int number);
/// Puts its size and number on the clipboard, and says so.
void copy_board_name(Arcade& arcade, std::string_view size, int number);

} // namespace fourcade::fruit
