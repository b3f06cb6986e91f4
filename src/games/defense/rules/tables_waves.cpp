// Reads a level's table of waves.
#include "games/defense/rules/table_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr std::size_t max_waves = 1000;
constexpr std::size_t max_groups = 100;
constexpr int max_early_gold = 1000;
constexpr int max_enemies_in_wave = 10'000;

Group read_group(const Field& field, Names enemies, Names routes) {
    field.allow_only({"enemy", "route", "count", "delay", "gap"});
    const auto route = field.find("route");
    return {.enemy = field["enemy"].choice(enemies),
            .route = route ? route->choice(routes) : 0,
            .count = field["count"].integer(1, max_enemies_in_wave),
            .delay = duration_or(field, "delay", 0),
            .gap = duration_or(field, "gap", ticks_per_second)};
}

Wave read_wave(const Field& field, Names enemies, Names routes) {
    field.allow_only({"groups", "rest", "vigour"});
    Wave wave{.rest = duration_or(field, "rest", 0),
              .vigour = integer_or(field, "vigour", 1, max_vigour, 100)};
    int total = 0;
    for (const Field& entry : field["groups"].items(1, max_groups)) {
        const Group& group = wave.groups.emplace_back(read_group(entry, enemies, routes));
        wave.length = std::max(wave.length, group.delay + (group.count - 1) * group.gap + 1);
        total += group.count;
    }
    if (total > max_enemies_in_wave) {
        field.fail(fmt::format("a wave may have at most {} enemies", max_enemies_in_wave));
    }
    return wave;
}

} // namespace

WaveTable read_waves(const Field& file, Names enemies, Names routes, Names towers) {
    file.allow_only({"gold", "lives", "star-lives", "early-gold", "locked", "waves"});
    WaveTable table;
    table.gold = file["gold"].integer(0, max_amount);
    table.lives = file["lives"].integer(1, max_lives);
    const std::vector<Field> stars = file["star-lives"].items(2, 2);
    table.star_lives[0] = stars[0].integer(1, table.lives);
    table.star_lives[1] = stars[1].integer(table.star_lives[0], table.lives);
    table.early_gold = integer_or(file, "early-gold", 0, max_early_gold, 0);
    if (const auto locked = file.find("locked")) {
        for (const Field& tower : locked->items(0, max_kinds)) {
            table.locked.push_back(tower.choice(towers));
        }
    }
    for (const Field& wave : file["waves"].items(1, max_waves)) {
        table.waves.push_back(read_wave(wave, enemies, routes));
    }
    return table;
}

} // namespace fourcade::defense
