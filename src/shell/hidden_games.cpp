#include "shell/hidden_games.hpp"

namespace fourcade {

bool is_hidden(const Arcade& arcade, const Game& game) {
    return game.can_be_hidden && arcade.settings.hidden_games.contains(game.id);
}

std::vector<const Game*> shown_games(const Arcade& arcade) {
    std::vector<const Game*> games;
    for (const Game& game : arcade.games) {
        if (!is_hidden(arcade, game)) {
            games.push_back(&game);
        }
    }
    return games;
}

} // namespace fourcade
