#include "games/defense/rules/battle.hpp"

#include "games/defense/rules/fighters.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

template <class Units>
auto* find_in(Units& units, int id) {
    const auto found = std::lower_bound(units.begin(), units.end(), id,
                                        [](const Unit& unit, int wanted) { return unit.id < wanted; });
    return found != units.end() && found->id == id ? &*found : nullptr;
}

} // namespace

Battle::Battle(SharedLevel fought_on, std::uint64_t seed)
    : level(std::move(fought_on)), random(seed), gold(level->waves.gold), lives(level->waves.lives),
      towers(level->site.plots.size()), spells(level->spells.size()) {
    tally.met.resize(level->enemies.size());
    tally.leaks.resize(level->enemies.size());
    if (level->hero != none) {
        enlist(*this, level->hero, level->site.hero * fine);
    }
}

const Enemy* Battle::find_enemy(int id) const {
    return find_in(enemies, id);
}

Enemy* Battle::find_enemy(int id) {
    return find_in(enemies, id);
}

const Fighter* Battle::find_fighter(int id) const {
    return find_in(fighters, id);
}

Fighter* Battle::find_fighter(int id) {
    return find_in(fighters, id);
}

const Fighter* Battle::hero() const {
    // The hero comes first and never leaves.
    return level->hero != none ? &fighters.front() : nullptr;
}

int Battle::speed_of(const Enemy& enemy) const {
    const int pace = phase_of(enemy).pace;
    return pace == 0 || enemy.halted() ? 0 : enemy.stride(kind_of(enemy).speed * pace);
}

bool Battle::has_towers() const {
    return std::any_of(towers.begin(), towers.end(), [](const auto& tower) { return tower.has_value(); });
}

const Wave* Battle::coming_wave() const {
    const std::vector<Wave>& waves = level->waves.waves;
    const bool entering = wave > 0 && wave_age < waves[wave - 1].length;
    return result || entering || wave == wave_count() ? nullptr : &waves[wave];
}

std::optional<int> Battle::countdown() const {
    if (wave == 0 || coming_wave() == nullptr) {
        return std::nullopt;
    }
    const Wave& last = level->waves.waves[wave - 1];
    return last.length + last.rest - wave_age;
}

int Battle::stars() const {
    if (result != Result::won) {
        return 0;
    }
    const auto& needed = level->waves.star_lives;
    return 1 + (lives >= needed[0] ? 1 : 0) + (lives >= needed[1] ? 1 : 0);
}

void count_up(int& total, int amount) {
    total = std::min(max_count, total + amount);
}

} // namespace fourcade::defense
