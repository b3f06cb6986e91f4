#include "store/support.hpp"

#include "store/archive.hpp"
#include "store/backups.hpp"
#include "store/schema.hpp"

namespace fourcade::test {
namespace {

constexpr std::size_t page_bytes = 4096;

std::string with_bad_page(std::string bytes, std::int64_t page) {
    return bytes.replace((page - 1) * page_bytes, page_bytes, page_bytes, '\xA5');
}

/// Too large to be checked at start-up, with damage that only reading the named table or index meets.
void hide_damage(const Saves& saves, std::string_view table) {
    saves.play(10);
    saves.connect().run_script(
        "INSERT INTO unreadable_games SELECT id, '', '', zeroblob(2000000), 0 FROM profiles");
    const std::int64_t page =
        saves.connect().integer("SELECT rootpage FROM sqlite_master WHERE name = ?", table);
    write_file(saves.file, with_bad_page(read_file(saves.file), page));
}

} // namespace

TEST_CASE("a damaged database is set aside untouched, and the last backup is restored") {
    const Saves sound;
    sound.play(10);
    sound.play(20);
    const std::string bytes = read_file(sound.file);
    std::vector<std::string> kinds{"",
                                   "x",
                                   std::string(9000, 'x'),
                                   std::string(bytes.size(), '\0'),
                                   bytes.substr(0, 100),
                                   bytes.substr(0, 3 * page_bytes),
                                   bytes.substr(0, bytes.size() - 7),
                                   std::string(bytes).replace(56, 16, 16, 'U'),
                                   std::string(bytes).replace(60, 4, 4, 'U')};
    for (std::size_t page = 1; page <= bytes.size() / page_bytes; ++page) {
        kinds.push_back(with_bad_page(bytes, page));
    }
    for (const std::string& damaged : kinds) {
        CAPTURE(&damaged - kinds.data());
        const Saves saves;
        for (const std::string& name : files_in(sound.folder + "/backups")) {
            write_file(saves.folder + "/backups/" + name, read_file(sound.folder + "/backups/" + name));
        }
        write_file(saves.file, damaged);
        Store store = saves.open();
        store.add_stat("sessions", 1);
        store.sync();
        CHECK(notices_of(store) == "restored");
        CHECK(failure_of(store) == "none");
        CHECK((read_file(saves.folder + "/damaged/1/fourcade.db") == damaged));
        CHECK(store.saved_game("fruit", "classic") == "at 20");
        CHECK(store.stat("sessions") == 3);
        CHECK(table_of(store) == "Player 20, Player 10");
    }
}

TEST_CASE_FIXTURE(Saves, "its log goes with it, and nothing set aside is overwritten") {
    play(10);
    for (const std::string damaged : {"", "garbage"}) {
        write_file(file, damaged);
        write_file(file + "-wal", "log of " + damaged);
        CHECK(table_of(open()) == "Player 10");
    }
    CHECK(read_file(folder + "/damaged/1/fourcade.db-wal") == "log of ");
    CHECK(read_file(folder + "/damaged/2/fourcade.db-wal") == "log of garbage");
}

TEST_CASE_FIXTURE(Saves, "a spoilt log beside a sound database is kept, and the player is told once") {
    play(10);
    const std::string log(5000, 'x');
    write_file(file + "-wal", log);
    for (const char* told : {"log-damaged", ""}) {
        Store store = open();
        CHECK(notices_of(store) == told);
        CHECK(table_of(store) == "Player 10");
    }
    CHECK(read_file(folder + "/damaged/1/fourcade.db-wal") == log);
}

TEST_CASE_FIXTURE(Saves, "a damaged backup is passed over, and with none left the store starts afresh") {
    play(10);
    play(20);
    const std::string newest = list_backups({folder}).front();
    write_file(newest, with_bad_page(read_file(newest), 9));
    write_file(file, "garbage");
    CHECK(table_of(open()) == "Player 10");

    for (const std::string& backup : list_backups({folder})) {
        write_file(backup, "");
    }
    write_file(file, "garbage");
    Store store = open();
    CHECK(notices_of(store) == "started-afresh");
    CHECK(table_of(store).empty());
}

TEST_CASE_FIXTURE(Saves, "a missing database or table is restored too") {
    play(10);
    SUBCASE("database") {
        discard_file(file);
    }
    SUBCASE("table") {
        connect().run_script("DROP TABLE stats");
    }
    Store store = open();
    CHECK(mentions(notices_of(store), "restored"));
    CHECK(store.stat("sessions") == 1);
}

TEST_CASE_FIXTURE(Saves, "damage that is found during play loses nothing of that play") {
    const char* table = "scores_by_place";
    void (*meet)(Store&) = [](Store& /*store*/) {};
    SUBCASE("by a ranking") {
        meet = [](Store& store) { store.ranking(classic, 10); };
    }
    SUBCASE("by a write") {
        meet = [](Store& store) { store.record_score(classic, "run 10", 10); };
    }
    SUBCASE("by the backup") {
        table = "unreadable_games";
    }
    hide_damage(*this, table);
    {
        Store store = open();
        store.add_stat("sessions", 1);
        store.forget_game("fruit", "classic");
        store.sync();
        CHECK(notices_of(store).empty());
        meet(store);
        while (notices_of(store) != "restored") {
            store.commit();
        }
    }
    const Store store = open();
    CHECK(store.stat("sessions") == 2);
    CHECK(!store.saved_game("fruit", "classic"));
    CHECK(table_of(store) == "Player 10");
    Database database = connect();
    CHECK_NOTHROW(check_pages(database));
}

TEST_CASE_FIXTURE(Saves, "damage that is mended while quitting is told at the next start") {
    hide_damage(*this, "unreadable_games");
    play(20);
    for (const char* told : {"restored", ""}) {
        Store store = open();
        CHECK(notices_of(store) == told);
        CHECK(table_of(store) == "Player 20, Player 10");
    }
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Saves, "when one copy restores a backup, the other follows and keeps its scores") {
    hide_damage(*this, "unreadable_games");
    Store other = open();
    other.record_score(classic, "other", 30);
    other.sync();
    {
        Store store = open();
        store.record_score(classic, "mine", 20);
    }
    CHECK(is_file(folder + "/damaged/1/fourcade.db"));
    other.sync();
    CHECK(table_of(other) == "Player 30, Player 20, Player 10");
    CHECK(connect().integer("SELECT count(*) FROM scores") == 3);
    CHECK(!is_folder(folder + "/damaged/2"));
}
#endif

TEST_CASE_FIXTURE(Saves, "backups are bounded, and only a change makes one") {
    write_file(folder + "/backups/mine.db", "the player's own");
    for (int session = 1; session <= backups_kept + 2; ++session) {
        play(session);
    }
    const std::vector<std::string> backups = list_backups({folder});
    CHECK(backups.size() == backups_kept);
    open().sync();
    CHECK(list_backups({folder}) == backups);
    CHECK(files_in(folder + "/backups").size() == backups_kept + 1);
}

TEST_CASE_FIXTURE(Saves, "reading all scores makes, mends and changes nothing") {
    CHECK(read_archive(folder, "").boards.empty());
    CHECK(!is_folder(folder));

    play(10);
    const std::string before = read_file(file);
    const std::vector<std::string> files = files_in(folder);
    CHECK(read_archive(folder, "fruit").boards.at(0).scores.at(0).score == 10);
    CHECK(read_archive(folder, "slots").boards.empty());
    CHECK((read_file(file) == before));

    write_file(file, "garbage");
    CHECK(mentions(error_of([this] { read_archive(folder, ""); }), file));
    CHECK(files_in(folder) == files);
}

} // namespace fourcade::test
