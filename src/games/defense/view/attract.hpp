// What the game shows while nobody plays it.
#pragma once

#include "stage/vignette.hpp"

namespace fourcade::defense {

std::unique_ptr<Vignette> make_title_backdrop(Context& context);
/// The first level, played by a bot under the real rules.
std::unique_ptr<Vignette> make_miniature(Context& context);

} // namespace fourcade::defense
