#include "games/gomoku/rules/save.hpp"

#include "core/error.hpp"
#include "core/save_version.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int format_version = 1;
constexpr std::array<std::string_view, 2> side_names{"black", "white"};
constexpr std::array players{Player::first, Player::second};

Json name_points(const std::vector<Spot>& points, int size) {
    return Json::array_of(points, [size](Spot point) { return point_name(point, size); });
}

Spot load_point(const Field& field, int size) {
    const std::optional<Spot> point = parse_point(field.text(), size);
    if (!point || !Board(size).contains(*point)) {
        field.fail("expected a point of the board");
    }
    return *point;
}

Json save_preset(const Match& match) {
    return Json::array_of(match.preset(), [&match](Move stone) {
        return Json::array({name_of(stone.side), point_name(stone.point, match.setup().size)});
    });
}

Match load_start(const Field& saved, Setup setup) {
    const std::optional<Field> preset = saved.find("preset");
    if (!preset) {
        return Match(setup);
    }
    std::vector<Move> stones;
    Board board(setup.size);
    for (const Field& item : preset->items()) {
        const std::vector<Field> pair = item.items(2, 2);
        const Move stone{load_point(pair[1], setup.size), static_cast<Side>(pair[0].choice(side_names))};
        if (board.at(stone.point)) {
            item.fail("that point is already taken");
        }
        board.put(stone.point, stone.side);
        stones.push_back(stone);
    }
    return {setup, std::move(stones), static_cast<Side>(saved["first"].choice(side_names))};
}

Json save_step(const Step& step, int size) {
    const Spot* point = std::get_if<Spot>(&step);
    return point != nullptr ? Json(point_name(*point, size))
                            : Json(choice_names.at(static_cast<std::size_t>(std::get<Choice>(step))));
}

void take_step(Contest& contest, const Field& field) {
    const bool taken = contest.choices().empty()
                           ? !contest.play(load_point(field, contest.match().setup().size))
                           : contest.choose(static_cast<Choice>(field.choice(choice_names)));
    if (!taken) {
        field.fail("that cannot be played there");
    }
}

/// Plays the moves again with each choice in its place, which checks that the choices fit them.
Contest replay_opening(const Match& match, Terms terms, const Field& chosen) {
    Contest contest(match.after(0), terms);
    const std::vector<Field> choices = chosen.items();
    const auto choose_if_due = [&] {
        if (!contest.choices().empty() && contest.chosen().size() < choices.size()) {
            take_step(contest, choices[contest.chosen().size()]);
        }
    };
    for (const Spot point : match.moves()) {
        contest.play(point);
        choose_if_due();
    }
    if (contest.match().moves() != match.moves() || contest.chosen().size() != choices.size()) {
        chosen.fail("the choices do not fit the moves");
    }
    return contest;
}

void restore_undone(Contest& contest, const Field& undone) {
    const std::vector<Field> steps = undone.items();
    std::for_each(steps.rbegin(), steps.rend(), [&contest](const Field& step) { take_step(contest, step); });
    for (std::size_t count = 0; count < steps.size(); ++count) {
        contest.undo();
    }
}

Json clocks_of(const Contest& contest) {
    return Json::array_of(players, [&contest](Player player) { return contest.time_left(player); });
}

} // namespace

Json save(const Match& match) {
    Json saved = Json::object({{"version", format_version},
                               {"size", match.setup().size},
                               {"rule", name_of(match.setup().rule)},
                               {"moves", move_string(match)}});
    if (!match.preset().empty() || match.mover(0) != Side::black) {
        saved.set("preset", save_preset(match)).set("first", name_of(match.mover(0)));
    }
    const auto result = match.result();
    if (const auto ending = match.ending(); result && ending && match.declared()) {
        saved.set("result", name_of(*result)).set("ending", name_of(*ending));
    }
    return saved;
}

Match load(const Field& saved) {
    require_version(saved, format_version);
    Match match = load_start(saved, {saved["size"].integer(Board::smallest, Board::largest),
                                     static_cast<Rule>(saved["rule"].choice(rule_names))});
    const Field moves = saved["moves"];
    const std::string text = moves.text();
    try {
        match = replay(text, std::move(match));
    } catch (const Error& error) {
        moves.fail(error.what());
    }
    if (const std::optional<Field> ending = saved.find("ending")) {
        const auto how = static_cast<Ending>(ending->choice(ending_names));
        if (how < Ending::resignation || match.result()) {
            ending->fail("the moves do not end that way");
        }
        match.declare(static_cast<Result>(saved["result"].choice(result_names)), how);
    }
    return match;
}

Json save(const Contest& contest) {
    const auto name_step = [size = contest.match().setup().size](const Step& step) {
        return save_step(step, size);
    };
    Json saved = save(contest.match());
    saved.set("swap2", contest.terms().swap2)
        .set("chosen", Json::array_of(contest.chosen(), name_step))
        .set("undone", Json::array_of(contest.undone(), name_step))
        .set("clock", contest.terms().clock_seconds)
        .set("increment", contest.terms().increment_seconds)
        .set("time_left", clocks_of(contest));
    return saved;
}

Contest load_contest(const Field& saved) {
    const Match match = load(saved);
    const Terms terms{saved["swap2"].boolean(), saved["clock"].integer(0, Terms::most_seconds),
                      saved["increment"].integer(0, Terms::most_seconds)};
    Contest contest = terms.swap2 ? replay_opening(match, terms, saved["chosen"]) : Contest(match, terms);
    if (!match.declared()) {
        restore_undone(contest, saved["undone"]);
    }
    const auto result = match.result();
    if (const auto ending = match.ending(); result && ending && match.declared()) {
        contest.declare(*result, *ending);
    }
    const std::vector<Field> clocks = saved["time_left"].items(players.size(), players.size());
    for (const Player player : players) {
        contest.set_time_left(
            player, clocks[static_cast<std::size_t>(player)].integer(0, Terms::most_seconds * 1000));
    }
    return contest;
}

Json describe(const Match& match) {
    const int size = match.setup().size;
    const auto result = match.result();
    const auto ending = match.ending();
    const auto name_line = [size](const Line& line) { return name_points(line, size); };
    return Json::object({{"size", size},
                         {"rule", name_of(match.setup().rule)},
                         {"moves", move_string(match)},
                         {"forbidden", name_points(match.forbidden_points(), size)},
                         {"ending", ending ? Json(name_of(*ending)) : Json()},
                         {"turn", result ? Json() : Json(name_of(match.to_move()))},
                         {"result", result ? Json(name_of(*result)) : Json()},
                         {"lines", Json::array_of(match.winning_lines(), name_line)}});
}

Json describe(const Contest& contest) {
    Json state = describe(contest.match());
    state.set("phase", phase_names.at(static_cast<std::size_t>(contest.phase())))
        .set("first_player", name_of(contest.side_of(Player::first)))
        .set("time_left", contest.timed() ? clocks_of(contest) : Json());
    return state;
}

} // namespace fourcade::gomoku
