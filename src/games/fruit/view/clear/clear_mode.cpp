#include "games/fruit/view/clear/clear_mode.hpp"

#include "games/fruit/rules/clear_bots.hpp"
#include "games/fruit/rules/clear_save.hpp"
#include "games/fruit/view/clear/clear_lobby.hpp"
#include "games/fruit/view/clear/clear_naming.hpp"
#include "stage/scene.hpp"

namespace fourcade::fruit {

Mode clear_mode() {
    return {.id = "clear", .lobby = make_clear_lobby};
}

std::vector<Level> clear_levels() {
    std::vector<Level> levels;
    levels.reserve(clear_sizes.size());
    for (const ClearSize& size : clear_sizes) {
        levels.push_back({std::string(size.id), size_key(size.id), "clear"});
    }
    return levels;
}

TrialResult simulate_clear(const Trial& trial) {
    const Puzzle puzzle =
        play_puzzle(bot_called(trial.bot), clear_sizes[clear_size_index(trial.level)], trial.seed);
    return {.won = puzzle.cleared(), .score = puzzle.score, .final_state = save_puzzle(puzzle).dump()};
}

} // namespace fourcade::fruit
