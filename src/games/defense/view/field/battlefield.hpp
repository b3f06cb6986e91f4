// Draws the world of a battle: the ground, then all that stands on it in order of its foot, then the air.
#pragma once

#include "games/defense/view/field/troops.hpp"

namespace fourcade::defense {

class Battlefield {
public:
    Battlefield(Context& context, const Settings& settings, const Battle& battle);

    /// Call it before a step's ticks: drawing blends from this state to the one after them.
    void remember();
    Effects& effects() { return effects_; }
    const Effects& effects() const { return effects_; }
    const Troops& troops() const { return troops_; }

    /// In two halves, so that ranges and the focus can lie on the ground between them.
    void draw_ground(Painter& painter, std::int64_t age) const;
    void draw_units(Painter& painter, std::int64_t age) const;

private:
    void draw_patches(Painter& painter, std::int64_t age) const;
    void draw_tower_troubles(Painter& painter, std::int64_t age) const;
    Actor picture_of(const Zone& totem) const;

    Context& context_;
    const Battle& battle_;
    Looks looks_;
    Effects effects_;
    Troops troops_;
    std::vector<AssetFile> backdrops_;
    std::vector<Projectile> projectiles_before_;
};

} // namespace fourcade::defense
