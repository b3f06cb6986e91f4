// SGF's syntax, without its meaning.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace fourcade::gomoku {

/// One value of a property, its escapes undone.
struct SgfValue {
    std::string_view name;
    std::string text;
    int line = 0;
};

/// Where the first "(;" is, since mail and web pages put text before it; npos if there is none.
std::size_t find_sgf_start(std::string_view text);

/// Visits the main line of one game, counted from 1, and checks its variations and the games before it for
/// syntax alone. Throws an Error that starts with the line.
void scan_sgf(std::string_view text, int game, const std::function<void(const SgfValue&)>& visit);

/// What a file holds, up to its first fault.
struct SgfExtent {
    int games = 0;
    int values = 0;
};

SgfExtent measure_sgf(std::string_view text);

std::string escape_sgf(std::string_view text);

} // namespace fourcade::gomoku
