// All that lies behind the cabinets: the night sky, the room, its carpet, its neon sign and the spotlight.
#pragma once

#include "stage/vignette.hpp"

namespace fourcade {

/// Where the cabinets' feet are.
inline constexpr int hall_floor = 294;

class HallRoom final : public Vignette {
public:
    static constexpr int warm_up_ms = 800;

    explicit HallRoom(Context& context);

    /// Swings the spotlight to a place on the floor; the first time, it comes on there.
    void aim_spotlight(int x);
    /// The line under the sign.
    void set_notice(LiveText notice) { notice_ = std::move(notice); }
    /// Whether the sign is still coming on, or the spotlight swinging.
    bool settling() const { return clock() < warm_up_ms || timeline_.busy(spotlight_); }
    void draw(Painter& painter) const override;

private:
    void on_cue(const Cue& cue) override;
    void add_sky();
    void light_sign();
    void release_mote();
    void draw_floor(Painter& painter, const Actor& spotlight) const;

    std::vector<ActorId> letters_;
    LiveText notice_;
    ActorId spotlight_;
    bool spotlight_on_ = false;
};

} // namespace fourcade
