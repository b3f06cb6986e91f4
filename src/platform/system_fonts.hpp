// The fonts of the system's that can lend the characters which ours lack.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

struct SystemFont {
    std::string path;
    /// Part of the family name of the face to take, if the file holds several.
    std::string_view family;
};

/// Those installed, from the most legible at 12 pixels. It searches the usual folders, or else those that
/// FOURCADE_FONT_DIRS lists as PATH would, so keep the result.
std::vector<SystemFont> find_system_fonts();

} // namespace fourcade
