#pragma once

#include "content/asset_stack.hpp"

namespace fourcade {

class Problems;

/// The stack to play with. A mod's table, stage or map that its game cannot use is reported and gives way to
/// the next one down, and what a mod holds to no effect is reported. Without mods it reads nothing.
AssetStack vetted(const AssetStack& assets, Problems& problems);

/// Every problem of the mod at `path`, its fonts' aside, found by reading all of it over the stack `beneath`.
/// It needs no window and no sound device, and may run on any thread.
std::vector<std::string> check_mod(const AssetStack& beneath, const std::string& path);
/// Only on the main thread, which the font library belongs to.
std::vector<std::string> check_fonts(const AssetStack& built_in, const std::string& path);

} // namespace fourcade
