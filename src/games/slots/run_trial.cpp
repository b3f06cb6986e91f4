#include "games/slots/run_trial.hpp"

#include "games/slots/rules/run_bots.hpp"
#include "games/slots/rules/run_save.hpp"

namespace fourcade::slots {

TrialResult simulate_run(const AssetStack& assets, const Trial& trial) {
    const SharedTables tables = read_run_tables(assets);
    const int tier = trial.level.empty() ? 0 : read_row(Field::of(trial.level, "--level"), tables->tiers);
    Run run = start_run(tables, tier, trial.seed);
    play_out(run,
             RunBot(static_cast<Bot>(Field::of(trial.bot, "--bot").choice(bot_names)), Random(~trial.seed)));

    TrialResult result{.won = run.now.has_won(), .score = run.now.score, .final_state = describe(run).dump()};
    if (const std::string way = way_of(run.now); !way.empty()) {
        result.marks.push_back("way/" + way);
    }
    for (const OwnedCharm& owned : run.now.charms) {
        result.marks.push_back("charm/" + tables->charms[owned.charm].id);
    }
    return result;
}

} // namespace fourcade::slots
