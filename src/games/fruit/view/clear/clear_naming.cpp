#include "games/fruit/view/clear/clear_naming.hpp"

#include "games/fruit/rules/clear_puzzle.hpp"

#include <fmt/core.h>

namespace fourcade::fruit {

std::string size_key(std::string_view size) {
    return fmt::format("fruit.clear.sizes.{}", size);
}

std::string number_text(int number) {
    return fmt::format("{:0{}}", number, board_number_digits);
}

void copy_board_name(Arcade& arcade, std::string_view size, int number) {
    const Strings& strings = arcade.context.strings;
    const std::string name =
        strings("fruit.clear.share", {{"size", strings(size_key(size))}, {"number", number_text(number)}});
    arcade.context.clipboard.write(name);
    arcade.toasts.post({.heading = strings.live("fruit.clear.copied"), .text = name});
}

} // namespace fourcade::fruit
