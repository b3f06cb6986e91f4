// An input is a line that names the kind of game, and then its JSON.
#include "core/error.hpp"
#include "fuzz/targets/games.hpp"
#include "fuzz/targets/target.hpp"
#include "games/defense/rules/save.hpp"
#include "games/fruit/rules/clear_save.hpp"
#include "games/fruit/rules/daily.hpp"
#include "games/fruit/rules/orchard_save.hpp"
#include "games/fruit/rules/save.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/rules/save.hpp"
#include "games/slots/rules/run_save.hpp"
#include "games/slots/rules/save.hpp"
#include "support/folders.hpp"

namespace fourcade::fuzz {
namespace {

template <class Game>
Game loaded(const Field& saved, Game (*load)(const Field&), Json (*save)(const Game&)) {
    Game game = load(saved);
    expect_to_load(save(game), load);
    return game;
}

void read_a_save(std::string_view input) {
    const auto [kind, text] = split_label(input);
    const Field saved = Field::parse(text, "save");
    if (kind == "gomoku") {
        gomoku::Contest contest = loaded(saved, gomoku::load_contest, gomoku::save);
        contest.redo();
        contest.tick(1000);
        contest.undo();
    } else if (kind == "fruit") {
        played_on(loaded(saved, fruit::load_run, fruit::save_run));
    } else if (kind == "orchard") {
        played_on(loaded(saved, fruit::orchard::load_run, fruit::orchard::save_run));
    } else if (kind == "clear") {
        fruit::Puzzle puzzle = loaded(saved, fruit::load_puzzle, fruit::save_puzzle);
        fruit::undo(puzzle);
    } else if (kind == "daily") {
        played_on(loaded(saved, fruit::load_daily, fruit::save_daily).run);
    } else if (kind == "slots") {
        played_on(loaded(saved, slots::load_classic, slots::save));
    } else if (kind == "slots-run") {
        played_on(loaded(saved, slots::load_run, slots::save));
    } else if (kind == "defense") {
        played_on(loaded(saved, defense::load, defense::save));
    } else {
        throw Error("no such kind of save");
    }
}

/// Without its scenery, which would be most of the save.
defense::Battle bare_battle() {
    defense::Level level = first_level();
    level.site.scenery.props.resize(1, {"defense/prop/oak"});
    return {std::make_shared<const defense::Level>(std::move(level)), 1};
}

std::vector<std::string> save_seeds() {
    const AssetStack assets = test::shipped_assets();
    gomoku::Contest contest(gomoku::replay("h8i9h9"), {.clock_seconds = 60});
    contest.undo();
    fruit::Puzzle puzzle = fruit::start_puzzle(fruit::clear_sizes.front(), 1);
    fruit::pop(puzzle, puzzle.solution.front());
    const auto stage = fruit::orchard::read_stage(assets, fruit::orchard::stage_ids(assets).back());
    return {"gomoku\n" + gomoku::save(contest).dump(),
            "fruit\n" + fruit::save_run(played_on(fruit::start_run(fruit::classic_table(assets), 1))).dump(),
            "orchard\n" + fruit::orchard::save_run(played_on(fruit::orchard::start_run(stage, 1))).dump(),
            "clear\n" + fruit::save_puzzle(puzzle).dump(),
            "daily\n" + fruit::save_daily(fruit::start_daily(20'000)).dump(),
            "slots\n" + slots::save(played_on(slots::start_classic(slots::read_tables(assets), 1))).dump(),
            "slots-run\n" + slots::save(slots::start_run(slots::read_run_tables(assets), 0, 1)).dump(),
            "defense\n" + defense::save(played_on(bare_battle())).dump()};
}

} // namespace

Target saves() {
    return {"saves", read_a_save, save_seeds};
}

} // namespace fourcade::fuzz
