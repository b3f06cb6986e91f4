#include "store/support.hpp"

#include "core/random.hpp"
#include "store/archive.hpp"
#include "store/data_folder.hpp"
#include "store/faulty_disk.hpp"

#include <fmt/core.h>

namespace fourcade::test {
namespace {

/// As a game ends: its result is entered, its record kept and its save forgotten, in one step.
void end_game(Store& store, const std::string& run, int change) {
    const Verdict verdict = change > 0 ? Verdict::win : (change < 0 ? Verdict::loss : Verdict::draw);
    const std::optional<Rating> rating = store.rating("gomoku", store.profile().id);
    const int before = rating ? rating->points() : 1000;
    store.record_rated("gomoku", store.profile().id, {run, verdict, "Rival", before, before + change});
    store.keep_game("gomoku", store.profile().id, run, "record of " + run);
    store.forget_game("gomoku", "computer");
}

/// "1 Ann 1020 +2 -1 =0, 2 Bob 990 +0 -1 =0"
std::string ratings_of(const std::vector<Rating>& ratings) {
    std::string text;
    for (const Rating& rating : ratings) {
        text += fmt::format("{}{} {} {} +{} -{} ={}", text.empty() ? "" : ", ", rating.place,
                            rating.profile.name, rating.points(), rating.wins, rating.losses, rating.draws);
    }
    return text;
}

std::string ratings_of(const Store& store) {
    return ratings_of(store.ratings("gomoku"));
}

/// "1000>1010 1010>1005 "
std::string course_of(const Store& store, int most = 100) {
    std::string text;
    for (const RatedResult& result : store.rated_results("gomoku", store.profile().id, most)) {
        text += fmt::format("{}>{} ", result.before, result.after);
    }
    return text;
}

std::string library_of(const Store& store) {
    std::string runs;
    for (const KeptGame& kept : store.kept_games("gomoku")) {
        runs += kept.run;
    }
    return runs;
}

} // namespace

TEST_CASE_FIXTURE(Saves,
                  "ratings and kept games read alike before they are written, after, and in the next run") {
    const auto check = [](const Store& store) {
        CHECK(ratings_of(store) == "1 Ann 1030 +1 -0 =0, 2 Bob 1005 +1 -1 =1");
        CHECK(course_of(store) == "1000>1010 1010>1005 1005>1005 ");
        CHECK(course_of(store, 1) == "1005>1005 ");
        CHECK(library_of(store) == "cba");
        CHECK(store.kept_games("gomoku").front().text == "record of c");
        CHECK(store.ratings("fruit").empty());
        CHECK(store.kept_games("fruit").empty());
    };
    {
        Store store = open();
        store.play_as("Ann");
        end_game(store, "a", 30);
        store.play_as("Bob");
        end_game(store, "a", 10);
        store.sync();
        end_game(store, "b", -5);
        end_game(store, "c", 0);
        check(store);
        store.sync();
        check(store);
    }
    check(open());
    CHECK(ratings_of(read_archive(folder, "").rated_games.at(0).ratings) == ratings_of(open()));
    CHECK(read_archive(folder, "fruit").rated_games.empty());
}

TEST_CASE_FIXTURE(Saves, "equal ratings share a place") {
    Store store = open();
    for (const auto& [name, change] : {std::pair{"Ann", 5}, {"Bob", 5}, {"Cy", -5}}) {
        store.play_as(name);
        end_game(store, "a", change);
    }
    CHECK(ratings_of(store) == "1 Ann 1005 +1 -0 =0, 1 Bob 1005 +1 -0 =0, 3 Cy 995 +0 -1 =0");
}

TEST_CASE_FIXTURE(Saves, "a run's first result stands, whenever the second comes") {
    {
        Store store = open();
        end_game(store, "a", -10);
        end_game(store, "a", 10);
        CHECK(ratings_of(store) == "1 Player 990 +0 -1 =0");
    }
    Store store = open();
    CHECK(store.has_rated_result("gomoku", store.profile().id, "a"));
    CHECK(!store.has_rated_result("gomoku", store.profile().id, "b"));
    end_game(store, "a", 10);
    store.sync();
    CHECK(ratings_of(store) == "1 Player 990 +0 -1 =0");
    CHECK(library_of(store) == "a");
}

TEST_CASE_FIXTURE(Saves, "two copies' results add up, and one that both enter counts once") {
    Store mine = open();
    Store other = open();
    end_game(mine, "a", 10);
    end_game(mine, "b", 20);
    end_game(other, "b", -20);
    end_game(other, "c", 3);
    mine.sync();
    CHECK(course_of(other) == "1000>1010 1010>1030 1030>1033 ");
    other.sync();
    CHECK(ratings_of(mine) == "1 Player 1033 +3 -0 =0");
    CHECK(ratings_of(other) == ratings_of(mine));
    CHECK(library_of(mine) == "cba");
}

TEST_CASE_FIXTURE(Saves, "a rating read while its results are on their way to the disk counts each once") {
    Store store = open();
    Random random(1);
    int expected = 1000;
    for (int game = 1; game <= 150; ++game) {
        const int change = random.below(21) - 10;
        expected += change;
        end_game(store, std::to_string(game), change);
        store.commit();
        const Rating rating = store.ratings("gomoku").at(0);
        REQUIRE(rating.points() == expected);
        REQUIRE(rating.games() == game);
        REQUIRE(std::ssize(store.kept_games("gomoku")) == game);
    }
}

TEST_CASE("wherever the disk fills up, a result and the forgetting of its game are stored together") {
    for (int writes = 0; writes < 16; ++writes) {
        CAPTURE(writes);
        const FaultyDisk disk;
        const Saves saves;
        Store store = saves.open();
        store.save_game("gomoku", "computer", "under way");
        store.sync();
        const auto stored = [&saves] {
            return saves.connect().integer(
                "SELECT 100 * (SELECT count(*) FROM saved_games) + "
                "10 * (SELECT count(*) FROM rated_results) + (SELECT count(*) FROM kept_games)");
        };
        FaultyDisk::fill_after(writes);
        end_game(store, "a", 10);
        store.sync();
        FaultyDisk::make_room();
        CHECK(stored() == (store.failure() ? 100 : 11));
        CHECK(ratings_of(store) == "1 Player 1010 +1 -0 =0");
        store.sync();
        CHECK(stored() == 11);
    }
}

TEST_CASE_FIXTURE(Saves, "a profile's rating and games go with it, and a namesake starts afresh") {
    Store store = open();
    store.play_as("Ann");
    const std::int64_t ann = store.profile().id;
    end_game(store, "a", 10);
    store.sync();
    end_game(store, "b", 10);
    store.delete_profile(ann);
    store.record_rated("gomoku", ann, {.run = "c"});
    store.keep_game("gomoku", ann, "c", "");
    CHECK(ratings_of(store).empty());
    CHECK(store.profiles().size() == 1);

    store.play_as("Ann");
    end_game(store, "a", -7);
    for (int pass = 0; pass < 2; ++pass) {
        CHECK(ratings_of(store) == "1 Ann 993 +0 -1 =0");
        CHECK(library_of(store) == "a");
        store.sync();
    }
    CHECK(connect().integer("SELECT count(*) FROM rated_results") == 1);
    CHECK(connect().integer("SELECT count(*) FROM kept_games") == 1);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Saves, "after damage, the backup's results and this run's are all there, once") {
    {
        Store store = open();
        end_game(store, "a", 10);
    }
    write_file(file, "garbage");
    Store store = open();
    CHECK(notices_of(store) == "restored");
    end_game(store, "b", 5);
    store.sync();
    for (const char* ending : {"", "-wal", "-shm"}) {
        discard_file(file + ending);
    }
    end_game(store, "c", -1);
    store.sync();
    CHECK(mentions(notices_of(store), "restored"));
    CHECK(course_of(store) == "1000>1010 1010>1015 1015>1014 ");
    CHECK(library_of(store) == "cba");
}
#endif

TEST_CASE_FIXTURE(Saves, "absurd numbers in a row give a rating in range") {
    Store store = open();
    end_game(store, "a", 10);
    store.sync();
    connect().run_script(
        "UPDATE rated_results SET rating_after = 9e18, half_points = 7, wins = 9e18, losses = -3");
    end_game(store, "b", 10);
    CHECK(ratings_of(store) == "1 Player 9999 +100000001 -0 =0");
}

} // namespace fourcade::test
