// What each line of a script does (docs/scripts.md).
#pragma once

#include <string_view>

namespace fourcade {

class Application;

/// The line is trimmed, and is no comment. Throws Error if it is wrong.
void perform_line(Application& application, std::string_view line);

} // namespace fourcade
