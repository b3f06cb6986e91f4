#include "games/defense/entry.hpp"

#include "games/defense/file_checks.hpp"
#include "games/defense/rules/bots.hpp"
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/tools.hpp"
#include "games/defense/view/attract.hpp"
#include "games/defense/view/battle/campaign_scene.hpp"
#include "games/defense/view/book/encyclopedia_screen.hpp"
#include "games/defense/view/campaign/world_screen.hpp"

namespace fourcade::defense {
namespace {

std::vector<fourcade::Level> levels(const AssetStack& assets) {
    std::vector<fourcade::Level> all;
    const Campaign campaign = read_campaign(assets);
    for (const std::string mode : {"campaign", "endless"}) {
        for (const CampaignLevel& level : campaign.levels) {
            if (level.endless || mode == "campaign") {
                all.push_back({level.id, "defense.levels." + level.id + ".name", mode});
            }
        }
    }
    return all;
}

std::unique_ptr<Scene> lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return make_world_screen(arcade, game, mode);
}

std::unique_ptr<Scene> encyclopedia(Arcade& arcade, const Game& /*game*/) {
    return make_encyclopedia_screen(arcade);
}

} // namespace

Game catalogue_entry() {
    return {
        .id = "defense",
        .modes = {{.id = "campaign", .lobby = lobby}, {.id = "endless", .lobby = lobby}},
        .levels = levels,
        .takes_level_files = true,
        .options = choice_options(),
        .has_standard_rules = has_standard_rules,
        .check_files = check_files,
        .sprites_needed = sprites_needed,
        .rules_in_force = rules_in_force,
        .open = make_campaign_scene,
        .title_backdrop = make_title_backdrop,
        .miniature = make_miniature,
        .title_items = {{"encyclopedia", "defense/book/icon", encyclopedia}},
        .help_topics = {"towers", "counters", "troops", "waves", "stars"},
        .controls = {{Control::up, "move"},
                     {Control::confirm, "choose"},
                     {Control::next, "step"},
                     {Control::action, "wave"},
                     {Control::extra, "speed"},
                     {Control::cycle, "inspect"}},
        .medals = {{{"bronze", "levels-won", 4}, {"silver", "levels-won", 12}, {"gold", "stars", 48}}},
        .achievements = {{"flawless", "flawless", 1},
                         {"eager", "early-calls", 25},
                         {"one-blow", "best-blow", 8},
                         {"masterwork", "masterworks", 1},
                         {"architect", "specialisations", 8},
                         {"legend", "legends", 1},
                         {"naturalist", "kinds-met", 24},
                         {"veteran", "kills", 5000},
                         {"hardened", "hard-wins", 4},
                         {"long-watch", "endless-waves", 25}},
        .stats = {"stars", "wins", "kills", "best-blow"},
        .bots = {Bot::names.begin(), Bot::names.end()},
        .simulate = simulate,
        .subcommands = subcommands(),
    };
}

} // namespace fourcade::defense
