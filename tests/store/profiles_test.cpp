#include "store/support.hpp"

namespace fourcade::test {

TEST_CASE_FIXTURE(Saves, "each profile has its own games, statistics and awards, and the last is resumed") {
    play(10);
    {
        Store store = open();
        store.play_as("  玩家\u3000");
        CHECK(!store.saved_game("fruit", "classic"));
        CHECK(store.stat("sessions") == 0);
        CHECK(!store.has_award("first"));
        CHECK(!store.best_score(classic));
        CHECK(store.profile().avatar != store.profiles().front().avatar);
    }
    Store store = open();
    CHECK(store.profile().name == "玩家");
    store.play_as("Player");
    CHECK(store.saved_game("fruit", "classic") == "at 10");
}

TEST_CASE_FIXTURE(Saves, "any name stays text") {
    for (const char* name :
         {"=1+1", "a,\"b\"", "{x}", "'; DROP TABLE scores;--", "Χρήστης", "%s", "007", "👾"}) {
        {
            Store store = open();
            store.play_as(name);
            store.record_score(classic, "run", 10);
        }
        CHECK(table_of(open()) == std::string(name) + " 10");
    }
}

TEST_CASE_FIXTURE(Saves, "a name is refused with its reason") {
    CHECK(mentions(error_of([this] { const Store unnamed(folder, " "); }), "is empty"));
    CHECK(!is_folder(folder));
    Store store = open();
    CHECK(store.judge_name(" \u00A0\u200B\u3164\u200E") == NameFault::empty);
    CHECK(store.judge_name("Player ") == NameFault::taken);
    CHECK(store.judge_name("Player", store.profile().id) == NameFault::none);
    CHECK(store.judge_name("a\nb") == NameFault::unprintable);
    CHECK(store.judge_name("a\xFF") == NameFault::unprintable);
    std::string longest;
    for (int count = 0; count < max_name_length; ++count) {
        longest += "é";
    }
    CHECK(store.judge_name(longest) == NameFault::none);
    CHECK(mentions(error_of([&] { store.play_as(longest + "e"); }), "longer than 40"));
    CHECK(store.profiles().size() == 1);
}

TEST_CASE_FIXTURE(Saves, "a renamed profile keeps its scores, and frees its name") {
    play(10);
    {
        Store store = open();
        store.edit_profile({store.profile().id, "Ann", "g"});
        store.play_as("Player");
        CHECK(store.stat("sessions") == 0);
        CHECK(table_of(store) == "Ann 10");
        CHECK(mentions(error_of([&] { store.edit_profile({store.profile().id, "Ann", "a"}); }), "taken"));
    }
    const Store store = open();
    CHECK(store.profiles().at(0).avatar == "g");
    CHECK(table_of(store) == "Ann 10");
}

TEST_CASE_FIXTURE(Saves, "a deleted profile takes all of its own with it, and the last cannot go") {
    play(10);
    Store store = open();
    const std::int64_t first = store.profile().id;
    CHECK(mentions(error_of([&] { store.delete_profile(first); }), "only profile"));
    store.play_as("Ann");
    store.record_score(classic, "ann", 5);
    store.switch_profile(first);
    store.delete_profile(first);
    CHECK(store.profile().name == "Ann");
    store.play_as("Player");
    store.finish();
    CHECK(table_of(store) == "Ann 5");
    CHECK(connect().integer("SELECT (SELECT count(*) FROM stats) + (SELECT count(*) FROM awards) + count(*) "
                            "FROM saved_games") == 0);
}

TEST_CASE_FIXTURE(Saves, "profiles stop at their limit") {
    Store store = open();
    for (int number = 1; number < Store::max_profiles; ++number) {
        store.play_as(std::to_string(number));
    }
    CHECK(mentions(error_of([&] { store.play_as("one more"); }), "limit is 100"));
}

} // namespace fourcade::test
