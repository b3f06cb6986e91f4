// `fourcade map`: tools for Tiled maps.
#pragma once

#include "app/parser.hpp"

namespace fourcade {

Command map_command();

} // namespace fourcade
