#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fourcade {

/// Skips white space and padding. Nothing if any other letter is out of place.
std::optional<std::string> decode_base64(std::string_view text);

} // namespace fourcade
