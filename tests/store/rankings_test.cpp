#include "store/support.hpp"

#include "core/random.hpp"
#include "store/opening.hpp"
#include "store/rankings.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <limits>

namespace fourcade::test {
namespace {

struct Run {
    std::string player;
    std::int64_t score = 0;
};

using Runs = std::map<std::string, Run>;

std::int64_t awkward_score(Random& random) {
    using Limits = std::numeric_limits<std::int64_t>;
    const std::array<std::int64_t, 7> anchors{
        0, 256, -256, 65536, 1LL << 56, Limits::max() - 2, Limits::min() + 2};
    const std::int64_t anchor = random.pick(anchors);
    return anchor + random.between(-2, 2);
}

void check_against(const Runs& runs, const Store& store, const Board& board, const std::string& marked) {
    const auto better = [&board](std::int64_t a, std::int64_t b) {
        return board.order == Order::highest_first ? a > b : a < b;
    };
    const auto place = [&](std::int64_t score) {
        return 1 + std::count_if(runs.begin(), runs.end(),
                                 [&](const auto& run) { return better(run.second.score, score); });
    };
    const Ranking ranking = store.ranking(board, 5, marked);
    REQUIRE(ranking.top.size() == std::min<std::size_t>(5, runs.size()));
    for (const RankedScore& entry : ranking.top) {
        REQUIRE(entry.score == runs.at(entry.run).score);
        REQUIRE(entry.player == runs.at(entry.run).player);
        REQUIRE(entry.place == place(entry.score));
    }
    REQUIRE(ranking.marked.value_or(RankedScore{}).place ==
            (runs.contains(marked) ? place(runs.at(marked).score) : 0));
    std::optional<std::int64_t> best;
    for (const auto& [id, run] : runs) {
        if (run.player == store.profile().name && (!best || better(run.score, *best))) {
            best = run.score;
        }
    }
    REQUIRE(store.best_score(board) == best);
}

/// SQLite's own count of its steps, for a top ten, the place of a middling run and a best score.
int work_to_rank(int scores) {
    Database database = empty_database();
    Random random(1);
    for (int run = 0; run < scores; ++run) {
        const int score = run == 0 ? 12'345 : random.below(25'000);
        const Profile owner = run == 0 ? Profile{1, "Ann", "a"} : Profile{2, "Bob", "b"};
        write_change(database, {owner, 0, change::Score{std::to_string(run), classic, score}});
    }
    int work = 0;
    const auto count = [](void* steps) { return ++*static_cast<int*>(steps) < 0 ? 1 : 0; };
    sqlite3_progress_handler(database.handle(), 1, count, &work);
    read_ranking(database, {}, classic, 10, "0");
    read_best(database, {}, classic, 1);
    read_boards(database, {});
    sqlite3_progress_handler(database.handle(), 0, nullptr, nullptr);
    return work;
}

} // namespace

TEST_CASE("a ranking is that of a plain list, however much of it has reached the disk") {
    for (const Order order : {Order::highest_first, Order::lowest_first}) {
        const Saves saves;
        Store store = saves.open();
        const Board board{.game = "fruit", .mode = "classic", .order = order};
        Random random(static_cast<int>(order));
        Runs runs;
        for (int turn = 0; turn < 1500; ++turn) {
            CAPTURE(turn);
            const std::string run = std::to_string(random.below(40));
            const int roll = random.below(100);
            if (roll < 72) {
                runs[run] = {store.profile().name, awkward_score(random)};
                store.record_score(board, run, runs[run].score);
            } else if (roll < 82) {
                store.play_as(std::to_string(random.below(3)));
            } else if (roll < 84 && store.profiles().size() > 1) {
                std::erase_if(runs,
                              [&](const auto& entry) { return entry.second.player == store.profile().name; });
                store.delete_profile(store.profile().id);
            } else if (roll < 96) {
                store.commit();
            } else {
                store.finish();
            }
            check_against(runs, store, board, std::to_string(random.below(40)));
        }
    }
}

TEST_CASE_FIXTURE(Saves, "modes, levels and modded results are ranked apart") {
    const std::vector<Board> boards{
        classic, {"fruit", "classic", "", true}, {"fruit", "classic", "one"}, {"fruit", "daily"}};
    Store store = open();
    // This run moves, and leaves its first board with no score.
    store.record_score({"slots", "classic"}, "0", 1);
    store.finish();
    for (int at = 0; at < 4; ++at) {
        store.record_score(boards[at], std::to_string(at), at);
    }
    CHECK((store.boards() == boards));
    for (int at = 0; at < 4; ++at) {
        CHECK(table_of(store, boards[at]) == "Player " + std::to_string(at));
    }
}

TEST_CASE_FIXTURE(Saves, "equal scores share a place, the earlier first") {
    Store store = open();
    for (const char* name : {"Zoe", "Ann", "Max"}) {
        store.finish();
        store.play_as(name);
        store.record_score(classic, name, 10);
    }
    CHECK(table_of(store) == "Zoe 10, Ann 10, Max 10");
    CHECK(store.ranking(classic, 1, "Max").marked.value_or(RankedScore{}).place == 1);
}

TEST_CASE("a ranking does not walk the scores") {
    CHECK(work_to_rank(20'000) < 2 * work_to_rank(2'000));
}

} // namespace fourcade::test
