#include "shell/contests.hpp"

#include "core/days.hpp"
#include "core/error.hpp"

#include <algorithm>

namespace fourcade {
namespace {

std::vector<Level> readable_levels(const Game& game, const AssetStack& assets) {
    try {
        return game.levels ? game.levels(assets) : std::vector<Level>{};
    } catch (const Error&) {
        // Starting the game names the broken file; its modes can be listed without it.
        return {};
    }
}

/// Today, and then the latest other days that have a score.
std::vector<Level> days_of(const Game& game, const Mode& mode, const std::string& today,
                           const std::vector<Board>& stored) {
    std::vector<Level> days{{.id = today}};
    for (auto board = stored.rbegin(); board != stored.rend() && std::ssize(days) <= days_a_week; ++board) {
        if (*board == game.board(mode, board->level) && board->level != today) {
            days.push_back({.id = board->level});
        }
    }
    return days;
}

/// A level that only a mod has is still listed, under its id.
std::vector<Level> levels_of(const Game& game, const Mode& mode, std::vector<Level> levels,
                             const std::vector<Board>& stored) {
    std::erase_if(levels, [&](const Level& level) { return level.mode != mode.id || mode.one_ranking; });
    if (levels.empty()) {
        levels.emplace_back();
    }
    for (const Board& board : stored) {
        if (board.game == game.id && board.mode == mode.id &&
            std::ranges::count(levels, board.level, &Level::id) == 0) {
            levels.push_back({.id = board.level});
        }
    }
    return levels;
}

} // namespace

std::vector<Contest> contests_of(const Arcade& arcade, const Game& game, const std::vector<Board>& stored) {
    const std::vector<Level> levels = readable_levels(game, arcade.context.assets);
    std::vector<Contest> contests;
    for (const Mode& mode : game.modes) {
        if (!mode.rated) {
            for (Level& level : mode.dated ? days_of(game, mode, day_name(day_at(arcade.now())), stored)
                                           : levels_of(game, mode, levels, stored)) {
                contests.push_back({&mode, std::move(level)});
            }
        } else if (&mode == &*std::ranges::find_if(game.modes, &Mode::rated)) {
            contests.push_back({&mode, {}});
        }
    }
    return contests;
}

} // namespace fourcade
