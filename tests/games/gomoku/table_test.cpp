#include "games/gomoku/view/club/table.hpp"

#include "core/random.hpp"
#include "games/gomoku/positions.hpp"
#include "games/gomoku/view/play/computer.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

const engine::Opponent sparring{.id = "sparring", .rating = 1000};

/// Anything legal, for whoever is to act.
void take_a_step(Contest& contest, Random& random) {
    if (const std::vector<Choice> choices = contest.choices(); !choices.empty()) {
        contest.choose(choices.at(random.below(static_cast<int>(choices.size()))));
        return;
    }
    const std::vector<Spot> free = contest.match().board().empty_points();
    contest.play(free.at(random.below(static_cast<int>(free.size()))));
}

void let_computer_act(Table& table, Random& random) {
    while (table.computer_to_act()) {
        take_a_step(table.contest, random);
    }
}

TEST_CASE("against the computer, undo returns to the player's last decision and redo to the next") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Table table =
            new_table({{"colour", "lot"}, {"opening", seed % 2 == 0 ? "swap2" : "free"}}, sparring, seed);
        let_computer_act(table, random);
        CHECK_FALSE(table.begun());
        CHECK_FALSE(table.can_undo());
        for (int turn = 0; turn < 4; ++turn) {
            const Json before = describe(table);
            take_a_step(table.contest, random);
            let_computer_act(table, random);
            const Json after = describe(table);
            table.undo();
            CHECK(describe(table).dump() == before.dump());
            table = load_table(Field::parse(save(table).dump(), "save"), {sparring});
            table.redo();
            CHECK(describe(table).dump() == after.dump());
        }
    }
}

TEST_CASE("a computer that breaks the rules forfeits, and its stone is not placed") {
    const std::vector<Step> wrong{point("h8"), Spot{15, 0}, Choice::black};
    for (const Step& step : wrong) {
        Contest contest(replay("h8"));
        make_turn(contest, {step});
        CHECK(contest.winner() == Player::first);
        CHECK(contest.match().move_count() == 1);
    }
}

TEST_CASE(
    "a game is as good as lost when the computer can force a win, or the player's time is all but gone") {
    const auto table_after = [](std::string_view moves, Terms terms = {}) {
        return Table{.contest = Contest(replay(moves), terms), .computer = sparring};
    };
    CHECK_FALSE(table_after("h8i9").as_good_as_lost());
    CHECK_FALSE(table_after("h8a1i8c1j8e1").as_good_as_lost());
    CHECK(table_after("a1h8c1i8e1j8g1").as_good_as_lost());
    CHECK(table_after("a1h8c1i8e1j8g1k8").as_good_as_lost());

    Table timed = table_after("h8i9", {.clock_seconds = 60});
    timed.contest.set_time_left(Player::second, 1000);
    CHECK_FALSE(timed.as_good_as_lost());
    timed.contest.set_time_left(Player::first, 1000);
    CHECK(timed.as_good_as_lost());
    timed.computer.reset();
    CHECK_FALSE(timed.as_good_as_lost());
}

TEST_CASE("only a rated win over the computer counts toward a goal for winning") {
    using Feats = std::vector<std::string_view>;
    Table table{.contest = Contest(replay(black_wins)), .computer = sparring, .stakes = Stakes::rated};
    CHECK(feats_of(table) == Feats{"games", "rated-games", "computer-wins"});
    table.computer.reset();
    CHECK(feats_of(table) == Feats{"games", "rated-games"});
    table.stakes = Stakes::unrated;
    CHECK(feats_of(table) == Feats{"games"});
    table.stakes = Stakes::settled;
    CHECK(feats_of(table).empty());
}

} // namespace
} // namespace fourcade::gomoku
