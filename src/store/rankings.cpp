#include "store/rankings.hpp"

#include "store/sqlite.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace fourcade {
namespace {

struct Entry {
    std::int64_t merit = 0;
    std::int64_t time = 0;
    std::int64_t profile = 0;
    std::string player;
    std::string run;
};

const change::Score& score_of(const Change& change) {
    return std::get<change::Score>(change.edit);
}

/// 0 if it has never had a score.
std::int64_t board_id(Database& database, const Board& board) {
    return database.integer(
        "SELECT id FROM boards WHERE game = ? AND mode = ? AND level = ? AND modded = ? AND lowest_first = ?",
        board.game, board.mode, board.level, board.modded, board.order == Order::lowest_first);
}

Entry entry_of(const Rows& rows) {
    return {rows.integer(0), rows.integer(1), rows.integer(2), rows.text(3), rows.text(4)};
}

/// One board at one moment: the stored scores, less the stale ones, plus the unwritten ones.
class BoardView {
public:
    BoardView(Database& database, const UnwrittenScores& unwritten, const Board& board)
        : database_(database), moment_(database, Transaction::Kind::read), unwritten_(unwritten),
          order_(board.order), id_(board_id(database, board)) {
        for (const Change& change : unwritten.runs) {
            const change::Score& score = score_of(change);
            if (const std::optional<Entry> old = stored(score.run)) {
                stale_[old->run] = old->merit;
            }
            if (score.score && score.board == board) {
                fresh_.push_back({merit_of(order_, *score.score), change.time, change.owner.id,
                                  change.owner.name, score.run});
            }
        }
        for (const std::int64_t profile : unwritten.deleted_profiles) {
            for (Rows rows = scores_by(profile); rows.next();) {
                stale_[rows.text(0)] = rows.integer(1);
            }
        }
    }

    std::vector<RankedScore> top(int most) {
        std::vector<Entry> entries;
        Rows rows = database_.query("SELECT merit, time, profile, name, run FROM scores "
                                    "CROSS JOIN profiles ON profiles.id = profile "
                                    "WHERE board = ? ORDER BY merit DESC, time, scores.id",
                                    id_);
        while (std::ssize(entries) < most && rows.next()) {
            if (Entry entry = entry_of(rows); !stale_.contains(entry.run)) {
                entries.push_back(std::move(entry));
            }
        }
        entries.insert(entries.end(), fresh_.begin(), fresh_.end());
        std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
            return a.merit != b.merit ? a.merit > b.merit : a.time < b.time;
        });
        std::vector<RankedScore> list;
        for (int at = 0; at < most && at < std::ssize(entries); ++at) {
            const bool tied = at > 0 && entries[at].merit == entries[at - 1].merit;
            list.push_back(ranked(entries[at], tied ? list.back().place : at + 1));
        }
        return list;
    }

    std::optional<RankedScore> find(std::string_view run) {
        const auto fresh = std::find_if(fresh_.begin(), fresh_.end(),
                                        [run](const Entry& entry) { return entry.run == run; });
        if (fresh != fresh_.end()) {
            return ranked(*fresh, place_of(fresh->merit));
        }
        const std::optional<Entry> entry = stored(run);
        if (!entry || stale_.contains(entry->run)) {
            return std::nullopt;
        }
        return ranked(*entry, place_of(entry->merit));
    }

    std::optional<Entry> best(std::int64_t profile) {
        std::optional<Entry> best;
        for (Rows rows = scores_by(profile); !best && rows.next();) {
            if (!stale_.contains(rows.text(0))) {
                best = Entry{.merit = rows.integer(1), .run = rows.text(0)};
            }
        }
        for (const Entry& entry : fresh_) {
            if (entry.profile == profile && (!best || entry.merit > best->merit)) {
                best = entry;
            }
        }
        return best;
    }

private:
    Rows scores_by(std::int64_t profile) {
        // Left to itself, SQLite walks the whole board by its covering index.
        return database_.query("SELECT run, merit FROM scores INDEXED BY scores_by_profile "
                               "WHERE profile = ? AND board = ? ORDER BY merit DESC",
                               profile, id_);
    }

    std::optional<Entry> stored(std::string_view run) {
        Rows rows =
            database_.query("SELECT merit, time, profile, name, run FROM scores "
                            "CROSS JOIN profiles ON profiles.id = profile WHERE run = ? AND board = ?",
                            run, id_);
        return rows.next() ? std::optional(entry_of(rows)) : std::nullopt;
    }

    /// A better merit first differs in some byte, and is higher there: one sum for each byte.
    int place_of(std::int64_t merit) {
        constexpr int top_shift = 56;
        std::int64_t better = 0;
        for (int shift = 0; shift <= top_shift; shift += 8) {
            const std::int64_t prefix = merit >> shift;
            const std::int64_t last =
                shift == top_shift ? std::numeric_limits<std::int64_t>::max() : prefix | 0xFF;
            better += database_.integer(
                "SELECT sum(count) FROM tallies WHERE board = ? AND shift = ? AND prefix > ? AND prefix <= ?",
                id_, shift, prefix, last);
        }
        for (const auto& stale : stale_) {
            better -= stale.second > merit ? 1 : 0;
        }
        for (const Entry& entry : fresh_) {
            better += entry.merit > merit ? 1 : 0;
        }
        return static_cast<int>(better + 1);
    }

    RankedScore ranked(const Entry& entry, int place) const {
        const auto renamed = unwritten_.names.find(entry.profile);
        return {.place = place,
                .player = renamed != unwritten_.names.end() ? renamed->second : entry.player,
                .score = merit_of(order_, entry.merit),
                .time = entry.time,
                .run = entry.run,
                .profile = entry.profile};
    }

    Database& database_;
    Transaction moment_;
    const UnwrittenScores& unwritten_;
    Order order_;
    std::int64_t id_;
    /// The merit of each stored run that has since been replaced or removed.
    std::map<std::string, std::int64_t> stale_;
    std::vector<Entry> fresh_;
};

} // namespace

void UnwrittenScores::note(const ChangeList& changes) {
    changes.each([this](const Change& change) {
        if (const auto* score = std::get_if<change::Score>(&change.edit)) {
            std::erase_if(runs,
                          [score](const Change& earlier) { return score_of(earlier).run == score->run; });
            runs.push_back(change);
        } else if (std::holds_alternative<change::DeleteProfile>(change.edit)) {
            deleted_profiles.insert(change.owner.id);
            for (Change& earlier : runs) {
                if (earlier.owner.id == change.owner.id) {
                    std::get<change::Score>(earlier.edit).score.reset();
                }
            }
        }
    });
}

Ranking read_ranking(Database& database, const UnwrittenScores& unwritten, const Board& board, int most,
                     std::string_view marked_run) {
    BoardView view(database, unwritten, board);
    return {view.top(most), marked_run.empty() ? std::nullopt : view.find(marked_run)};
}

std::optional<BestRun> read_best(Database& database, const UnwrittenScores& unwritten, const Board& board,
                                 std::int64_t profile) {
    const std::optional<Entry> best = BoardView(database, unwritten, board).best(profile);
    return best ? std::optional(BestRun{best->run, merit_of(board.order, best->merit)}) : std::nullopt;
}

std::vector<Board> read_boards(Database& database, const UnwrittenScores& unwritten) {
    std::vector<Board> boards;
    for (Rows rows = database.query("SELECT game, mode, level, modded, lowest_first FROM boards");
         rows.next();) {
        boards.push_back({rows.text(0), rows.text(1), rows.text(2), rows.integer(3) != 0,
                          rows.integer(4) != 0 ? Order::lowest_first : Order::highest_first});
    }
    for (const Change& change : unwritten.runs) {
        boards.push_back(score_of(change).board);
    }
    const auto key = [](const Board& board) {
        return std::tie(board.game, board.mode, board.level, board.modded, board.order);
    };
    std::sort(boards.begin(), boards.end(),
              [key](const Board& a, const Board& b) { return key(a) < key(b); });
    boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
    std::erase_if(boards,
                  [&](const Board& board) { return BoardView(database, unwritten, board).top(1).empty(); });
    return boards;
}

std::int64_t add_board(Database& database, const Board& board) {
    database.run(
        "INSERT OR IGNORE INTO boards (game, mode, level, modded, lowest_first) VALUES (?, ?, ?, ?, ?)",
        board.game, board.mode, board.level, board.modded, board.order == Order::lowest_first);
    return board_id(database, board);
}

} // namespace fourcade
