// What the store's tests share.
#pragma once

#include "core/files.hpp"
#include "store/sqlite.hpp"
#include "store/store.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::test {

inline const Board classic{.game = "fruit", .mode = "classic"};

/// With all that means something in a URI and that the system allows in a name.
#ifdef _WIN32
inline constexpr const char* awkward_name = "/data #1 100%";
#else
inline constexpr const char* awkward_name = "/data #1 100%?";
#endif

/// A data folder, and a way to look into it behind the store's back.
struct Saves {
    ScratchFolder scratch;
    std::string folder = scratch.path() + awkward_name;
    std::string file = folder + "/fourcade.db";

    Store open() const { return {folder, "Player"}; }

    Database connect() const {
        Database database(file, Database::Access::write);
        database.fold_log_on_close();
        return database;
    }

    /// One session that leaves a game, a statistic, an award and a score, and so a backup.
    void play(int score) const {
        Store store = open();
        store.save_game("fruit", "classic", "at " + std::to_string(score));
        store.add_stat("sessions", 1);
        store.award("first");
        store.record_score(classic, "run " + std::to_string(score), score);
    }
};

/// "Ann 30, Bob 20"
inline std::string table_of(const Store& store, const Board& board = classic) {
    std::string text;
    for (const RankedScore& entry : store.ranking(board, 100).top) {
        text += (text.empty() ? "" : ", ") + entry.player + " " + std::to_string(entry.score);
    }
    return text;
}

inline std::string notices_of(Store& store) {
    std::string kinds;
    for (const StoreNotice& notice : store.take_notices()) {
        kinds += (kinds.empty() ? "" : " ") + notice.kind;
    }
    return kinds;
}

inline std::string failure_of(const Store& store) {
    return store.failure().value_or(StoreNotice{"none", ""}).kind;
}

} // namespace fourcade::test
