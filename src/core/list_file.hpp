// A text file that people edit, with an entry on each line. Blank lines and those that start with "#" are
// skipped.
#pragma once

#include "core/text.hpp"

#include <sstream>
#include <vector>

namespace fourcade {

struct ListEntry {
    /// From 1.
    int line = 0;
    /// Trimmed.
    std::string text;
};

inline std::vector<ListEntry> entries_in(std::string_view bytes) {
    std::vector<ListEntry> entries;
    std::istringstream lines(decode_text(bytes));
    int number = 1;
    for (std::string whole; std::getline(lines, whole); ++number) {
        if (const std::string_view line = trimmed(whole); !line.empty() && !line.starts_with('#')) {
            entries.push_back({number, std::string(line)});
        }
    }
    return entries;
}

} // namespace fourcade
