#include "store/schema.hpp"

#include <fmt/core.h>

#include <array>

namespace fourcade {
namespace {

/// "4cad", in the file's header.
constexpr std::int64_t application_id = 0x34636164;
/// A higher number is damage, not a release to come.
constexpr std::int64_t most_formats = 1000;

// `merit` is a score turned so that higher is always better. `tallies` counts a board's scores by each
// whole-byte prefix of their merit, so that a place is a sum of a few counts and not a walk over the scores.
// `scores_by_place` holds all that a ranking lists, since the rows themselves are scattered over the file.
// A rated result carries the totals so far, so that a profile's last row is its whole standing.
constexpr std::string_view format_1 = R"sql(
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, avatar TEXT NOT NULL,
    added INTEGER NOT NULL, used INTEGER NOT NULL DEFAULT 0);
CREATE TABLE saved_games (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL, slot TEXT NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (profile, game, slot));
CREATE TABLE unreadable_games (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL, slot TEXT NOT NULL, state TEXT NOT NULL, time INTEGER NOT NULL);
CREATE TABLE stats (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    name TEXT NOT NULL, value INTEGER NOT NULL,
    PRIMARY KEY (profile, name)) WITHOUT ROWID;
CREATE TABLE awards (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    id TEXT NOT NULL, time INTEGER NOT NULL,
    PRIMARY KEY (profile, id)) WITHOUT ROWID;
CREATE TABLE rated_results (
    id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL, run TEXT NOT NULL, half_points INTEGER NOT NULL, opponent TEXT NOT NULL,
    rating_before INTEGER NOT NULL, rating_after INTEGER NOT NULL, time INTEGER NOT NULL,
    wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
    UNIQUE (profile, game, run));
CREATE INDEX rated_results_in_order ON rated_results (profile, game);
CREATE TABLE kept_games (
    id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL, run TEXT NOT NULL, record TEXT NOT NULL, time INTEGER NOT NULL,
    UNIQUE (profile, game, run));
CREATE TABLE boards (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, level TEXT NOT NULL,
    modded INTEGER NOT NULL, lowest_first INTEGER NOT NULL,
    UNIQUE (game, mode, level, modded, lowest_first));
CREATE TABLE scores (
    id INTEGER PRIMARY KEY, run TEXT NOT NULL UNIQUE,
    board INTEGER NOT NULL REFERENCES boards,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    score INTEGER NOT NULL, merit INTEGER NOT NULL, time INTEGER NOT NULL);
CREATE INDEX scores_by_place ON scores (board, merit DESC, time, id, profile, run);
CREATE INDEX scores_by_profile ON scores (profile, board, merit DESC);
CREATE TABLE tallies (
    board INTEGER NOT NULL, shift INTEGER NOT NULL, prefix INTEGER NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (board, shift, prefix)) WITHOUT ROWID;
CREATE VIEW shifts (shift) AS VALUES (0), (8), (16), (24), (32), (40), (48), (56);
CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO tallies SELECT new.board, shift, new.merit >> shift, 1 FROM shifts WHERE true
        ON CONFLICT (board, shift, prefix) DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    INSERT INTO tallies SELECT old.board, shift, old.merit >> shift, 0 FROM shifts WHERE true
        ON CONFLICT (board, shift, prefix) DO UPDATE SET count = count - 1;
    DELETE FROM tallies WHERE board = old.board AND shift = 0 AND prefix = old.merit AND count = 0;
END;
)sql";

constexpr std::array migrations_so_far{format_1};

std::int64_t format_of(Database& database) {
    return database.integer("PRAGMA user_version");
}

} // namespace

Migrations released_migrations() {
    return migrations_so_far;
}

void migrate(Database& database, Migrations migrations) {
    if (format_of(database) >= std::ssize(migrations)) {
        return;
    }
    Transaction transaction(database, Transaction::Kind::write);
    // Read again, since another copy may have migrated while this one waited for the lock.
    for (std::int64_t format = format_of(database); format < std::ssize(migrations); ++format) {
        database.run_script(std::string(migrations[format]));
        database.run_script(fmt::format("PRAGMA user_version = {}", format + 1));
    }
    database.run_script(fmt::format("PRAGMA application_id = {}", application_id));
    transaction.commit();
}

void check_format(Database& database) {
    const std::int64_t format = format_of(database);
    if (format < 1 || format > most_formats || database.integer("PRAGMA application_id") != application_id) {
        database.fail(Fault::damaged, "not a Fourcade database");
    }
    if (format > std::ssize(migrations_so_far)) {
        database.fail(Fault::newer, fmt::format("format {} is from a newer release; this one reads up to {}",
                                                format, migrations_so_far.size()));
    }
}

void check_pages(Database& database) {
    Rows verdict = database.query("PRAGMA integrity_check(1)");
    if (!verdict.next() || verdict.text(0) != "ok") {
        database.fail(Fault::damaged, verdict.text(0));
    }
}

} // namespace fourcade
