#include "store/support.hpp"

#include "store/changes.hpp"

#include <limits>

namespace fourcade::test {

TEST_CASE_FIXTURE(Saves, "a first run needs no typing and has nothing to tell") {
    Store store = open();
    store.finish();
    CHECK(store.profile().name == "Player");
    CHECK(failure_of(store) == "none");
    CHECK(notices_of(store).empty());
    CHECK(connect().integer("SELECT count(*) FROM profiles") == 1);
}

TEST_CASE_FIXTURE(Saves, "a change shows at once, and again in the next run") {
    const std::string awkward("{\"a\": \"\0\xFF'\"}", 12);
    const auto check = [&awkward](const Store& store) {
        CHECK(store.saved_game("fruit", "classic") == awkward);
        CHECK(!store.saved_game("slots", "classic"));
        CHECK(store.stat("pops") == 5);
        CHECK(store.stat("stage") == 4);
        CHECK(store.has_award("bronze"));
        CHECK(!store.has_award("gold"));
        CHECK(store.best_score(classic) == 70);
    };
    {
        Store store = open();
        store.save_game("fruit", "classic", awkward);
        store.save_game("slots", "classic", "gone");
        store.forget_game("slots", "classic");
        store.add_stat("pops", 2);
        store.add_stat("pops", 3);
        store.raise_stat("stage", 4);
        store.raise_stat("stage", 2);
        store.award("bronze");
        store.record_score(classic, "run", 70);
        CHECK(store.saving());
        check(store);
    }
    check(open());
    CHECK(!is_file(file + "-wal"));
}

TEST_CASE_FIXTURE(Saves, "commits alone bring a change to the disk") {
    Store store = open();
    store.add_stat("pops", 3);
    while (store.saving()) {
        store.commit();
    }
    CHECK(connect().integer("SELECT value FROM stats") == 3);
}

TEST_CASE_FIXTURE(Saves, "an unreadable game is kept, and its slot is freed") {
    play(10);
    Store store = open();
    store.save_game("slots", "classic", "{broken");
    store.set_aside_game("slots", "classic");
    store.finish();
    CHECK(!store.saved_game("slots", "classic"));
    CHECK(store.saved_game("fruit", "classic") == "at 10");
    CHECK(connect().integer("SELECT count(*) FROM unreadable_games WHERE state = '{broken'") == 1);
}

TEST_CASE_FIXTURE(Saves, "a statistic stops at the end of its range") {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    Store store = open();
    for (int round = 0; round < 2; ++round) {
        store.add_stat("huge", most - 1);
        store.add_stat("huge", most - 1);
        store.finish();
    }
    CHECK(store.stat("huge") == most);
    CHECK(connect().integer("SELECT value FROM stats") == most);
}

TEST_CASE("held changes do not pile up") {
    ChangeList changes;
    for (int move = 0; move < 1000; ++move) {
        changes.add({{}, 0, change::SaveGame{"fruit", "classic", "state"}});
        changes.add({{}, 0, change::Stat{"pops", change::Stat::How::add, 1}});
        changes.add({{}, 0, change::Score{"run", classic, move}});
    }
    CHECK(changes.size() == 3);
}

} // namespace fourcade::test
