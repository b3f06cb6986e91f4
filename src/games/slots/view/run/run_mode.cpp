#include "games/slots/view/run/run_mode.hpp"

#include "games/slots/rules/run_tables.hpp"
#include "games/slots/view/lobby/tier_lobby.hpp"
#include "stage/scene.hpp"

namespace fourcade::slots {

Mode run_mode() {
    return {.id = std::string(run_mode_id), .lobby = make_tier_lobby};
}

std::vector<Level> tier_levels(const AssetStack& assets) {
    const SharedTables tables = read_run_tables(assets);
    std::vector<Level> levels;
    levels.reserve(tables->tiers.size());
    for (const Tier& tier : tables->tiers) {
        levels.push_back({tier.id, "slots.tiers." + tier.id + ".name", std::string(run_mode_id)});
    }
    return levels;
}

} // namespace fourcade::slots
