// `fourcade map`: tools for Tiled maps.
#pragma once

#include "app/parser.hpp"

namespace fourcade {

Command map_commands();

} // namespace fourcade
