// What a mod holds to no effect: a file that nothing reads, and a text under a key that nothing asks for.
// Each is reported with the nearest real one. The names under sprites/ are the sprite book's to judge.
#pragma once

#include "content/asset_stack.hpp"

namespace fourcade {

class ModSource;
class Problems;

/// For each mod, of each kind. Finding the nearest name takes time, and nobody reads more.
inline constexpr int most_lint_warnings = 50;

/// `assets` is the whole stack, since a mod may use what another brings in.
void lint_files(const ModSource& mod, const AssetStack& assets, Problems& problems);
void lint_texts(const ModSource& mod, const AssetStack& assets, Problems& problems);

/// Both for each mod of the stack; also the files that were left out when it was opened, and the faults of
/// its manifest.
void lint_mods(const AssetStack& assets, Problems& problems);

} // namespace fourcade
