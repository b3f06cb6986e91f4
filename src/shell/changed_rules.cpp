#include "shell/changed_rules.hpp"

#include "core/error.hpp"
#include "core/signature.hpp"
#include "shell/screens/question_screen.hpp"

namespace fourcade {

bool is_modded(const Arcade& arcade, const Sitting& sitting) {
    const Game& game = sitting.game;
    return sitting.level_is_file ||
           (game.has_standard_rules && !game.has_standard_rules(arcade.context.assets, sitting.level));
}

std::string rules_in_force(const Arcade& arcade, const Sitting& sitting) {
    const auto& describe = sitting.game.rules_in_force;
    try {
        return describe ? signature_of(describe(arcade.context.assets, sitting.mode, sitting.level)) : "";
    } catch (const Error&) {
        return {};
    }
}

std::string offer_new_rules(Arcade& arcade, GameScene& scene) {
    const Sitting& sitting = scene.sitting();
    std::string now = rules_in_force(arcade, sitting);
    if (now.empty()) {
        return sitting.rules;
    }
    if (sitting.rules.empty() || sitting.rules == now) {
        return now;
    }
    const Strings& strings = arcade.context.strings;
    if (sitting.modded && !is_modded(arcade, sitting)) {
        arcade.toasts.post({.icon = "ui/icon/puzzle",
                            .heading = strings.live("shell.new-rules.mod-gone"),
                            .text = strings.live("shell.new-rules.kept")});
    } else {
        scene.open(
            make_question_screen(arcade, {strings("shell.new-rules.heading"), strings("shell.new-rules.text"),
                                          strings("shell.new-rules.yes"), strings("shell.replace.no"),
                                          [&scene] { scene.restart(); }}));
    }
    return now;
}

} // namespace fourcade
