// Paths travel as UTF-8 strings. These two are the only safe way to and from std::filesystem, whose own
// conversions use the ANSI code page on Windows.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fourcade {

inline std::filesystem::path to_path(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace fourcade
