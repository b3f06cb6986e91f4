#include "shell/personal_best.hpp"

namespace fourcade {

std::optional<std::string> personal_best(const Arcade& arcade, const Game& game, const Mode& mode,
                                         const std::string& level) {
    const Strings& strings = arcade.context.strings;
    if (mode.rated) {
        if (const std::optional<Rating> rating = arcade.store.rating(game.id, arcade.store.profile().id)) {
            return strings("ratings.own", {{"rating", std::to_string(rating->points())}});
        }
    } else if (const std::optional<std::int64_t> best = arcade.store.best_score(game.board(mode, level))) {
        return strings(game.key(mode, "best"), {{"score", *best}});
    }
    return std::nullopt;
}

} // namespace fourcade
