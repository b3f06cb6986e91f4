// What the player can bear to see. None of it changes a duration, a cue or a rule: see docs/comfort.md.
#pragma once

namespace fourcade {

struct Comfort {
    bool reduced_motion = false;
    bool shake = true;
    bool flashes = true;

    bool shakes() const { return shake && !reduced_motion; }

    /// The amount of a bob, a swing or a drift that is only for show: all of it, or none.
    template <class Amount>
    Amount motion(Amount amount) const {
        return reduced_motion ? Amount{} : amount;
    }
    /// Likewise for a blink or a pulse of light.
    template <class Amount>
    Amount flash(Amount amount) const {
        return flashes ? amount : Amount{};
    }
};

} // namespace fourcade
