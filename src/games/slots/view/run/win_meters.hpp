// A run's three read-outs: credits, times mult, is the win.
#pragma once

#include "games/slots/rules/run_payout.hpp"
#include "stage/counter.hpp"

namespace fourcade {
class Json;
class Painter;
struct Context;
} // namespace fourcade

namespace fourcade::slots {

class WinMeters {
public:
    static constexpr Rect credits_box{186, 270, 116, 28};
    static constexpr Rect mult_box{314, 270, 88, 28};
    static constexpr Rect win_box{414, 270, 104, 28};

    WinMeters(Context& context, Timeline& timeline);

    void clear();
    /// A meter that changes flashes.
    void show_factors(Credits credits, Credits mult, int ms);
    void show_win(Credits win, int ms);

    Json describe() const;
    /// With a `preview`, its numbers stand in for the meters' own.
    void draw(Painter& painter, const Payout* preview) const;

private:
    struct Meter {
        Rect box;
        Counter counter;
        /// Its value is the flash.
        ActorId lamp{};
    };

    void show(Meter& meter, Credits amount, int ms);

    Context& context_;
    Timeline& timeline_;
    Meter credits_;
    Meter mult_;
    Meter win_;
};

} // namespace fourcade::slots
