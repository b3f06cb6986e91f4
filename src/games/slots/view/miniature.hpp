#pragma once

#include "stage/vignette.hpp"

namespace fourcade::slots {

/// Classic on the screen of the launcher's cabinet, played by a bot.
std::unique_ptr<Vignette> make_miniature(Context& context);

} // namespace fourcade::slots
