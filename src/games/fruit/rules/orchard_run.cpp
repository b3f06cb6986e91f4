#include "games/fruit/rules/orchard_run.hpp"

#include "games/fruit/rules/orchard_aftermath.hpp"
#include "games/fruit/rules/orchard_wave.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::fruit::orchard {
namespace {

void make_move(Turn turn, Point cell) {
    Run& run = turn.run;
    run.selected.reset();
    run.moves_left -= 1;
    run.feats.moves += 1;
    const int vines_cut = run.feats.vines;
    play_wave(turn, group_at(run.grid, cell));
    settle(turn);

    if (run.goals_met()) {
        play_finale(turn);
        run.outcome = Outcome::won;
        turn.tell(Won{run.score, run.stars()});
    } else if (run.moves_left == 0) {
        run.outcome = Outcome::lost;
        turn.tell(Lost{});
    } else {
        if (run.feats.vines == vines_cut) {
            spread_vine(turn);
        }
        revive(turn);
    }
}

std::vector<Point> targets_of(const Events& wave, const Group& group) {
    CellSet listed;
    for (const Point cell : group) {
        listed.add(cell);
    }
    std::vector<Point> targets;
    for (const Event& event : wave) {
        if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && listed.add(hit->cell)) {
            targets.push_back(hit->cell);
        } else if (const auto* lit = std::get_if<Lit>(&event); lit != nullptr && listed.add(lit->cell)) {
            targets.push_back(lit->cell);
        }
    }
    return targets;
}

} // namespace

bool operator==(const Run& a, const Run& b) {
    return (a.stage == b.stage || (a.stage && b.stage && *a.stage == *b.stage)) && a.random == b.random &&
           a.grid == b.grid && a.selected == b.selected && a.moves_left == b.moves_left && a.left == b.left &&
           a.score == b.score && a.outcome == b.outcome && a.feats == b.feats;
}

Run start_run(const Stage& stage, std::uint64_t seed) {
    Run run{.stage = std::make_shared<const Stage>(stage),
            .random = Random(seed),
            .grid = stage.layout,
            .moves_left = stage.moves};
    std::transform(stage.goals.begin(), stage.goals.end(), run.left.begin(),
                   [](Goal goal) { return goal.count; });
    for (const Point cell : run.grid.cells()) {
        if (const Piece piece = run.grid.at(cell); piece.kind == any_kind) {
            run.grid.put(cell, Piece::of(piece.thing, run.random.below(stage.kind_count()), piece.layers));
        }
    }
    revive({run});
    return run;
}

Events choose(Run& run, Point cell) {
    if (run.is_over() || run.grid.at(cell).thing == Thing::hole) {
        return {};
    }
    if (would_play(run, cell)) {
        Events events;
        make_move({run, &events}, cell);
        return events;
    }
    if (std::optional<Preview> foreseen = preview(run, cell)) {
        run.selected = cell;
        return {Selected{std::move(*foreseen)}};
    }
    run.selected.reset();
    return {Refused{cell}};
}

bool would_play(const Run& run, Point cell) {
    if (!run.selected || !run.grid.at(cell).is_fruit()) {
        return run.selected == cell;
    }
    const Group group = group_at(run.grid, *run.selected);
    return std::find(group.begin(), group.end(), cell) != group.end();
}

bool clear_selection(Run& run) {
    return std::exchange(run.selected, std::nullopt).has_value();
}

std::optional<Preview> preview(const Run& run, Point cell) {
    if (run.is_over() || !is_move(run.grid, cell)) {
        return std::nullopt;
    }
    Preview foreseen{.group = group_at(run.grid, cell)};
    Run trial = run;
    Events wave;
    play_wave({trial, &wave}, foreseen.group);

    foreseen.reward = reward_for(run.grid, foreseen.group);
    if (const auto* fired = find_event<Fired>(wave)) {
        foreseen.blast = fired->blast;
    }
    foreseen.targets = targets_of(wave, foreseen.group);
    foreseen.worth = trial.score - run.score;
    for (std::size_t goal = 0; goal < run.stage->goals.size(); ++goal) {
        foreseen.gains.push_back(run.left[goal] - trial.left[goal]);
    }
    return foreseen;
}

bool play(Run& run, Point cell) {
    if (run.is_over() || !is_move(run.grid, cell)) {
        return false;
    }
    make_move({run}, cell);
    return true;
}

} // namespace fourcade::fruit::orchard
