#include "games/fruit/rules/run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace fourcade::fruit {
namespace {

Tally empty_tally(const Table& table) {
    return {.harvest = std::vector<int>(table.kinds.size())};
}

void count(Tally& tally, const Popped& popped) {
    const int size = static_cast<int>(popped.group.size());
    tally.score += popped.points;
    tally.pops += 1;
    tally.biggest_group = std::max(tally.biggest_group, size);
    tally.harvest[popped.kind] += size;
}

Fell close_gaps(Run& run) {
    Fell fell{let_fall(run.board)};
    const std::vector<Move> fresh = refill(run.board, run.table.kind_count(), run.random);
    fell.moves.insert(fell.moves.end(), fresh.begin(), fresh.end());
    return fell;
}

StageCleared advance_stage(Run& run) {
    const StageCleared cleared{run.stage, run.this_stage.score, run.this_stage.pops,
                               run.this_stage.kinds_popped()};
    run.stage += 1;
    run.this_stage = empty_tally(run.table);
    return cleared;
}

Events pop(Run& run, const Group& group) {
    const Popped popped{group, run.board.at(group.front()), run.table.worth(group.size())};
    count(run.this_stage, popped);
    count(run.overall, popped);
    remove(run.board, group);

    Events events{popped, close_gaps(run)};
    if (!has_move(run.board)) {
        events.emplace_back(Reshuffled{reshuffle(run.board, run.random)});
    }
    if (run.this_stage.score >= run.target()) {
        events.emplace_back(advance_stage(run));
    }
    return events;
}

} // namespace

int Tally::fruit() const {
    return std::accumulate(harvest.begin(), harvest.end(), 0);
}

int Tally::kinds_popped() const {
    return static_cast<int>(
        std::count_if(harvest.begin(), harvest.end(), [](int fruit) { return fruit > 0; }));
}

bool Run::is_highlighted(Point cell) const {
    return std::find(highlight.begin(), highlight.end(), cell) != highlight.end();
}

Run start_run(const Table& table, std::uint64_t seed) {
    Run run{.table = table,
            .random = Random(seed),
            .board = Board(table.size),
            .this_stage = empty_tally(table),
            .overall = empty_tally(table)};
    refill(run.board, table.kind_count(), run.random);
    if (!has_move(run.board)) {
        reshuffle(run.board, run.random);
    }
    return run;
}

Events choose(Run& run, Point cell) {
    if (!run.board.has_fruit(cell)) {
        return {};
    }
    const bool confirmed = run.is_highlighted(cell);
    const Group group = group_at(run.board, cell);
    run.highlight.clear();
    if (confirmed) {
        return pop(run, group);
    }
    if (group.size() < smallest_group) {
        return {Wiggled{cell}};
    }
    run.highlight = group;
    return {Highlighted{group, run.table.worth(group.size())}};
}

bool clear_highlight(Run& run) {
    return !std::exchange(run.highlight, {}).empty();
}

} // namespace fourcade::fruit
