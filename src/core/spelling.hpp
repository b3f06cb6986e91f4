#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fourcade {

/// The known name that a misspelt one most likely stands for, in any letter case; empty if none is near.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);
/// For the end of a message: `; did you mean "pear"?`, or nothing if `nearest` is empty.
std::string suggestion(std::string_view nearest);

} // namespace fourcade
