// An input is a line with the path of a rule table or a stage, and then a mod's version of it.
#include "core/error.hpp"
#include "fuzz/targets/games.hpp"
#include "fuzz/targets/target.hpp"
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/rules/save.hpp"
#include "games/fruit/rules/orchard_save.hpp"
#include "games/fruit/rules/save.hpp"
#include "games/gomoku/engine/opponents.hpp"
#include "games/gomoku/engine/puzzles.hpp"
#include "games/slots/rules/run_save.hpp"
#include "games/slots/rules/save.hpp"
#include "support/folders.hpp"

#include <map>

namespace fourcade::fuzz {
namespace {

AssetStack shipped_with(std::string_view path, std::string_view text) {
    static const AssetStack shipped = test::shipped_assets();
    AssetStack::Sources sources = shipped.sources();
    sources.push_back(mod_of(path, text));
    return AssetStack::of(std::move(sources));
}

/// The map is read only once, as it would take most of the time.
defense::SharedLevel level_with(std::string_view path, const AssetStack& assets) {
    const defense::Level& first = first_level();
    defense::TableFiles files = first.files;
    const std::map<std::string_view, Field*> tables{{"towers.json", &files.towers},
                                                    {"soldiers.json", &files.soldiers},
                                                    {"heroes.json", &files.heroes},
                                                    {"spells.json", &files.spells},
                                                    {"enemies.json", &files.enemies}};
    const auto table = tables.find(path.substr(path.rfind('/') + 1));
    if (table == tables.end() && !path.starts_with("rules/defense/waves/")) {
        return defense::level_for(defense::read_campaign(assets), first, {.level = first.id});
    }
    *(table == tables.end() ? &files.waves : table->second) = assets.read_json(path);
    return std::make_shared<const defense::Level>(first.id, first.site, std::move(files));
}

void read_a_table(std::string_view input) {
    namespace orchard = fruit::orchard;
    const auto [path, text] = split_label(input);
    const AssetStack assets = shipped_with(path, text);
    if (path == "rules/fruit/classic.json") {
        expect_to_load(fruit::save_run(played_on(fruit::start_run(fruit::classic_table(assets), 1))),
                       fruit::load_run);
    } else if (path == "levels/fruit/order.json") {
        orchard::stage_ids(assets);
    } else if (path.starts_with("levels/fruit/")) {
        const auto stage = orchard::Stage::load(assets.read_json(path), "stage");
        expect_to_load(orchard::save_run(played_on(orchard::start_run(stage, 1))), orchard::load_run);
    } else if (path == "rules/slots/classic.json") {
        expect_to_load(slots::save(played_on(slots::start_classic(slots::read_tables(assets), 1))),
                       slots::load_classic);
    } else if (path.starts_with("rules/slots/")) {
        expect_to_load(slots::save(played_on(slots::start_run(slots::read_run_tables(assets), 0, 1))),
                       slots::load_run);
    } else if (path.starts_with("rules/defense/")) {
        expect_to_load(defense::save(played_on(defense::Battle(level_with(path, assets), 1))), defense::load);
    } else if (path == "rules/gomoku/opponents.json") {
        gomoku::engine::load_opponents(assets);
    } else if (path == "rules/gomoku/puzzles.json") {
        gomoku::engine::load_puzzles(assets);
    } else {
        throw Error("no such table");
    }
}

std::vector<std::string> table_seeds() {
    const AssetStack assets = test::shipped_assets();
    std::vector<std::string> paths{"levels/fruit/order.json",
                                   "levels/fruit/" + fruit::orchard::stage_ids(assets).back() + ".json",
                                   "rules/defense/waves/" + first_level().id + ".json"};
    for (const char* folder : {"rules/fruit", "rules/slots", "rules/defense", "rules/gomoku"}) {
        const std::vector<std::string> listed = assets.list(folder, ".json");
        paths.insert(paths.end(), listed.begin(), listed.end());
    }
    // The view reads this one.
    std::erase(paths, "rules/defense/looks.json");
    for (std::string& path : paths) {
        path += "\n" + assets.read(path);
    }
    return paths;
}

} // namespace

Target tables() {
    return {"tables", read_a_table, table_seeds};
}

} // namespace fourcade::fuzz
