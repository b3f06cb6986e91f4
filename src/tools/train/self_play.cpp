#include "tools/train/self_play.hpp"

#include "core/error.hpp"
#include "core/list_file.hpp"
#include "core/split.hpp"
#include "core/text.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku::train {

namespace {

using namespace engine;

constexpr int most_scattered = 8;
constexpr int opening_nodes = 300;
/// An opening's lead is at most this, or a random share of it.
constexpr int longest_lead = 600;
constexpr int stray_percent = 6;
/// Enough to make any of the likelier moves the choice.
constexpr Manner straying{.depth = 1, .breadth = 12, .whim = 1500};
/// Later positions are mostly dead draws, and teach little for their cost.
constexpr int longest_game = 110;
constexpr int table_slots_a_node = 8;

Match scatter(Rule rule, Random& random) {
    Match match({board_size, rule});
    const int spread = random.between(2, 5);
    const int stones = random.between(1, most_scattered);
    Spot middle;
    middle.column = random.between(1, board_size - 2);
    middle.row = random.between(1, board_size - 2);
    while (match.move_count() < stones) {
        Spot step;
        step.column = random.between(-spread, spread);
        step.row = random.between(-spread, spread);
        match.play(middle.along(step, 1));
    }
    return match;
}

Turn read_turn(std::string_view text) {
    const std::vector<std::string_view> parts = split_at(text, ',');
    if (parts.size() == 3) {
        const std::optional<Spot> played = parse_point(parts[0], board_size);
        const std::optional<Spot> best = parse_point(parts[1], board_size);
        const std::optional<std::int64_t> score = parse_integer(parts[2]);
        if (played && best && score && *score >= -won && *score <= won) {
            return {*played, *best, static_cast<int>(*score)};
        }
    }
    throw Error(fmt::format("expected a turn such as h8,h9,-40, not \"{}\"", shortened(text, 40)));
}

Game read_game(std::string_view line, Rule rule) {
    const std::vector<std::string_view> words = split_at(line, ' ');
    Match match = replay(words.front(), Setup{board_size, rule});
    Game game{match.moves(), {}};
    for (std::size_t word = 1; word < words.size(); ++word) {
        const Turn turn = game.turns.emplace_back(read_turn(words[word]));
        if (match.refusal(turn.best) || match.play(turn.played)) {
            throw Error(fmt::format("turn {} cannot be played", words[word]));
        }
    }
    return game;
}

} // namespace

Match playable_opening(Rule rule, const Network& network, Random& random) {
    for (int lead = random.between(longest_lead / 4, longest_lead);; lead += longest_lead / 20) {
        Match match = scatter(rule, random);
        if (std::abs(search(match, {.nodes = opening_nodes}, {.network = &network}).score) < lead) {
            return match;
        }
    }
}

Game play_itself(Rule rule, const Network& network, std::int64_t nodes, std::uint64_t seed) {
    Random random(seed);
    Match match = playable_opening(rule, network, random);
    Game game{match.moves(), {}};
    Position position(match);
    Memory memory(nodes * table_slots_a_node);
    while (!match.result() && match.move_count() < longest_game) {
        const Choice choice = search(position, memory, {.nodes = nodes}, {.network = &network});
        Cell move = choice.move;
        if (std::abs(choice.score) < decided && random.chance(stray_percent)) {
            Manner manner = straying;
            manner.seed = random.next();
            manner.network = &network;
            move = search(match, {.nodes = opening_nodes}, manner).move;
        }
        game.turns.push_back({spot_of(move), spot_of(choice.move), choice.score});
        match.play(spot_of(move));
        position.play(move);
    }
    return game;
}

std::string write_games(const std::vector<Game>& games) {
    std::string text;
    for (const Game& game : games) {
        text += line_string(game.opening, board_size);
        for (const Turn& turn : game.turns) {
            text += fmt::format(" {},{},{}", point_name(turn.played, board_size),
                                point_name(turn.best, board_size), turn.score);
        }
        text += '\n';
    }
    return text;
}

std::vector<Game> read_games(std::string_view text, Rule rule) {
    std::vector<Game> games;
    for (const auto& [number, line] : entries_in(text)) {
        try {
            games.push_back(read_game(line, rule));
        } catch (const Error& error) {
            throw Error(fmt::format("line {}: {}", number, error.what()));
        }
    }
    return games;
}

} // namespace fourcade::gomoku::train
