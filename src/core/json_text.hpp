// JSON as text, for changing a file that a person has laid out and commented.
#pragma once

#include <string>
#include <string_view>

namespace fourcade {

class Json;

/// Replaces or adds one member of the outermost object, and leaves all else as it was typed. `text` must be
/// UTF-8 that Field::parse takes for an object.
std::string with_member(std::string text, std::string_view key, const Json& value);

} // namespace fourcade
