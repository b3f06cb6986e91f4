#pragma once

#include "stage/vignette.hpp"

namespace fourcade::gomoku {

/// Two bots playing one game after another, for the cabinet's screen.
std::unique_ptr<Vignette> make_miniature(Context& context);

} // namespace fourcade::gomoku
