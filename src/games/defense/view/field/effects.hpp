// The passing sights and sounds of a battle: what each event looks like. It runs on the battle's time, so it
// hurries with it, and nobody waits for it.
#pragma once

#include "games/defense/rules/events.hpp"
#include "games/defense/view/field/shots.hpp"
#include "stage/vignette.hpp"
#include "store/settings.hpp"

#include <map>

namespace fourcade::defense {

class Effects : public Vignette {
public:
    /// What a recent hit does to a unit's picture.
    struct Wound {
        bool flashing = false;
        /// Health just lost, which its bar still shows.
        float chip = 0;
    };

    /// How far through an attack's frames the blow lands.
    static constexpr float blow_phase = 0.4F;

    Effects(Context& context, const Settings& settings, const Battle& battle, const Looks& looks);

    void show(const Event& event);
    /// Once a tick.
    void leave_trails();

    void draw_ground(Painter& painter) const { draw_layer(painter, ground); }
    /// Towers, bodies and the like, to be sorted among the units by their positions.
    std::vector<Actor> standing_actors(const Painter& painter) const;
    /// All that is over the units.
    void draw(Painter& painter) const override { draw_layer(painter, air); }
    Wound wound_of(int unit) const;
    /// The sprite, phase (as its value) and facing of a unit in the middle of a blow or a power, or null.
    const Actor* pose_of(int unit) const;
    /// The sprite that shows why a tower is out of action.
    std::string_view trouble_of(int plot) const;

private:
    enum Layer { ground, standing, air };

    /// The volume of what is heard many times a second.
    static constexpr float quiet = 0.6F;
    /// Brings white down to about the brightness of the ground.
    static constexpr Color damped{150, 140, 150};

    void on(const Built& event);
    void on(const Sold& event);
    void on(const Learned& event);
    void on(const Aimed& event);
    void on(const Sent& event);
    void on(const SpellCast& event);
    void on(const WaveBegan& event);
    void on(const Disabled& event);
    void on(const Ended& event);
    void raise_tower(int plot);
    void work_tower(int plot, bool leftward);
    void sparkle(Vec foot);

    void on(const Fired& event);
    void on(const Landed& event);
    void on(const Arced& event);
    void on(const Pulsed& event);
    void on(const Faded& event);
    void strike(Vec from, Vec to);
    void rain_stars(const Projectile& projectile);
    void stick_arrow(const Flight& flight);

    void on(const Appeared& event);
    void on(const Attacked& event);
    void on(const Used& event);
    void on(const Hurt& event);
    void on(const Died& event);
    void on(const Leaked& event);
    void on(const Tunnelled& event);
    void on(const Soared& event);
    void on(const Healed& event);
    void on(const Affected& event);
    void on(const Mustered& event);
    void on(const Wounded& event);
    void on(const Fell& event);
    void on(const Dismissed& event);
    void on(const Promoted& event);
    /// Takes the first of these poses that the unit's art has, `from` a phase of it.
    void strike_pose(int unit, std::initializer_list<std::string_view> poses, std::optional<Point> toward,
                     float from);
    void wound(int unit, int damage, bool flashes);
    void fell_boss(const Enemy& boss);
    ActorId lay_down(const std::string& death, Point at, bool flipped);
    Vec body_of(const Enemy& enemy) const;

    void update(int ms) override;
    /// All of a sprite's frames, at their own pace.
    Action once(const std::string& sprite) const;
    void animate(const std::string& sprite, Vec at, Layer layer = air);
    /// The same for a bright sprite, which is damped where it may not flash.
    void glare(const std::string& sprite, Vec at, int delay = 0);
    bool may_flash(Vec at);

    const Settings& settings_;
    const Battle& battle_;
    const Looks& looks_;
    /// By plot.
    std::vector<ActorId> towers_;
    std::vector<bool> asleep_;
    /// Unseen actors, by unit. A wound's value is the chip, and its opacity the flash.
    std::map<int, ActorId> wounds_;
    std::map<int, ActorId> poses_;
};

} // namespace fourcade::defense
