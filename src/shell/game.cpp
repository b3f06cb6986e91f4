#include "shell/game.hpp"

namespace fourcade {

std::vector<std::string> Game::level_ids(const AssetStack& assets, const Mode& mode) const {
    std::vector<std::string> ids;
    for (Level& level : levels ? levels(assets) : std::vector<Level>{}) {
        if (level.mode == mode.id) {
            ids.push_back(std::move(level.id));
        }
    }
    return ids;
}

std::string Game::first_level(const AssetStack& assets, const Mode& mode) const {
    const std::vector<std::string> ids = level_ids(assets, mode);
    return ids.empty() ? "" : ids.front();
}

Board Game::board(const Mode& mode, std::string level, bool modded) const {
    return {id, mode.id, mode.one_ranking ? "" : std::move(level), modded, mode.order};
}

} // namespace fourcade
