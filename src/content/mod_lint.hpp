// What a mod holds to no effect: a file that nothing reads, and a text under a key that nothing asks for.
// The names under sprites/ are the sprite book's to judge.
#pragma once

#include "content/asset_stack.hpp"

namespace fourcade {

class Problems;

/// For each mod of the stack: those, with the nearest real path or key; the files that were left out when it
/// was opened; and the faults of its manifest.
void lint_mods(const AssetStack& assets, Problems& problems);

} // namespace fourcade
