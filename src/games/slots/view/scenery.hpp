// The stage's life apart from the machine: twinkles on the wall, and the title's backdrop.
#pragma once

#include "stage/vignette.hpp"

namespace fourcade::slots {

/// Sparks that rise through `area` for ever.
void add_twinkles(Timeline& timeline, Random& random, Rect area, int count, int layer);

std::unique_ptr<Vignette> make_title_backdrop(Context& context);

} // namespace fourcade::slots
