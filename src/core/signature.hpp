#pragma once

#include <string>
#include <string_view>

namespace fourcade {

/// Sixteen hexadecimal digits that change when the bytes do (FNV-1a). It tells states and rule tables
/// apart; it is no defence against forgery.
std::string signature_of(std::string_view bytes);

} // namespace fourcade
