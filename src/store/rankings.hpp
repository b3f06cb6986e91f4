// Rankings, read by index at a cost that does not grow with the number of scores. Equal scores share a
// place, and the earlier is listed first.
#pragma once

#include "store/changes.hpp"

#include <set>

namespace fourcade {

/// Changes that the database may or may not hold yet. An answer is the same either way.
struct UnwrittenScores {
    /// The last change to each run, oldest first.
    std::vector<Change> runs;
    std::set<std::int64_t> deleted_profiles;
    /// Names that may be newer than the stored ones.
    std::map<std::int64_t, std::string> names;

    void note(const ChangeList& changes);
};

Ranking read_ranking(Database& database, const UnwrittenScores& unwritten, const Board& board, int most,
                     std::string_view marked_run);
std::optional<BestRun> read_best(Database& database, const UnwrittenScores& unwritten, const Board& board,
                                 std::int64_t profile);
/// Those with a score, by game, mode and level, the standard one before the modded.
std::vector<Board> read_boards(Database& database, const UnwrittenScores& unwritten);

/// Its id, whether or not it is new.
std::int64_t add_board(Database& database, const Board& board);

} // namespace fourcade
