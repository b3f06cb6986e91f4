#include "games/fruit/rules/orchard_bots.hpp"

#include "games/fruit/rules/orchard_outlook.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

constexpr int merit_of_win = 100'000;
constexpr int most_stored = 300;
constexpr int stored_per_move = 150;
/// Where no move helps a goal, a large or a low one is best: it stirs the board most.
constexpr int points_per_merit = 20;
constexpr int merit_per_row = 3;
/// The planner looks a second move ahead for this many first moves, each over this many guesses.
constexpr std::size_t shortlist = 6;
constexpr int guesses = 4;

struct Option {
    Point cell;
    int merit = 0;
};

/// The only way in which a bot plays ahead: the run's own generator is never drawn from.
Run imagine(Run run, Point cell, Random guess) {
    run.random = guess;
    play(run, cell);
    return run;
}

int merit_of(const Run& run, Bot judge) {
    if (run.outcome == Outcome::won) {
        return merit_of_win + 1000 * run.spare_moves();
    }
    const int work = work_left(run);
    const int stored = stored_power(run.grid) / 2 + (judge == Bot::planner ? promise(run.grid) : 0);
    // Each special in hand adds less than the last, and none outweighs the work, or a bot would hoard them.
    const int ceiling = 1 + std::min({most_stored, work * 3 / 4, run.moves_left * stored_per_move});
    return ceiling * stored / (ceiling + stored) - work + static_cast<int>(run.score / points_per_merit);
}

/// One cell of each group.
std::vector<Point> plain_moves(const Grid& grid) {
    std::vector<Point> cells;
    for (const Group& group : playable_groups(grid)) {
        cells.push_back(group[group.size() / 2]);
    }
    return cells;
}

/// Also the other cells, where they decide the place of a special or a blast.
std::vector<Point> all_moves(const Grid& grid) {
    std::vector<Point> cells;
    for (const Group& group : playable_groups(grid)) {
        const bool place_matters = grid.at(group.front()).is_special() || reward_for(grid, group);
        cells.insert(cells.end(), group.begin(), place_matters ? group.end() : group.begin() + 1);
    }
    return cells;
}

/// Best first.
std::vector<Option> rank(const Run& run, const std::vector<Point>& cells, Bot judge, Random guess) {
    std::vector<Option> options;
    options.reserve(cells.size());
    for (const Point cell : cells) {
        options.push_back({cell, merit_of(imagine(run, cell, guess), judge) + cell.y * merit_per_row});
    }
    std::ranges::stable_sort(options, std::ranges::greater{}, &Option::merit);
    return options;
}

int merit_after_best_reply(const Run& run, Random guess) {
    return run.is_over() ? merit_of(run, Bot::planner)
                         : rank(run, plain_moves(run.grid), Bot::planner, guess).front().merit;
}

Point plan(const Run& run, Random& whim) {
    std::vector<Option> options = rank(run, all_moves(run.grid), Bot::planner, Random(whim.next()));
    options.resize(std::min(options.size(), shortlist));
    for (int round = 0; round < guesses; ++round) {
        // Every option meets the same luck, so that few guesses are enough to tell them apart.
        const Random first(whim.next());
        const Random second(whim.next());
        for (Option& option : options) {
            option.merit += 2 * merit_after_best_reply(imagine(run, option.cell, first), second);
        }
    }
    return std::ranges::max(options, {}, &Option::merit).cell;
}

} // namespace

Point pick_cell(Bot bot, const Run& run, Random& whim) {
    if (bot == Bot::random) {
        std::vector<Point> cells = run.grid.cells();
        std::erase_if(cells, [&](Point cell) { return !is_move(run.grid, cell); });
        return whim.pick(cells);
    }
    if (bot == Bot::greedy) {
        return rank(run, plain_moves(run.grid), bot, Random(whim.next())).front().cell;
    }
    return plan(run, whim);
}

Point hint_move(const Run& run) {
    Random whim(run.moves_left);
    return plan(run, whim);
}

Run play_trial(Bot bot, const Stage& stage, std::uint64_t seed) {
    Run run = start_run(stage, seed);
    Random whim(~seed);
    while (!run.is_over()) {
        play(run, pick_cell(bot, run, whim));
    }
    return run;
}

} // namespace fourcade::fruit::orchard
