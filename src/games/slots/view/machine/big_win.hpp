// A big win takes over the machine: a sign with the amount, searchlights behind the cabinet, and the cabinet
// itself flashing and jumping. With flashes off its light is steady, and with shake off it stands still.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "stage/counter.hpp"

#include <functional>

namespace fourcade {
class Painter;
} // namespace fourcade

namespace fourcade::slots {

/// The winged sign, with its middle at the origin. `size` runs from 0 to 1 as it opens, and `draw_face` fills
/// it once there is room.
void draw_winged_sign(Painter& painter, std::string_view heading, float size, std::int64_t age,
                      const std::function<void()>& draw_face);

class BigWin {
public:
    static constexpr Point sign_place{352, 112};

    explicit BigWin(Timeline& timeline);

    /// The amount counts up over `count_ms`, and then stays for a moment.
    void start(const Spin& spin, int count_ms);
    /// For a scene that draws no sign.
    void light_up(Cheer cheer, int ms);
    /// Shows the whole amount at once, and leaves as soon as it can have been read.
    void cut_short();

    /// The amount on the sign, or 0 while there is no sign.
    std::int64_t amount_shown() const;
    /// Where the cabinet is, from its place.
    Vec jump(const Painter& painter) const;
    /// From 0 to 1: how brightly the cabinet is lit up.
    float flash(const Painter& painter) const;

    void draw_searchlights(Painter& painter) const;
    void draw_sign(Painter& painter) const;

private:
    float presence(const Painter& painter) const;
    void leave_after(int ms);

    Timeline& timeline_;
    bool jackpot_ = false;
    bool cut_ = false;
    Counter amount_;
    /// Its value runs from 0 to 1 as the show opens, and back as it closes.
    ActorId show_;
    /// Its offset is the cabinet's jump, its value the flash, and its rotation that of the searchlights.
    ActorId beat_;
};

} // namespace fourcade::slots
