// What the view must know of the art, from rules/defense/looks.json. It has no bearing on the rules, so a
// kind that the file leaves out, or a broken file, gets ordinary figures.
#pragma once

#include "games/defense/rules/battle.hpp"
#include "stage/context.hpp"

#include <algorithm>

namespace fourcade::defense {

/// Heights are in pixels above the foot.
struct UnitLook {
    enum class Bulk { small, medium, large, huge };

    int body = 9;
    int bar = 24;
    Bulk bulk = Bulk::small;
    /// Added to both while one that also walks is in the air.
    int lift = 0;

    std::string_view shadow() const;
};

class Looks {
public:
    Looks(Context& context, const Battle& battle);

    /// How high above its foot a kind of tower shoots from.
    int muzzle_of(int tower_kind) const { return muzzles_[tower_kind]; }
    UnitLook of(const Enemy& enemy) const;
    static UnitLook of(const Fighter& fighter);
    /// Of an enemy or a fighter, by its id; nothing for one that is gone.
    std::optional<UnitLook> of(int unit) const;

private:
    const Battle& battle_;
    /// Indexed as the level's tables are.
    std::vector<int> muzzles_;
    std::vector<UnitLook> enemies_;
};

/// Throws the Error that the file would give, with any kind that it names.
void check_looks(const AssetStack& assets);

inline Vec in_pixels(Point fine_point) {
    return Vec(fine_point) * (1.0F / fine);
}

constexpr int in_ms(int ticks) {
    return ticks * 1000 / ticks_per_second;
}

/// Rounded up, so that a countdown ends as it reaches zero.
constexpr int in_seconds(int ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

/// The same unit or projectile in an earlier list, or itself if it is new.
template <class Thing>
const Thing& earlier(const std::vector<Thing>& before, const Thing& now) {
    const auto found = std::lower_bound(before.begin(), before.end(), now.id,
                                        [](const Thing& thing, int id) { return thing.id < id; });
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the overload below refuses a temporary.
    return found != before.end() && found->id == now.id ? *found : now;
}
template <class Thing>
const Thing& earlier(const std::vector<Thing>& before, const Thing&& now) = delete;

/// Such as "defense/goblin/walk".
std::string sprite_of(const UnitKind& kind, std::string_view pose);
std::string sprite_of(const TowerKind& kind, std::string_view pose);
/// The picture of a deed in the enemy's present phase, such as "fly-death", or else the plain one.
std::string sprite_of(const SpriteBook& sprites, const Battle& battle, const Enemy& enemy,
                      std::string_view deed);
bool faces_left(const Battle& battle, const Enemy& enemy);

/// The name of one of `defense.GROUP`, such as the towers. A mod's kind that has no texts goes by its id.
std::string title_of(const Strings& strings, std::string_view group, const std::string& id);
/// What is said of it, if anything.
std::string note_on(const Strings& strings, std::string_view group, const std::string& id,
                    std::string_view part = "text");
std::string title_of(const Strings& strings, const FighterKind& kind);
/// From the top of one row of labels to the next, in the player's language.
int row_pitch(const Strings& strings);

} // namespace fourcade::defense
