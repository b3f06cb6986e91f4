#include "games/fruit/rules/save.hpp"

#include "core/save_version.hpp"
#include "games/fruit/rules/board_save.hpp"

namespace fourcade::fruit {
namespace {

constexpr int version = 1;
// Beyond a lifetime's play, and low enough that no sum of them overflows.
constexpr int largest_count = 100'000'000;
constexpr Points largest_score = 1'000'000'000'000'000;

Json save_tally(const Tally& tally, const Table& table) {
    Json harvest = Json::object();
    for (Kind kind = 0; kind < table.kind_count(); ++kind) {
        harvest.set(table.kinds[kind], tally.harvest[kind]);
    }
    return Json::object({{"score", tally.score},
                         {"pops", tally.pops},
                         {"biggest-group", tally.biggest_group},
                         {"harvest", harvest}});
}

Tally load_tally(const Field& saved, const Table& table, Points lowest_score, Points highest_score) {
    Tally tally{.score = saved["score"].long_integer(lowest_score, highest_score),
                .pops = saved["pops"].integer(0, largest_count),
                .biggest_group = saved["biggest-group"].integer(0, table.size.w * table.size.h)};
    for (const std::string& kind : table.kinds) {
        tally.harvest.push_back(saved["harvest"][kind].integer(0, largest_count));
    }
    return tally;
}

} // namespace

Json save_run(const Run& run) {
    return Json::object({{"version", version},
                         {"table", run.table.save()},
                         {"random", run.random.save()},
                         {"board", save_board(run.board, run.table.kinds)},
                         {"highlight", save_highlight(run.highlight)},
                         {"stage", run.stage},
                         {"this-stage", save_tally(run.this_stage, run.table)},
                         {"overall", save_tally(run.overall, run.table)}});
}

Run load_run(const Field& saved) {
    require_version(saved, version);
    Run run{.table = Table::load(saved["table"]), .random = Random::load(saved["random"])};
    run.board = load_board(saved["board"], run.table.size, run.table.kinds);
    run.highlight = load_highlight(saved.find("highlight"), run.board);
    run.stage = saved["stage"].integer(1, largest_count);
    run.this_stage = load_tally(saved["this-stage"], run.table, 0, run.target() - 1);
    run.overall = load_tally(saved["overall"], run.table, run.this_stage.score, largest_score);
    return run;
}

Json describe(const Run& run) {
    return Json::object({{"board", save_board(run.board, run.table.kinds)},
                         {"selected", run.highlight.size()},
                         {"worth", run.table.worth(run.highlight.size())},
                         {"score", run.this_stage.score},
                         {"stage", run.stage},
                         {"target", run.target()},
                         {"total", run.overall.score},
                         {"pops", run.overall.pops}});
}

} // namespace fourcade::fruit
