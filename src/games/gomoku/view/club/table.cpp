#include "games/gomoku/view/club/table.hpp"

#include "core/random.hpp"
#include "core/text.hpp"
#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/rules/feats.hpp"
#include "games/gomoku/rules/save.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku {
namespace {

constexpr std::array<std::string_view, 2> player_names{"first", "second"};
constexpr std::array<std::string_view, 3> stakes_names{"unrated", "rated", "settled"};

/// Takes back steps until one of a person's has gone. False if none could.
bool undo_own_step(Table& table) {
    while (table.match().move_count() > table.given_moves && table.contest.undo()) {
        if (!table.is_computer(table.contest.to_act())) {
            return true;
        }
    }
    return false;
}

void seat_computer(Table& table, const Field& saved, const std::vector<engine::Opponent>& club) {
    const std::string id = saved["id"].text();
    const int rating = saved["rating"].integer(0, INT16_MAX);
    const auto unlikeness = [&](const engine::Opponent& member) {
        return member.id == id ? -1 : std::abs(member.rating - rating);
    };
    table.computer = *std::min_element(club.begin(), club.end(), [&](const auto& one, const auto& another) {
        return unlikeness(one) < unlikeness(another);
    });
    if (table.computer->id != id && table.stakes == Stakes::rated) {
        table.stakes = Stakes::unrated;
    }
}

} // namespace

bool Table::begun() const {
    if (!computer) {
        return match().move_count() > given_moves;
    }
    if (contest.terms().swap2) {
        return own == Player::first ? match().move_count() > 0 : !contest.chosen().empty();
    }
    const bool moves_first = match().mover(given_moves) == contest.side_of(own);
    return match().move_count() > given_moves + (moves_first ? 0 : 1);
}

bool Table::as_good_as_lost() const {
    if (!computer || contest.phase() != Phase::play) {
        return false;
    }
    return (contest.timed() && contest.time_left(own) <= Terms::short_of_time_ms) ||
           engine::forced_winner(match(), {.nodes = engine::review_nodes}) == contest.side_of(other(own));
}

void Table::undo() {
    if (can_undo()) {
        undo_own_step(*this);
    }
}

void Table::redo() {
    while (contest.redo() && computer_to_act()) {
    }
}

Table new_table(const Options& options, std::optional<engine::Opponent> computer, std::uint64_t seed) {
    Random random(seed);
    const bool wins_lot = random.chance(50);
    Table table{.computer = std::move(computer), .seed = static_cast<std::uint64_t>(random.below(INT32_MAX))};
    if (const std::string position = text_in(options, option::position); !position.empty()) {
        table.contest = Contest(load(Field::parse(position, "position")));
        const std::string side = text_in(options, "colour");
        table.own = side.empty() || side == name_of(table.match().to_move()) ? table.contest.to_act()
                                                                             : other(table.contest.to_act());
        table.given_moves = table.match().move_count();
        return table;
    }
    const std::string_view colour = option::colour.value_in(options);
    table.contest = Contest(Match(setup_in(options)), terms_in(options));
    table.own = colour == "black" || (colour == "lot" && wins_lot) ? Player::first : Player::second;
    table.rival_profile = parse_integer(text_in(options, option::guest)).value_or(0);
    const bool rival_has_rating = table.computer || table.rival_profile != 0;
    table.stakes =
        rival_has_rating && option::stakes.value_in(options) == "rated" ? Stakes::rated : Stakes::unrated;
    return table;
}

Json describe(const Table& table) {
    Json state = describe(table.contest);
    state.set("own", name_of(table.contest.side_of(table.own)))
        .set("stakes", stakes_names.at(static_cast<std::size_t>(table.stakes)))
        .set("opponent", table.computer ? Json(table.computer->id) : Json());
    return state;
}

Json save(const Table& table) {
    Json saved = save(table.contest);
    saved.set("own", player_names.at(static_cast<std::size_t>(table.own)))
        .set("rival_profile", table.rival_profile)
        .set("stakes", stakes_names.at(static_cast<std::size_t>(table.stakes)))
        .set("given_moves", table.given_moves)
        .set("seed", table.seed);
    if (table.computer) {
        saved.set("computer", Json::object({{"id", table.computer->id}, {"rating", table.computer->rating}}));
    }
    return saved;
}

Table load_table(const Field& saved, const std::vector<engine::Opponent>& club) {
    Table table{.contest = load_contest(saved),
                .own = static_cast<Player>(saved["own"].choice(player_names)),
                .rival_profile = saved["rival_profile"].long_integer(0, INT64_MAX),
                .stakes = static_cast<Stakes>(saved["stakes"].choice(stakes_names)),
                .seed = static_cast<std::uint64_t>(saved["seed"].long_integer(0, INT32_MAX))};
    table.given_moves = saved["given_moves"].integer(0, table.match().move_count());
    if (table.match().result()) {
        saved.fail("that game is over");
    }
    if (const std::optional<Field> computer = saved.find("computer")) {
        if (club.empty() || table.match().setup().size > engine::largest_board) {
            computer->fail("the computer does not play this game");
        }
        seat_computer(table, *computer, club);
    }
    return table;
}

std::vector<std::string_view> feats_of(const Table& table) {
    const Match& match = table.match();
    if (table.stakes == Stakes::settled || !match.result()) {
        return {};
    }
    if (table.stakes == Stakes::unrated) {
        return {"games"};
    }
    if (!table.computer || table.contest.winner() != table.own) {
        return {"games", "rated-games"};
    }
    std::vector<std::string_view> feats = feats_of(match);
    feats.insert(feats.end(), {"rated-games", "computer-wins"});
    if (match.setup().rule == Rule::renju && match.winner() == Side::black) {
        feats.emplace_back("renju-wins");
    }
    if (table.contest.terms().swap2) {
        feats.emplace_back("swap2-wins");
    }
    return feats;
}

} // namespace fourcade::gomoku
