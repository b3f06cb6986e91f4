// Keeps any one place on the screen under three flashes a second, however many things happen there. It counts
// the player's time, so fast-forward does not shorten the gap.
#pragma once

#include "core/geometry.hpp"

#include <vector>

namespace fourcade {

/// The shortest time from one flash to the next, and so the shortest period of anything that blinks.
inline constexpr int flash_gap_ms = 400;

class FlashLimiter {
public:
    void pass(int ms);
    /// Whether a flash may light this area now. If so, it is counted.
    bool admit(Rect area);

private:
    struct Flash {
        Rect area;
        int age = 0;
    };

    std::vector<Flash> recent_;
};

} // namespace fourcade
