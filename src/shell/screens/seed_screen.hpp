// A seed is the number that `--seed` takes. Here a player types one, pastes one, or picks it out by pad.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade {

struct SeedRequest {
    std::string heading;
    /// One line, on where such a number comes from.
    std::string hint;
    /// At most 19, which always fit in 64 bits.
    int most_digits = 0;
    /// Called once the screen has asked to close.
    std::function<void(std::uint64_t)> on_done;
};

/// Of pasted text it takes the longest run of digits, so a whole message may be pasted.
std::unique_ptr<Scene> make_seed_screen(Arcade& arcade, SeedRequest request);

} // namespace fourcade
