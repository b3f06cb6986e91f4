// Tables refer to one another, so whether a mod's table can be used shows only when its game reads them all.
// That is done once, as a stack is made. Afterwards each reader finds only files that work together.
#pragma once

#include "content/asset_stack.hpp"

#include <functional>

namespace fourcade {

class Problems;

/// Reads files as play would, and reports each fault.
using FileCheck = std::function<void(const AssetStack&, Problems&)>;

/// The stack without those of the mods' files in rules/GAME/ and levels/GAME/ that `check` finds fault with,
/// each of which is reported. The next one down takes its place. If no mod has a file there, nothing is read.
AssetStack without_broken(const AssetStack& assets, const std::string& game, const FileCheck& check,
                          Problems& problems);

/// The names, less their endings, of the files directly in `folder` that mods bring and the bottom layer
/// lacks. A lower mod's come first, and "jam-2" before "jam-10".
std::vector<std::string> added_names(const AssetStack& assets, std::string_view folder,
                                     std::initializer_list<std::string_view> endings);

/// The tables' contents, whatever their layout and comments.
std::string text_of_tables(const AssetStack& assets, std::initializer_list<std::string_view> paths);

} // namespace fourcade
