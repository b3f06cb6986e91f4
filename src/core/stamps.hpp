// Numbers that change when a file or a folder does. Thousands are taken a second while a mod is watched, so
// they come straight from the system: std::filesystem takes several times as long, and MinGW's tells only
// whole seconds.
#pragma once

#include <cstdint>
#include <string>

namespace fourcade {

/// From its size and the time it was written; 0 if there is no such file.
std::uint64_t file_stamp(const std::string& path);
/// From the names of all that is directly in it, and the stamps of its files; 0 if it cannot be listed.
std::uint64_t folder_stamp(const std::string& path);

} // namespace fourcade
