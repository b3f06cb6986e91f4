#include "games/gomoku/rules/renju.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

/// Each three is judged by trying a further stone, which may make threes of its own. On a lattice of black
/// stones that never ends, so after this many trials for one point the rest are taken as legal.
constexpr int most_trials = 1000;

/// The unbroken black stones through a black stone, as steps from it to the points just beyond each end.
struct Run {
    int before = -1;
    int after = 1;

    int length() const { return after - before - 1; }
};

/// Takes `point` as black, whatever is on it.
Run run_at(const Board& board, Spot point, Spot step) {
    Run run;
    while (board.at(point.along(step, run.before)) == Side::black) {
        --run.before;
    }
    while (board.at(point.along(step, run.after)) == Side::black) {
        ++run.after;
    }
    return run;
}

bool is_free(const Board& board, Spot point) {
    return board.contains(point) && !board.at(point);
}

bool completes_five(const Board& board, Spot point, Spot step) {
    return is_free(board, point) && run_at(board, point, step).length() == winning_length;
}

bool makes_five(const Board& board, Spot point) {
    return std::any_of(directions.begin(), directions.end(),
                       [&](Spot step) { return completes_five(board, point, step); });
}

struct Fours {
    int count = 0;
    /// Four stones side by side that make five at either end: one four, not two.
    bool straight = false;
};

/// Any five through the stone must fill a point at one end of its run.
Fours fours_through(const Board& board, Spot stone, Spot step) {
    const Run run = run_at(board, stone, step);
    const int ends = (completes_five(board, stone.along(step, run.before), step) ? 1 : 0) +
                     (completes_five(board, stone.along(step, run.after), step) ? 1 : 0);
    const bool straight = ends == 2 && run.length() == winning_length - 1;
    return {straight ? 1 : ends, straight};
}

std::optional<Foul> judge(Board& board, Spot point, int& trials);

/// Whether a legal stone, which does not itself win, would make a straight four of this line.
bool is_real_three(Board& board, Spot stone, Spot step, int& trials) {
    const Run run = run_at(board, stone, step);
    for (const int end : {run.before, run.after}) {
        const Spot next = stone.along(step, end);
        if (!is_free(board, next)) {
            continue;
        }
        board.put(next, Side::black);
        const bool straight = fours_through(board, stone, step).straight;
        board.clear(next);
        if (straight && !makes_five(board, next) && (++trials > most_trials || !judge(board, next, trials))) {
            return true;
        }
    }
    return false;
}

/// Two more black stones within reach, as any three needs. It spares most points the recursion.
bool could_be_three(const Board& board, Spot stone, Spot step) {
    constexpr int reach = 3;
    int stones = 0;
    for (int steps = -reach; steps <= reach; ++steps) {
        stones += board.at(stone.along(step, steps)) == Side::black ? 1 : 0;
    }
    return stones >= 3;
}

std::optional<Foul> judge_placed(Board& board, Spot stone, int& trials) {
    int fours = 0;
    std::vector<Spot> possible_threes;
    for (const Spot step : directions) {
        if (run_at(board, stone, step).length() > winning_length) {
            return Foul::overline;
        }
        const int found = fours_through(board, stone, step).count;
        fours += found;
        if (found == 0 && could_be_three(board, stone, step)) {
            possible_threes.push_back(step);
        }
    }
    if (fours > 1) {
        return Foul::double_four;
    }
    std::size_t wanted = 2;
    for (; possible_threes.size() >= wanted; possible_threes.pop_back()) {
        if (is_real_three(board, stone, possible_threes.back(), trials) && --wanted == 0) {
            return Foul::double_three;
        }
    }
    return std::nullopt;
}

/// Leaves the board as it found it.
std::optional<Foul> judge(Board& board, Spot point, int& trials) {
    if (!is_free(board, point) || makes_five(board, point)) {
        return std::nullopt;
    }
    board.put(point, Side::black);
    const std::optional<Foul> foul = judge_placed(board, point, trials);
    board.clear(point);
    return foul;
}

} // namespace

std::string_view name_of(Foul foul) {
    constexpr std::array<std::string_view, 3> names{"overline", "double-four", "double-three"};
    return names.at(static_cast<std::size_t>(foul));
}

std::optional<Foul> foul_at(Board board, Spot point) {
    int trials = 0;
    return judge(board, point, trials);
}

std::vector<Spot> fouls_on(Board board) {
    std::vector<Spot> points = board.empty_points();
    std::erase_if(points, [&board](Spot point) {
        int trials = 0;
        return !judge(board, point, trials);
    });
    return points;
}

} // namespace fourcade::gomoku
