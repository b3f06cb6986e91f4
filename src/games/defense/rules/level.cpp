#include "games/defense/rules/level.hpp"

#include "content/tiled.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/signature.hpp"
#include "core/text.hpp"
#include "games/defense/rules/campaign.hpp"

#include <fmt/core.h>

namespace fourcade::defense {
namespace {

constexpr std::string_view levels_folder = "levels/defense";
constexpr std::string_view waves_folder = "rules/defense/waves";

std::string_view stem_of(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

/// The `waves` property is a table's name or a file beside the map; without it, the map's own name is used.
Field waves_for(const AssetStack& assets, const Map& map, const AssetFile& map_file) {
    const std::string name = map.text("waves", stem_of(map_file.path()));
    if (const AssetFile beside = map_file.beside(name);
        ascii_lower(name).ends_with(".json") && beside.exists()) {
        return beside.read_json();
    }
    const std::string table = fmt::format("{}/{}.json", waves_folder, stem_of(name));
    if (!assets.has(table)) {
        map.fail(fmt::format(
            R"(there are no waves named "{}"; set the map's property "waves" to a table in {} or to a .json file beside the map)",
            name, waves_folder));
    }
    return assets.read_json(table);
}

/// The topmost in any of Tiled's formats. It does not exist if there is none.
AssetFile map_called(const AssetStack& assets, std::string_view id) {
    AssetFile topmost;
    for (const AssetStack& layer : assets.layers()) {
        for (const std::string_view ending : {"tmx", "tmj", "json"}) {
            if (AssetFile file = layer.file(fmt::format("{}/{}.{}", levels_folder, id, ending));
                file.exists()) {
                topmost = std::move(file);
                break;
            }
        }
    }
    return topmost;
}

SharedLevel level_from(const AssetStack& assets, std::string_view id, const AssetFile& file) {
    const Map map = read_map(file, assets);
    Site site = read_site(map);
    const auto table = [&](std::string_view name) {
        return assets.read_json(fmt::format("rules/defense/{}.json", name));
    };
    return std::make_shared<const Level>(std::string(id), std::move(site),
                                         TableFiles{table("towers"), table("soldiers"), table("heroes"),
                                                    table("spells"), table("enemies"),
                                                    waves_for(assets, map, file)});
}

std::vector<std::string> fighter_names(const std::vector<FighterKind>& fighters, bool heroes) {
    std::vector<std::string> names;
    for (const FighterKind& kind : fighters) {
        if (kind.hero() == heroes) {
            names.push_back(kind.name);
        }
    }
    return names;
}

void refuse_walkers_in_the_air(const Level& level, const Field& file) {
    for (std::size_t wave = 0; wave < level.waves.waves.size(); ++wave) {
        const std::vector<Group>& groups = level.waves.waves[wave].groups;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const Route& route = level.site.routes[groups[group].route];
            const EnemyKind& enemy = level.enemies[groups[group].enemy];
            if (route.air() && !enemy.flying) {
                file["waves"].items()[wave]["groups"].items()[group].fail(fmt::format(
                    R"(the route "{}" is through the air, and "{}" does not fly)", route.name(), enemy.name));
            }
        }
    }
}

std::vector<std::vector<int>> unlocked_offers(const TowerTable& towers, const std::vector<int>& locked) {
    std::vector<std::vector<int>> offers{towers.first};
    for (const TowerKind& kind : towers.kinds) {
        offers.push_back(kind.upgrades);
    }
    for (std::vector<int>& kinds : offers) {
        for (const int kind : locked) {
            std::erase(kinds, kind);
        }
    }
    return offers;
}

} // namespace

Level::Level(std::string level_id, Site level_site, TableFiles level_files, Terms level_terms)
    : id(std::move(level_id)), site(std::move(level_site)), files(std::move(level_files)),
      terms(std::move(level_terms)), fighters(read_fighters(files.soldiers, files.heroes)),
      towers(read_towers(files.towers, fighter_names(fighters, false))),
      spells(read_spells(files.spells, fighter_names(fighters, false))),
      enemies(read_enemies(files.enemies)) {
    const Field waves_file = terms.endless ? Field::of(*terms.endless, "the endless waves") : files.waves;
    waves = read_waves(waves_file, names_of(enemies), site.route_names(), names_of(towers.kinds));
    refuse_walkers_in_the_air(*this, waves_file);
    offers = unlocked_offers(towers, waves.locked);
    if (!terms.hero.empty()) {
        Field::of(terms.hero, "the hero").choice(fighter_names(fighters, true));
        hero = index_of(fighters, terms.hero);
    }
    for (const Modifier& modifier : terms.modifiers) {
        defense::apply(modifier, *this);
    }
    if (terms.challenge) {
        waves.lives = 1;
        waves.star_lives = {1, 1};
    }
}

std::vector<std::string> campaign_levels(const AssetStack& assets) {
    std::vector<std::string> ids;
    for (const CampaignLevel& level : read_campaign(assets).levels) {
        ids.push_back(level.id);
    }
    return ids;
}

SharedLevel read_level(const AssetStack& assets, std::string_view name) {
    if (const AssetFile map = map_called(assets, name); map.exists()) {
        return level_from(assets, name, map);
    }
    if (name.find_first_of("./\\") != std::string_view::npos || is_file(name)) {
        // A saved battle must find the map's images from any working folder.
        return level_from(assets, name, AssetFile::on_disk(absolute_path(name)));
    }
    const std::vector<std::string> ids = campaign_levels(assets);
    throw Error("the level " + unknown_name(name, std::vector<std::string_view>(ids.begin(), ids.end())));
}

SharedLevel with_terms(const Level& level, Terms terms) {
    return std::make_shared<const Level>(level.id, level.site, level.files, std::move(terms));
}

std::string rules_signature(Level level) {
    level.site.region.clear();
    level.site.scenery = {};
    return signature_of(save_level(level).dump());
}

SharedLevel load_level(const Field& saved) {
    const Field tables = saved["tables"];
    return std::make_shared<const Level>(saved["id"].text(), load_site(saved["site"]),
                                         TableFiles{tables["towers"], tables["soldiers"], tables["heroes"],
                                                    tables["spells"], tables["enemies"], tables["waves"]},
                                         load_terms(saved["terms"]));
}

Json save_level(const Level& level) {
    const TableFiles& files = level.files;
    // Set one by one, since a list of members would copy each table twice more.
    Json tables = Json::object();
    tables.set("towers", files.towers.copy())
        .set("soldiers", files.soldiers.copy())
        .set("heroes", files.heroes.copy());
    tables.set("spells", files.spells.copy())
        .set("enemies", files.enemies.copy())
        .set("waves", files.waves.copy());
    Json saved = Json::object({{"id", level.id}});
    saved.set("site", save_site(level.site))
        .set("tables", std::move(tables))
        .set("terms", save_terms(level.terms));
    return saved;
}

} // namespace fourcade::defense
