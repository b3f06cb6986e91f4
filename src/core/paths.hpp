// Paths travel as UTF-8 strings. These are the only safe way to and from std::filesystem, whose own
// conversions use the ANSI code page on Windows. MinGW's also knows no links, and takes a network share
// for a folder of the current drive.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fourcade {

std::filesystem::path to_path(std::string_view utf8);
/// With forward slashes.
std::string to_utf8(const std::filesystem::path& path);

/// From the root, with no "." or "..". It need not exist.
std::string absolute_path(std::string_view path);
/// From the root, with every link followed. It must exist.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& fault);
/// On Windows, a junction too.
bool is_link(const std::filesystem::path& path);
/// The same, where a listing may know already.
bool is_link(const std::filesystem::directory_entry& entry);

} // namespace fourcade
