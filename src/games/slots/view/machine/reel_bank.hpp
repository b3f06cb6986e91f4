// Four drums behind one window, at any size and with strips of any length. It plays the motions that it is
// given, side by side on one clock, and lights the symbols of a win. It decides nothing.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/rules/paytable.hpp"
#include "games/slots/view/machine/reel_motion.hpp"

#include <string_view>

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

struct Cells;

struct ReelLook {
    Rect window;
    /// From one symbol to the next along the strip, and the radius of the drum that it is wrapped round.
    float pitch = 0;
    float radius = 0;
    /// The start of the sprite names `drum`, `drum-shade` and `burst`.
    std::string_view parts;
    /// The start of a symbol's sprite name, at rest and at speed.
    std::string_view sharp;
    std::string_view blurred;
};

using Motions = std::array<ReelMotion, reel_count>;

Motions spin_motions(const Strips& strips, const Stops& from, const Stops& to);
Motions standing_at(const Stops& stops);

class ReelBank {
public:
    /// What has happened since the last call of `news`.
    struct News {
        std::vector<int> arrived;
        /// The last reel to arrive has passed another click of its ratchet.
        bool ticked = false;
        bool all_rested = false;
    };

    /// The strips must outlive it.
    ReelBank(Timeline& timeline, const ReelLook& look, const Strips& strips, const Stops& stops);

    void start(const Motions& motions);
    /// Runs the clock faster, so the reels pass the same symbols in the same order.
    void hurry();
    /// Call it once a step.
    News news();

    /// Only a festive win has its symbols hop on a sunburst.
    void light(const std::vector<Win>& wins, const PayLine& rows, bool festive);
    /// These stand on a sunburst, in place of those that did.
    void mark(Cells cells);
    /// Once.
    void hop(Cells cells);
    void dim();
    /// Tips a resting reel a little way toward a nudge of `step`, or back for 0.
    void lean(int reel, int step);
    /// From 0 to 1, as a win lights up.
    float glow(const Painter& painter) const;

    Rect cell(int reel, int row) const;
    void draw(Painter& painter, std::int64_t age) const;

private:
    struct Reel {
        ReelMotion motion;
        /// One for each row, from the top. A hop's offset and scale are its symbol's.
        std::array<ActorId, 3> hops{};
        std::array<bool, 3> lit{};
        /// Its value is added to the reel's position.
        ActorId lean{};
        int leaning = 0;
    };

    int rest_ms() const;
    void draw_reel(Painter& painter, int index, float ms, std::int64_t age) const;
    void draw_still_symbols(Painter& painter, int index, float ms) const;
    void draw_symbols(Painter& painter, int index, float position, float blur) const;
    void draw_strip(Painter& painter, int index, float position, std::string_view sprites,
                    float opacity) const;

    Timeline& timeline_;
    ReelLook look_;
    const Strips& strips_;
    std::array<Reel, reel_count> reels_;
    /// Its value is milliseconds, and never runs back, so that no frame is blended across a restart.
    ActorId clock_;
    double started_at_ = 0;
    float reported_ms_ = 0;
    bool hurried_ = false;
    ActorId lamp_;
};

} // namespace fourcade::slots
