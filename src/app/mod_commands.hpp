#pragma once

#include "app/options.hpp"
#include "app/parser.hpp"
#include "launcher/mod_desk.hpp"

namespace fourcade {

/// `mod new`, `mod trim` and `mod check`.
Command mod_commands();
/// The same three for the Mods screen.
ModDesk mod_desk(const Options& options);

} // namespace fourcade
