// Draws enemies and fighters from the state of the battle: their poses, their statuses and their health.
#pragma once

#include "games/defense/view/field/effects.hpp"

namespace fourcade::defense {

class Troops {
public:
    Troops(const Context& context, const Battle& battle, const Looks& looks, const Effects& effects)
        : context_(context), battle_(battle), looks_(looks), effects_(effects) {}

    void remember();
    /// The id of the unit drawn at a point, or 0.
    int unit_at(Point point) const;
    /// The hero, then the enemies from the one nearest the gate, then the soldiers.
    std::vector<int> roll_call() const;

    /// Shadows, and the signs of statuses that lie on the ground.
    void draw_ground(Painter& painter, std::int64_t age) const;
    void draw_marker(Painter& painter, int unit, std::int64_t age) const;
    void add_pictures(std::vector<Actor>& standing, std::vector<Actor>& flying, float blend,
                      std::int64_t age) const;
    /// Health bars, and the other signs of statuses.
    void draw_signs(Painter& painter, std::int64_t age) const;

private:
    /// A unit that can be seen, as it stands in this frame.
    struct Sighting {
        const Unit* unit = nullptr;
        Vec foot;
        UnitLook look;
        int radius = 0;
        bool friendly = false;
    };

    std::vector<Sighting> sightings(float blend) const;
    Actor picture_of(const Enemy& enemy, float blend, std::int64_t age) const;
    Actor picture_of(const Fighter& fighter, float blend, std::int64_t age) const;
    Vec foot_of(const Enemy& enemy, float blend) const;
    Vec foot_of(const Fighter& fighter, float blend) const;
    void draw_health(Painter& painter, const Sighting& seen, std::int64_t age) const;

    const Context& context_;
    const Battle& battle_;
    const Looks& looks_;
    const Effects& effects_;
    std::vector<Enemy> enemies_before_;
    std::vector<Fighter> fighters_before_;
    /// By id: how far each fighter is drawn from where it stands, so that a melee is not one heap.
    std::map<int, Vec> elbow_room_;
};

/// The left part of a bar that shows `amount` of `whole`; never empty while there is any.
Rect filled(Rect bar, float amount, int whole);

} // namespace fourcade::defense
