// The terms on which a level is fought: the hero, the difficulty, the upgrades bought with stars, the
// challenge and endless waves. They change the level's tables once, before the battle, and are saved with it.
#pragma once

#include "core/json.hpp"

namespace fourcade::defense {

struct Level;

/// Changes one figure of everything that its target names: by a percentage, and then by a sum.
struct Modifier {
    /// Of a tower: cost (with its abilities'), damage, range, reload, area, cooldown. Of a fighter or an
    /// enemy: the same but for cost, and health and armour; of a fighter also respawn. Of a spell: cooldown,
    /// damage, area.
    enum class Stat { cost, damage, range, reload, area, health, armour, cooldown, respawn };

    /// A kind's name; a family, which includes its soldiers; or `enemies`.
    std::string target;
    Stat stat = Stat::damage;
    /// 15 is 15% more, and -10 is 10% less. Damage changes by this alone.
    int percent = 0;
    /// In the figure's own units, so times are ticks.
    int add = 0;
};

struct Terms {
    /// Empty for a battle without one.
    std::string hero;
    /// Only a name: what it does is among the modifiers.
    std::string difficulty = "normal";
    /// There is one life.
    bool challenge = false;
    std::vector<Modifier> modifiers;
    /// In an endless battle, a table of waves that takes the place of the level's own.
    std::optional<Json> endless;
};

Terms load_terms(const Field& saved);
Json save_terms(const Terms& terms);

/// Throws Error if the modifier changes nothing that the level has.
void apply(const Modifier& modifier, Level& level);

} // namespace fourcade::defense
