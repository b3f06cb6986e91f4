#include "tools/lab/puzzle_maker.hpp"

#include "core/error.hpp"
#include "core/random.hpp"
#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "tools/lab/matches.hpp"

#include <algorithm>

namespace fourcade::gomoku::lab {

namespace {

using engine::Puzzle;

/// How many puzzles are wanted, by the length of their win.
using Wanted = std::array<int, 8>;
constexpr Wanted grades{0, 0, 6, 12, 15, 13, 10, 4};
/// Far below the game's own limit, so that checking an answer is quick and never runs out.
constexpr std::int64_t proof_nodes = 60'000;
constexpr int most_games = 5000;
constexpr int most_stones = 56;
constexpr std::array rule_turns{Rule::freestyle, Rule::freestyle, Rule::standard, Rule::freestyle,
                                Rule::renju};
/// An easy puzzle is freestyle, and its answer may be the move that looks best.
constexpr int longest_easy = 3;
/// A hard one needs no twist, and its defender may have one four to play.
constexpr int shortest_hard = 7;

/// A few stones at random, so that no two games are alike, and near the middle, where a puzzle reads best.
Match central_opening(Rule rule, std::uint64_t seed) {
    constexpr int stones = 6;
    constexpr int reach = 3;
    Random random(seed);
    Match match({.rule = rule});
    while (match.move_count() < stones) {
        const int across = random.between(-reach, reach);
        const int down = random.between(-reach, reach);
        match.play(match.board().centre().along({across, down}, 1));
    }
    return match;
}

bool faces_a_four(const Match& match) {
    const std::vector<engine::Warning> threats = engine::warnings(match);
    return !threats.empty() && threats.front().danger == engine::Danger::four;
}

/// Blocking a four takes no thought, so a line that has the winner do so is easier than its length.
bool is_padded(Match match, const engine::Win& win) {
    int blocks = 0;
    for (std::size_t index = 0; index + 1 < win.line.size(); ++index) {
        blocks += index % 2 == 0 && faces_a_four(match) ? 1 : 0;
        match.play(win.line[index]);
    }
    return blocks > (win.moves < shortest_hard ? 0 : 1);
}

bool is_obvious(const Match& start, const engine::Win& win) {
    const Spot plain = engine::spot_of(engine::sensible_moves(engine::Position(start)).front());
    return engine::judge(start, plain, win.moves, {.nodes = proof_nodes}).wins;
}

bool is_worth_setting(const Match& start, const engine::Win& win) {
    if (faces_a_four(start) || is_padded(start, win)) {
        return false;
    }
    if (win.moves <= longest_easy) {
        return start.setup().rule == Rule::freestyle;
    }
    return win.moves >= shortest_hard || !is_obvious(start, win);
}

/// Whether the judge, who checks the player's answers, agrees with every step, and the line takes them all.
bool holds_up(Match match, const engine::Win& win) {
    for (int index = 0; index < static_cast<int>(win.line.size()); ++index) {
        const int left = win.moves - index / 2;
        if (index % 2 == 0) {
            const engine::Verdict verdict =
                engine::judge(match, win.line[index], left, {.nodes = 2 * proof_nodes});
            if (!verdict.wins || verdict.moves_left != left - 1) {
                return false;
            }
        }
        match.play(win.line[index]);
    }
    return match.ending() == Ending::five;
}

/// The longest wanted win among the winner's last positions.
std::optional<Puzzle> find_puzzle(const Match& game, const Wanted& wanted) {
    std::optional<Puzzle> found;
    for (int count = game.move_count() - 3; count > 0; count -= 2) {
        const Match start = game.after(count);
        const auto win =
            engine::solve_within(start, static_cast<int>(wanted.size()) - 1, {.nodes = proof_nodes});
        if (!win) {
            break;
        }
        const bool longer = !found || win->moves > found->win_in;
        if (wanted[win->moves] > 0 && longer && is_worth_setting(start, *win) && holds_up(start, *win) &&
            !wins_after_a_pass(start)) {
            found = Puzzle{"", start, win->moves, win->line};
        }
    }
    return found;
}

} // namespace

bool wins_after_a_pass(const Match& start) {
    std::vector<Spot> points = start.board().empty_points();
    std::erase_if(points, [&start](Spot point) { return start.refusal(point).has_value(); });
    // A corner is as good as a pass. Two are tried, since a long win is found or missed by the luck of the
    // search.
    return std::ranges::any_of(std::array{points.front(), points.back()}, [&start](Spot idle) {
        return engine::judge(start, idle, engine::longest_answer, {.nodes = engine::judge_nodes}).wins;
    });
}

std::vector<Puzzle> make_puzzles(const std::vector<engine::Opponent>& opponents) {
    const engine::Opponent& stronger = opponents[opponents.size() * 5 / 8];
    const engine::Opponent& weaker = opponents[opponents.size() / 2];
    std::vector<Puzzle> puzzles;
    Wanted wanted = grades;
    for (int seed = 0; wanted != Wanted{}; ++seed) {
        if (seed == most_games) {
            throw Error("these opponents' games yield too few puzzles");
        }
        const Match opening = central_opening(rule_turns[seed % rule_turns.size()], seed);
        // The sides take turns to win, so that there are puzzles for both.
        const Side side = Match::side_of_move(static_cast<int>(puzzles.size()));
        const Match game = side == Side::black ? play_game(opening, stronger, weaker, seed)
                                               : play_game(opening, weaker, stronger, seed);
        if (game.move_count() > most_stones || game.winner() != side) {
            continue;
        }
        if (std::optional<Puzzle> puzzle = find_puzzle(game, wanted)) {
            --wanted[puzzle->win_in];
            puzzles.push_back(std::move(*puzzle));
        }
    }
    std::stable_sort(puzzles.begin(), puzzles.end(), [](const Puzzle& one, const Puzzle& other) {
        return std::pair(one.win_in, one.start.move_count()) <
               std::pair(other.win_in, other.start.move_count());
    });
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        puzzles[index].id = std::to_string(index + 1);
    }
    return puzzles;
}

} // namespace fourcade::gomoku::lab
