#pragma once

#include "app/parser.hpp"

namespace fourcade {

/// `sheet unpack` and `sheet pack`.
Command sheet_commands();

} // namespace fourcade
