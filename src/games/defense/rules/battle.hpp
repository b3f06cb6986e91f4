// The whole state of a battle. It changes only by a command (commands.hpp) or a tick (tick.hpp).
#pragma once

#include "core/random.hpp"
#include "games/defense/rules/grid.hpp"
#include "games/defense/rules/level.hpp"

namespace fourcade::defense {

/// Gold, score and tallies stop here.
inline constexpr int max_count = 1'000'000'000;

/// With this many enemies on the field none is summoned or left by another, and with this many fighters no
/// spell brings more.
inline constexpr std::size_t max_units = 10'000;

/// Counts over the whole battle.
struct Tally {
    int kills = 0;
    int arrows = 0;
    int misses = 0;
    int early_calls = 0;
    /// The most enemies felled by one projectile.
    int best_blow = 0;
    int spells = 0;
    /// Soldiers and heroes.
    int fallen = 0;
    /// By kind of enemy: how many have appeared, and how many reached the gate.
    std::vector<int> met;
    std::vector<int> leaks;
};

enum class Result { won, lost };
inline constexpr std::array<std::string_view, 2> result_names{"won", "lost"};

struct Battle {
    Battle(SharedLevel fought_on, std::uint64_t seed);

    SharedLevel level;
    Random random;
    std::int64_t tick = 0;
    int gold = 0;
    int lives = 0;
    int score = 0;
    /// How many waves have begun, and how many ticks ago the last one did.
    int wave = 0;
    int wave_age = 0;
    int last_id = 0;
    /// One entry a plot.
    std::vector<std::optional<Tower>> towers;
    /// Both in order of id. Fighters include the fallen who will be back.
    std::vector<Enemy> enemies;
    std::vector<Fighter> fighters;
    std::vector<Projectile> projectiles;
    std::vector<Zone> zones;
    /// Ticks until each of the level's spells is ready.
    std::vector<int> spells;
    Tally tally;
    std::optional<Result> result;
    /// These only make searches quick, and are not saved.
    Grid enemy_grid;
    Grid fighter_grid;

    const TowerKind& tower_kind(int kind) const { return level->towers.kinds[kind]; }
    const EnemyKind& kind_of(const Enemy& enemy) const { return level->enemies[enemy.kind]; }
    const Phase& phase_of(const Enemy& enemy) const { return kind_of(enemy).phases[enemy.phase]; }
    bool airborne(const Enemy& enemy) const { return phase_of(enemy).flying; }
    const Route& route_of(const Enemy& enemy) const { return level->site.routes[enemy.route]; }
    /// Fine units to the gate.
    int way_left(const Enemy& enemy) const { return route_of(enemy).length() - enemy.distance; }
    Point plot_at(int plot) const { return level->site.plots[plot] * fine; }
    int plot_count() const { return static_cast<int>(towers.size()); }
    int wave_count() const { return static_cast<int>(level->waves.waves.size()); }
    /// Searching is most of a tick's cost, so whoever has nothing to do looks around only on these ticks.
    bool lookout() const { return tick % 6 == 0; }

    /// Null when there is no such unit, or not any more.
    const Enemy* find_enemy(int id) const;
    Enemy* find_enemy(int id);
    const Fighter* find_fighter(int id) const;
    Fighter* find_fighter(int id);
    const Fighter* hero() const;
    bool has_towers() const;
    /// Fine units a tick, at its present pace: zero while it is held, stunned or casting.
    int speed_of(const Enemy& enemy) const;
    /// The wave that can be called now: null while one is still entering, and after the last.
    const Wave* coming_wave() const;
    /// Ticks until the coming wave begins by itself; nothing for the first, which waits for the player.
    std::optional<int> countdown() const;
    /// From one to three for a battle won, else none.
    int stars() const;
};

/// Adds to gold, a score or a tally, stopping at max_count.
void count_up(int& total, int amount = 1);

} // namespace fourcade::defense
