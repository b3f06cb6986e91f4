#include "store/changes.hpp"
#include "store/history.hpp"
#include "store/rankings.hpp"
#include "store/sqlite.hpp"

namespace fourcade {
namespace {

struct Writer {
    Database& database;
    const Profile& owner;
    std::int64_t time;

    void operator()(const change::UseProfile& /*use*/) const {
        database.run("UPDATE profiles SET used = (SELECT max(used) + 1 FROM profiles) WHERE id = ?",
                     owner.id);
    }

    void operator()(const change::EditProfile& /*edit*/) const {
        database.run("UPDATE profiles SET name = ?, avatar = ? WHERE id = ?", owner.name, owner.avatar,
                     owner.id);
    }

    void operator()(const change::DeleteProfile& /*deletion*/) const {
        database.run("DELETE FROM profiles WHERE id = ?", owner.id);
    }

    void operator()(const change::SaveGame& save) const {
        if (save.state) {
            database.run("INSERT OR REPLACE INTO saved_games VALUES (?, ?, ?, ?)", owner.id, save.game,
                         save.slot, *save.state);
        } else {
            database.run("DELETE FROM saved_games WHERE profile = ? AND game = ? AND slot = ?", owner.id,
                         save.game, save.slot);
        }
    }

    void operator()(const change::KeepUnreadable& kept) const {
        database.run("INSERT INTO unreadable_games VALUES (?, ?, ?, ?, ?)", owner.id, kept.game, kept.slot,
                     kept.state, time);
    }

    /// Builds on the stored value, not the remembered one, so that two copies add up.
    void operator()(const change::Stat& stat) const {
        const std::int64_t stored =
            database.integer("SELECT value FROM stats WHERE profile = ? AND name = ?", owner.id, stat.name);
        database.run("INSERT OR REPLACE INTO stats VALUES (?, ?, ?)", owner.id, stat.name,
                     stat.applied_to(stored));
    }

    void operator()(const change::Award& award) const {
        database.run("INSERT OR IGNORE INTO awards VALUES (?, ?, ?)", owner.id, award.id, time);
    }

    void operator()(const change::Score& entry) const {
        database.run("DELETE FROM scores WHERE run = ?", entry.run);
        if (entry.score) {
            database.run(
                "INSERT INTO scores (run, board, profile, score, merit, time) VALUES (?, ?, ?, ?, ?, ?)",
                entry.run, add_board(database, entry.board), owner.id, *entry.score,
                merit_of(entry.board.order, *entry.score), time);
        }
    }

    void operator()(const change::Rate& rate) const { write_result(database, owner, rate, time); }

    void operator()(const change::KeepGame& kept) const {
        database.run("INSERT OR REPLACE INTO kept_games VALUES (NULL, ?, ?, ?, ?, ?)", owner.id, kept.game,
                     kept.run, kept.text, time);
    }
};

} // namespace

void write_change(Database& database, const Change& change) {
    const Profile& owner = change.owner;
    database.run("INSERT OR IGNORE INTO profiles (id, name, avatar, added) "
                 "VALUES (?, ?, ?, (SELECT ifnull(max(added), 0) + 1 FROM profiles))",
                 owner.id, owner.name, owner.avatar);
    std::visit(Writer{database, owner, change.time}, change.edit);
}

} // namespace fourcade
