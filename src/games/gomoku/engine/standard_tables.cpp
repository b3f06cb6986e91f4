#include "games/gomoku/engine/standard_tables.hpp"

#include "content/asset_stack.hpp"
#include "core/error.hpp"
#include "core/signature.hpp"
#include "games/gomoku/engine/opponents.hpp"
#include "games/gomoku/engine/puzzles.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku::engine {

namespace {

/// A test gives the new value when a shipped table changes.
constexpr std::string_view standard_opponents = "956ea4737a770cb2";
constexpr std::string_view standard_puzzles = "d8ff30f8588d8540";

} // namespace

std::string table_signature(const AssetStack& assets, const std::string& level) {
    if (!level.empty()) {
        return signature_of(write_puzzles(load_puzzles(assets)).dump());
    }
    std::string table;
    for (const Opponent& each : load_opponents(assets)) {
        table += fmt::format("{} {} {} {} {} {} {} {} {} {} {}\n", each.id, each.rating, each.nodes,
                             each.depth, each.breadth, each.uses_network, each.follows_threats,
                             each.oversight, each.aggression, each.whim, each.opening_whim);
    }
    return signature_of(table);
}

bool has_standard_rules(const AssetStack& assets, const std::string& level) {
    try {
        return table_signature(assets, level) == (level.empty() ? standard_opponents : standard_puzzles);
    } catch (const Error&) {
        // A broken table is reported when it is opened.
        return false;
    }
}

} // namespace fourcade::gomoku::engine
