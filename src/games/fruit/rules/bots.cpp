#include "games/fruit/rules/bots.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

int squared_size(const Group& group) {
    return static_cast<int>(group.size() * group.size());
}

} // namespace

Bot bot_called(const std::string& name) {
    return static_cast<Bot>(Field::of(name, "--bot").choice(bot_names));
}

int promise_of(const Group& group, Board board) {
    remove(board, group);
    let_fall(board);
    int promise = squared_size(group);
    for (const Group& left : poppable_groups(board)) {
        promise += squared_size(left);
    }
    return promise;
}

Point pick_cell(Bot bot, const Board& board, Random& whim) {
    const std::vector<Group> groups = poppable_groups(board);
    if (bot == Bot::random) {
        return whim.pick(groups).front();
    }
    std::vector<int> merits;
    merits.reserve(groups.size());
    for (const Group& group : groups) {
        merits.push_back(bot == Bot::greedy ? squared_size(group) : promise_of(group, board));
    }
    return groups[std::max_element(merits.begin(), merits.end()) - merits.begin()].front();
}

Events play_turn(Bot bot, Run& run, Random& whim) {
    const Point cell = pick_cell(bot, run.board, whim);
    if (!run.is_highlighted(cell)) {
        choose(run, cell);
    }
    return choose(run, cell);
}

Run play_trial(Bot bot, const Table& table, std::uint64_t seed) {
    Run run = start_run(table, seed);
    Random whim(~seed);
    for (int pop = 0; pop < trial_pops; ++pop) {
        play_turn(bot, run, whim);
    }
    return run;
}

} // namespace fourcade::fruit
