// What towers, fighters, enemies and spells do to each other: shots, status effects and periodic powers.
// Times are ticks and lengths pixels. docs/defense-tables.md gives the files' format.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace fourcade::defense {

/// An effect's strength is: for `slowed` and `hastened` a percentage of speed; for `poisoned` damage a
/// second, whatever the armour; for `sundered` points of armour lost; for `heartened` a percentage more
/// damage dealt. The `stunned` do nothing; bosses are never stunned.
enum class Status { slowed, stunned, poisoned, sundered, hastened, heartened };
inline constexpr std::array<std::string_view, 6> status_names{"slowed",   "stunned",  "poisoned",
                                                              "sundered", "hastened", "heartened"};

struct Effect {
    Status status = Status::slowed;
    int strength = 1;
    int lasts = 1;
    /// A percentage.
    int chance = 100;
};

/// How a shot travels. A `blow` is struck by hand and a `shockwave` spreads from its source; `lightning`,
/// a `bolt` and a `missile` home; a `meteor` falls from the sky; the rest fly to where the target will be.
enum class ShotKind { arrow, bolt, bomb, missile, shockwave, totem, lightning, meteor, blow };
inline constexpr std::array<std::string_view, 9> shot_names{
    "arrow", "bolt", "bomb", "missile", "shockwave", "totem", "lightning", "meteor", "blow"};

/// Armour lessens the first and resistance the second; nothing lessens the third.
enum class DamageType { physical, magic, pure };
inline constexpr std::array<std::string_view, 3> damage_names{"physical", "magic", "pure"};

constexpr std::string_view name_of(Status status) {
    return status_names.at(static_cast<std::size_t>(status));
}

constexpr std::string_view name_of(ShotKind kind) {
    return shot_names.at(static_cast<std::size_t>(kind));
}

/// The one model behind every projectile and blow.
struct Shot {
    ShotKind kind = ShotKind::blow;
    /// What the view draws: the kind's name, unless the table gives another.
    std::string look;
    DamageType type = DamageType::physical;
    int least = 1;
    int most = 1;
    /// Zero hurts one; more hurts all within it.
    int area = 0;
    int flight = 1;
    bool hits_flyers = false;
    bool hits_ground = true;
    /// The furthest ahead of its target that it is aimed: a quicker enemy outruns it.
    int lead = 0;
    /// How far it may stray from where it is aimed.
    int scatter = 0;
    /// How many are loosed at once, at different targets while there are enough.
    int count = 1;
    /// How many more enemies it leaps to, each time with less of its force.
    int jumps = 0;
    /// Above zero, it does not strike when it lands but stays as a Zone, which strikes once a pulse.
    int lasts = 0;
    int pulse = 1;
    /// Put on whoever it hurts.
    std::optional<Effect> effect;

    bool homes() const {
        return kind == ShotKind::bolt || kind == ShotKind::missile || kind == ShotKind::lightning;
    }
};

struct Attack {
    /// Zero for one made by hand.
    int range = 0;
    int reload = 1;
    Shot shot;
};

/// Something that its owner does by itself, whenever it has cooled down and would be of use.
struct Power {
    /// `shoot` a foe in range; `heal` or `inspire` the allies in range, itself included; `summon` enemies;
    /// `disable` the nearest towers in range.
    enum class Kind { shoot, heal, inspire, summon, disable };

    std::string name;
    Kind kind = Kind::shoot;
    int cooldown = 1;
    int range = 0;
    /// How long an enemy stands still after using it.
    int casting = 0;
    Shot shot;
    /// Put on the allies by `inspire`, and by a `heal` that has one.
    std::optional<Effect> effect;
    /// The health restored, or how many enemies are summoned or towers disabled.
    int amount = 0;
    /// The kind of enemy summoned.
    int enemy = 0;
    /// How long towers stay disabled.
    int lasts = 0;
};

inline constexpr std::size_t max_powers = 4;

} // namespace fourcade::defense
