#include "fuzz/targets/games.hpp"

#include "core/error.hpp"
#include "fuzz/targets/target.hpp"
#include "games/defense/rules/bots.hpp"
#include "games/fruit/rules/orchard_bots.hpp"
#include "games/slots/rules/bots.hpp"
#include "games/slots/rules/run_commands.hpp"
#include "support/folders.hpp"

namespace fourcade::fuzz {
namespace {

constexpr int turns = 4;

} // namespace

fruit::Run played_on(fruit::Run run) {
    Random whim(1);
    for (int turn = 0; turn < turns; ++turn) {
        fruit::play_turn(fruit::Bot::random, run, whim);
    }
    return run;
}

fruit::orchard::Run played_on(fruit::orchard::Run run) {
    Random whim(1);
    for (int turn = 0; turn < turns && !run.is_over(); ++turn) {
        expect(fruit::orchard::play(run, fruit::orchard::pick_cell(fruit::Bot::random, run, whim)),
               "a stage has a move until it is over");
    }
    return run;
}

slots::Classic played_on(slots::Classic game) {
    Random whim(1);
    for (int turn = 0; turn < turns; ++turn) {
        slots::play_turn(game, slots::Bot::random, whim);
    }
    return game;
}

slots::Run played_on(slots::Run run) {
    constexpr int commands = 40;
    Random whim(1);
    for (int turn = 0; turn < commands && run.now.phase != slots::Phase::over; ++turn) {
        const std::vector<slots::Command> legal = slots::legal_commands(run.now);
        expect(!legal.empty(), "a run has a command until it is over");
        slots::apply(run, whim.pick(legal));
    }
    return run;
}

defense::Battle played_on(defense::Battle battle) {
    constexpr int ticks = 600;
    defense::Bot bot(defense::Bot::Style::random, 1);
    for (int tick = 0; tick < ticks; ++tick) {
        bot.play(battle);
    }
    return battle;
}

const defense::Level& first_level() {
    static const defense::SharedLevel level =
        defense::read_level(test::shipped_assets(), defense::campaign_levels(test::shipped_assets()).front());
    return *level;
}

void expect_to_load(const Json& saved, const std::function<void(const Field&)>& load) {
    try {
        load(Field::parse(saved.dump(), "the program's own save"));
    } catch (const Error& error) {
        expect(false, error.what());
    }
}

} // namespace fourcade::fuzz
