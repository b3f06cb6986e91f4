// Everything about a battle that never changes while it is fought. It is read from a Tiled map and the rule
// tables, and is saved whole with the battle, so that a later edit or a removed mod cannot break a save.
#pragma once

#include "content/asset_stack.hpp"
#include "games/defense/rules/site.hpp"
#include "games/defense/rules/tables.hpp"
#include "games/defense/rules/terms.hpp"

#include <memory>

namespace fourcade::defense {

struct TableFiles {
    Field towers;
    Field soldiers;
    Field heroes;
    Field spells;
    Field enemies;
    Field waves;
};

struct Level {
    Level(std::string level_id, Site level_site, TableFiles level_files, Terms level_terms = {});

    /// A map file's id is its path.
    std::string id;
    Site site;
    TableFiles files;
    Terms terms;
    /// What the files say, as changed by the terms.
    std::vector<FighterKind> fighters;
    TowerTable towers;
    std::vector<SpellKind> spells;
    std::vector<EnemyKind> enemies;
    WaveTable waves;
    /// The kind of fighter that the terms name, or `none`.
    int hero = none;
    /// What an empty plot, and then each kind of tower, can become, without the kinds that are locked.
    std::vector<std::vector<int>> offers;
};

using SharedLevel = std::shared_ptr<const Level>;

/// In playing order.
std::vector<std::string> campaign_levels(const AssetStack& assets);
/// `name` is a level's id or the path of a map file.
SharedLevel read_level(const AssetStack& assets, std::string_view name);
/// The same level on other terms, which replace those it had.
SharedLevel with_terms(const Level& level, Terms terms);
/// Changes with anything in the map and the files that bears on a battle, which scenery does not.
std::string rules_signature(Level level);

SharedLevel load_level(const Field& saved);
Json save_level(const Level& level);

} // namespace fourcade::defense
