#include "store/support.hpp"

#include <thread>

namespace fourcade::test {

TEST_CASE_FIXTURE(Saves, "copies that share their first run lose no score or statistic") {
    constexpr int copies = 3;
    constexpr int moves = 20;
    std::vector<std::thread> threads;
    threads.reserve(copies);
    for (int copy = 0; copy < copies; ++copy) {
        threads.emplace_back([this, copy] {
            Store store = open();
            store.play_as("Ann");
            for (int move = 0; move < moves; ++move) {
                store.add_stat("moves", 1);
                store.raise_stat("best", copy * moves + move);
                store.record_score(classic, std::to_string(copy * moves + move), move);
                store.sync();
            }
        });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    Store store = open();
    CHECK(store.profiles().size() == 2);
    CHECK(store.stat("moves") == copies * moves);
    CHECK(store.stat("best") == copies * moves - 1);
    CHECK(store.ranking(classic, 100).top.size() == copies * moves);
    CHECK(!is_folder(folder + "/damaged"));
}

TEST_CASE_FIXTURE(Saves, "a copy sees the other's changes beneath its own unwritten ones") {
    Store mine = open();
    Store other = open();
    other.add_stat("moves", 10);
    other.record_score(classic, "other", 30);
    other.sync();
    mine.add_stat("moves", 1);
    mine.sync();
    mine.add_stat("moves", 1);
    CHECK(mine.stat("moves") == 12);
    CHECK(table_of(mine) == "Player 30");
}

TEST_CASE_FIXTURE(Saves, "another program's lock holds up neither start-up, steps nor rankings") {
    play(10);
    Database other = connect();
    std::optional<Transaction> lock(std::in_place, other, Transaction::Kind::write);
    Store store = open();
    store.sync();
    store.record_score(classic, "run", 20);
    for (int step = 0; step < 200; ++step) {
        store.commit();
    }
    // Had a step waited, the write would by now have given up.
    CHECK(store.saving());
    CHECK(failure_of(store) == "none");
    CHECK(table_of(store) == "Player 20, Player 10");

    lock.reset();
    store.sync();
    CHECK(other.integer("SELECT count(*) FROM scores") == 2);
}

TEST_CASE_FIXTURE(Saves, "a profile that the other copy deletes plays on, and returns with its next change") {
    Store mine = open();
    mine.play_as("Ann");
    mine.add_stat("moves", 5);
    mine.sync();
    Store other = open();
    other.delete_profile(mine.profile().id);
    other.sync();

    mine.sync();
    CHECK(notices_of(mine) == "profile-deleted");
    CHECK(mine.profile().name == "Ann");
    CHECK(mine.stat("moves") == 0);
    CHECK(connect().integer("SELECT count(*) FROM profiles") == 1);

    mine.record_score(classic, "run", 20);
    mine.sync();
    CHECK(failure_of(mine) == "none");
    CHECK(table_of(other) == "Ann 20");
}

} // namespace fourcade::test
