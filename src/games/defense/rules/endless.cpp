#include "games/defense/rules/endless.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int growth_percent = 15;
constexpr int greatest_vigour = 1'000'000;
constexpr int rest_ms = 15'000;

/// One of the level's later waves, joined by one of its earlier ones.
Json mixed_groups(const std::vector<Field>& waves, Random& random) {
    const int last = static_cast<int>(waves.size()) - 1;
    const int late = random.between(last / 2, last);
    const int early = random.between(0, last / 2);
    Json groups = Json::array();
    for (const int wave : {late, early}) {
        for (const Field& group : waves[wave]["groups"].items()) {
            groups.push(group.copy());
        }
    }
    return groups;
}

} // namespace

Json endless_waves(const Field& table) {
    const std::vector<Field> own = table["waves"].items(1);
    Json waves = Json::array_of(own, [](const Field& wave) {
        return wave.find("rest") ? wave.copy() : wave.copy().set("rest", rest_ms);
    });
    Random random;
    int vigour = 100;
    for (auto wave = static_cast<int>(own.size()); wave < endless_wave_count; ++wave) {
        vigour = std::min(greatest_vigour, vigour * (100 + growth_percent) / 100);
        waves.push(
            Json::object({{"rest", rest_ms}, {"vigour", vigour}, {"groups", mixed_groups(own, random)}}));
    }
    return table.copy().set("locked", Json::array()).set("waves", std::move(waves));
}

} // namespace fourcade::defense
