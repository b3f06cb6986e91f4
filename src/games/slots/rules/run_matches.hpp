// The wins on a run's pay lines. Symbols side by side on a line match if they are the same, count as alike,
// or are wild. A line pays the reading that is worth most: one match, or two pairs.
#pragma once

#include "games/slots/rules/run_situation.hpp"

namespace fourcade::slots {

inline constexpr int cell_count = reel_count * 3;

/// `row` is -1 for the top, 0 for the middle and 1 for the bottom.
constexpr int cell_at(int reel, int row) {
    return reel * 3 + row + 1;
}

/// The symbol in each cell.
using Window = std::array<SymbolId, cell_count>;

/// One bit for each cell.
struct Cells {
    std::uint16_t bits = 0;

    void add(int cell) { bits |= 1 << cell; }
    bool has(int cell) const { return (bits >> cell & 1) != 0; }
};

struct Match {
    int line = 0;
    int length = 0;
    /// What it pays as: the cheapest of symbols that count as alike, or the dearest if all are wild.
    SymbolId symbol = 0;
    int credits = 0;
    Cells cells;
};

/// In the order of the lines, each from the left. It never allocates, since bots ask for thousands.
class Matches {
public:
    void add(const Match& match) { matches_[count_++] = match; }
    const Match* begin() const { return matches_.data(); }
    const Match* end() const { return matches_.data() + count_; }
    bool empty() const { return count_ == 0; }

private:
    std::array<Match, 2 * max_lines> matches_;
    int count_ = 0;
};

Window window_at(const RunStrips& strips, const Stops& stops);

class Matcher {
public:
    /// The tables must outlive it.
    Matcher(const RunTables& tables, const Terms& terms);

    Matches matches_in(const Window& window) const;

private:
    void add_matches(const Window& window, int line, Matches& matches) const;
    /// It has no credits if these cells do not win.
    Match match_at(const Window& window, int line, int first_reel, int length) const;
    bool agree(SymbolId a, SymbolId b) const;

    const RunTables& tables_;
    int lines_;
    int shortest_;
    SymbolSet alike_;
    SymbolSet wild_;
};

} // namespace fourcade::slots
