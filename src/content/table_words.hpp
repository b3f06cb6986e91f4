// The words in a layer's tables, stages and maps, among which are the ids and file names that it adds to a
// game. They tell a new sprite, sound or text from a misspelt one.
#pragma once

#include "content/asset_stack.hpp"

#include <set>

namespace fourcade {

using TableWords = std::set<std::string, std::less<>>;

/// In small letters; a path gives each of its parts, without an ending. A broken file gives none.
TableWords words_in_tables(const AssetStack& layer);
/// Those of every mod in the stack, and the ids of their stages and levels.
TableWords words_in_mods(const AssetStack& assets);

} // namespace fourcade
