// Whole files, by UTF-8 path. Each failure is an Error that names the file and the cause.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

/// Larger files are refused before they are read.
inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

bool is_file(std::string_view path);
bool is_folder(std::string_view path);
/// Throws the Error for a file that is larger than the limit.
void check_file_size(std::string_view path, std::uintmax_t size, std::size_t limit = max_file_bytes);
std::string read_file(std::string_view path, std::size_t limit = max_file_bytes);
/// Makes missing folders. A reader, or a kill, finds the old contents or the new, never a part.
void write_file(std::string_view path, std::string_view bytes);
void make_folder(std::string_view path);
/// The names directly in a folder, sorted; none if there is no such folder.
std::vector<std::string> files_in(std::string_view folder);
std::vector<std::string> folders_in(std::string_view folder);

/// All before the last slash, or "" if there is none.
std::string_view folder_of(std::string_view path);

} // namespace fourcade
