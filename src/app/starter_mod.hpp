#pragma once

#include "content/asset_stack.hpp"

#include <functional>

namespace fourcade {

/// Hears how far the work has come, on the thread that does it.
using OnProgress = std::function<void(int percent)>;

/// Makes `folder` a mod that holds the built-in art as loose PNGs, with a read-me and a manifest, and returns
/// how many pictures that is. Throws Error, also if the folder is there already and not empty.
int write_starter_mod(const AssetStack& built_in, const std::string& folder, const OnProgress& on_progress);

/// Deletes the pictures of a starter mod whose pixels are still the built-in ones, and the folders that this
/// empties, and returns how many pictures. It follows no link. Throws Error.
int trim_starter_mod(const AssetStack& built_in, const std::string& folder, const OnProgress& on_progress);

} // namespace fourcade
