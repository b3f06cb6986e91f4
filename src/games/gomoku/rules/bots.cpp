#include "games/gomoku/rules/bots.hpp"

#include "games/gomoku/rules/threats.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

/// By Shape and by Threat. Each forcing threat outweighs everything below it.
constexpr std::array<int, 8> shape_worth{0, 4, 20, 16, 60, 45, 0, 0};
constexpr std::array<int, 6> threat_worth{0, 0, 0, 1'000, 10'000, 100'000};
/// Making a shape is worth more than spoiling the same one, because it keeps the move.
constexpr int attack_weight = 5;
constexpr int defence_weight = 4;
/// Enough to reorder quiet moves, never enough to overlook a threat.
constexpr int whim = 70;
constexpr int neighbourhood = 2;
constexpr std::size_t moves_weighed = 4;
constexpr int fours_foreseen = 2;
constexpr int hidden_threat_worth = 300;

struct Candidate {
    Spot point;
    int worth = 0;
    Threat makes = Threat::none;
    Threat stops = Threat::none;
};

int worth_of(const Shapes& shapes, Threat threat) {
    int worth = threat_worth[static_cast<std::size_t>(threat)];
    for (const Shape shape : shapes) {
        worth += shape_worth[static_cast<std::size_t>(shape)];
    }
    return worth;
}

Threat threat_at(const Board& board, Spot point, Side side) {
    return threat_of(shapes_at(board, point, side));
}

bool near_a_stone(const Board& board, Spot point) {
    for (const Spot step : directions) {
        for (int steps = 1; steps <= neighbourhood; ++steps) {
            if (board.at(point.along(step, steps)) || board.at(point.along(step, -steps))) {
                return true;
            }
        }
    }
    return false;
}

/// The empty points near stones, best first.
std::vector<Candidate> candidates(const Match& match, Random& random) {
    std::vector<Candidate> found;
    for (const Spot point : match.board().empty_points()) {
        if (!near_a_stone(match.board(), point) || match.refusal(point)) {
            continue;
        }
        const Shapes own = shapes_at(match.board(), point, match.to_move());
        const Shapes theirs = shapes_at(match.board(), point, opponent(match.to_move()));
        Candidate candidate{point, random.below(whim), threat_of(own), threat_of(theirs)};
        candidate.worth += attack_weight * worth_of(own, candidate.makes);
        candidate.worth += defence_weight * worth_of(theirs, candidate.stops);
        found.push_back(candidate);
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Candidate& a, const Candidate& b) { return a.worth > b.worth; });
    return found;
}

Spot opening_move(const Board& board, Random& random) {
    const int across = random.between(-1, 1);
    const int down = random.between(-1, 1);
    return board.centre().along({across, down}, 1);
}

/// The point where `side` would make five on one of the lines through its stone at `from`.
std::optional<Spot> fifth_stone(const Board& board, Spot from, Side side) {
    for (const Spot step : directions) {
        for (int steps = 1 - winning_length; steps < winning_length; ++steps) {
            const Spot point = from.along(step, steps);
            if (board.contains(point) && !board.at(point) && threat_at(board, point, side) == Threat::five) {
                return point;
            }
        }
    }
    return std::nullopt;
}

/// The first move of a win in which each of at most `fours` moves leaves the opponent one answer.
std::optional<Spot> win_by_fours(const Board& board, Side side, int fours) {
    for (const Spot point : board.empty_points()) {
        const Threat threat = near_a_stone(board, point) ? threat_at(board, point, side) : Threat::none;
        if (threat >= Threat::unstoppable) {
            return point;
        }
        if (threat != Threat::four || fours == 0) {
            continue;
        }
        Board next = board;
        next.put(point, side);
        const auto block = fifth_stone(next, point, side);
        if (block && threat_at(next, *block, opponent(side)) < Threat::four) {
            next.put(*block, opponent(side));
            if (win_by_fours(next, side, fours - 1)) {
                return point;
            }
        }
    }
    return std::nullopt;
}

/// The move's worth, less if it lets the opponent force a win, more if it threatens one.
int weighed(Board board, Side side, const Candidate& move) {
    board.put(move.point, side);
    if (move.makes == Threat::four) {
        // A four that wins nothing only spends a threat.
        return move.worth / 2;
    }
    if (win_by_fours(board, opponent(side), fours_foreseen)) {
        return move.worth - threat_worth.back();
    }
    const bool threatens = move.makes == Threat::none && win_by_fours(board, side, fours_foreseen);
    return move.worth + (threatens ? hidden_threat_worth : 0);
}

Spot any_move(const Match& match, Random& random) {
    std::vector<Spot> points = match.board().empty_points();
    std::erase_if(points, [&match](Spot point) { return match.refusal(point).has_value(); });
    return random.pick(points);
}

Spot planned_move(const Match& match, std::vector<Candidate> options) {
    if (std::max(options.front().makes, options.front().stops) == Threat::five) {
        return options.front().point;
    }
    const auto win = win_by_fours(match.board(), match.to_move(), fours_foreseen);
    if (win && !match.refusal(*win)) {
        return *win;
    }
    options.resize(std::min(options.size(), moves_weighed));
    for (Candidate& option : options) {
        option.worth = weighed(match.board(), match.to_move(), option);
    }
    const auto lesser = [](const Candidate& a, const Candidate& b) { return a.worth < b.worth; };
    return std::max_element(options.begin(), options.end(), lesser)->point;
}

} // namespace

Spot choose_move(Bot bot, const Match& match, Random& random) {
    if (bot == Bot::random) {
        return any_move(match, random);
    }
    if (match.moves().empty()) {
        return opening_move(match.board(), random);
    }
    const std::vector<Candidate> options = candidates(match, random);
    if (options.empty()) {
        return any_move(match, random);
    }
    return bot == Bot::greedy ? options.front().point : planned_move(match, options);
}

Match play_out(Bot black, Bot white, Random& random, Setup setup) {
    Match match(setup);
    while (!match.result()) {
        match.play(choose_move(match.to_move() == Side::black ? black : white, match, random));
    }
    return match;
}

} // namespace fourcade::gomoku
