#include "shell/personal_best.hpp"

#include "core/days.hpp"
#include "shell/stock.hpp"

namespace fourcade {

std::optional<std::string> personal_best(const Arcade& arcade, const Game& game, const Mode& mode,
                                         const std::string& level) {
    const Strings& strings = arcade.context.strings;
    const Board board = game.board(mode, mode.dated ? day_name(day_at(arcade.now())) : level);
    if (mode.rated) {
        if (const std::optional<Rating> rating = arcade.store.rating(game.id, arcade.store.profile().id)) {
            return strings("ratings.own", {{"rating", std::to_string(rating->points())}});
        }
    } else if (!mode.card_stat.empty()) {
        if (const std::int64_t figure = arcade.store.stat(game.key(mode.card_stat)); figure > 0) {
            return strings(mode_key(strings, game, mode, "best"), {{"score", figure}});
        }
    } else if (const std::optional<std::int64_t> best = arcade.store.best_score(board)) {
        return strings(mode_key(strings, game, mode, "best"), {{"score", *best}});
    }
    return std::nullopt;
}

} // namespace fourcade
