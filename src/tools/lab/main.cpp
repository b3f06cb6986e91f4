// gomoku-lab: plays engines and opponents against one another, trains the networks and makes the puzzles.

#include "content/asset_stack.hpp"
#include "core/files.hpp"
#include "core/usage_error.hpp"
#include "tools/lab/ladder.hpp"
#include "tools/lab/puzzle_maker.hpp"
#include "tools/match/command.hpp"
#include "tools/train/curriculum.hpp"

#include <CLI/CLI.hpp>

#include <cmath>
#include <cstdio>

namespace fourcade::gomoku::lab {
namespace {

constexpr int most_games = 1'000'000;
constexpr int most_jobs = 256;
constexpr int longest_turn = 3'600'000;
constexpr int smallest_level_board = 9;

/// Filled in by the parser, before a subcommand's callback reads them.
struct Options {
    match::MatchOptions match{.entrants = {{{.turn_ms = 100}, {}}}};
    train::Curriculum curriculum;
    std::string assets;
    std::array<std::string, 2> ids;
    int count = 200;

    Rule& rule() { return match.openings.setup.rule; }
    Opponents opponents() const { return engine::load_opponents(AssetStack({assets})); }
};

void add_rule(CLI::App& command, Options& options) {
    const auto choose = [&options](const std::string& name) {
        options.rule() =
            static_cast<Rule>(std::find(rule_names.begin(), rule_names.end(), name) - rule_names.begin());
    };
    command.add_option_function<std::string>("--rule", choose, "Freestyle if not given")
        ->check(CLI::IsMember(std::vector<std::string>(rule_names.begin(), rule_names.end())));
}

void add_opening_options(CLI::App& command, Options& options) {
    add_rule(command, options);
    command.add_option("--size", options.match.openings.setup.size, "Of the board")
        ->check(CLI::Range(smallest_level_board, engine::largest_board));
    command.add_option("--seed", options.match.openings.seed, "Of the openings")
        ->check(CLI::Range(0, INT32_MAX));
}

void add_match(CLI::App& lab, Options& options) {
    CLI::App& command = *lab.add_subcommand("match", "Play two Gomocup engines against each other");
    match::MatchOptions& given = options.match;
    auto& [engine, rival] = given.entrants;
    command.add_option("ENGINE", engine.path, "The program whose score is given")->required();
    command.add_option("RIVAL", rival.path, "The other program")->required();
    command.add_option("--games", given.games, "The most to play, rounded up to pairs")
        ->check(CLI::Range(1, most_games));
    command.add_option("--ms", engine.turn_ms, "What both are told a move may take")
        ->check(CLI::Range(1, longest_turn));
    command.add_option("--rival-ms", rival.turn_ms, "What the rival is told instead")
        ->check(CLI::Range(1, longest_turn))
        ->default_str("");
    command
        .add_option("--info", engine.settings,
                    "A setting for the engine, such as \"thread_num 2\"; repeatable")
        ->allow_extra_args(false)
        ->default_str("");
    command.add_option("--rival-info", rival.settings, "The same for the rival")
        ->allow_extra_args(false)
        ->default_str("");
    add_opening_options(command, options);
    command.add_option("--openings", given.openings_file, "A file of move strings to start from instead");
    command
        .add_option("--sprt", given.test,
                    "Stop once it is clear which of two gaps in Elo is nearer the truth")
        ->expected(2)
        ->check(CLI::Range(-1000.0, 1000.0))
        ->default_str("");
    command.add_option("--jobs", given.jobs, "Games played at once")->check(CLI::Range(1, most_jobs));
    command.add_option("--record", given.record_file, "An SGF file to add the games to");
    command.add_flag("--json", given.json, "Print the result as JSON");
    command.callback([&given] {
        int& rivals_turn = given.entrants[1].turn_ms;
        rivals_turn = rivals_turn > 0 ? rivals_turn : given.entrants[0].turn_ms;
        match::run_match(given);
    });
}

void add_openings(CLI::App& lab, Options& options) {
    CLI::App& command = *lab.add_subcommand("openings", "Print the level openings that a match would use");
    command.add_option("--count", options.count, "How many")->check(CLI::Range(1, most_games));
    add_opening_options(command, options);
    command.callback([&options] { match::list_openings(options.match.openings, options.count); });
}

void add_train(CLI::App& lab, train::Curriculum& curriculum) {
    CLI::App& command = *lab.add_subcommand("train", "Learn the three rules' networks by self-play");
    command
        .add_option("FOLDER", curriculum.folder,
                    "For the games and networks; a stopped run goes on from there")
        ->required();
    command.add_option("--share", curriculum.share, "Of the full number of games")
        ->check(CLI::Range(0.0001, 10.0));
    command.add_option("--jobs", curriculum.jobs, "Games played at once")->check(CLI::Range(1, most_jobs));
    command.callback([&curriculum] {
        if (std::isnan(curriculum.share)) {
            throw UsageError("--share must be a number");
        }
        train::train_networks(curriculum);
    });
}

CLI::App& add_reader_of_assets(CLI::App& lab, Options& options, const std::string& name,
                               const std::string& help) {
    CLI::App& command = *lab.add_subcommand(name, help);
    command.add_option("ASSETS", options.assets, "The assets folder")->required();
    return command;
}

void add_opponents(CLI::App& lab, Options& options) {
    CLI::App& ladder =
        add_reader_of_assets(lab, options, "ladder", "Play each opponent against the one below");
    ladder.callback([&options] { climb_ladder(options.opponents(), options.rule(), options.count); });
    CLI::App& pair = add_reader_of_assets(lab, options, "duel", "Play one opponent against another");
    pair.add_option("ID", options.ids[0], "The one whose score is given")->required();
    pair.add_option("RIVAL", options.ids[1], "The other")->required();
    pair.callback([&options] { duel(options.opponents(), options.ids, options.rule(), options.count); });
    for (CLI::App* const command : {&ladder, &pair}) {
        command->add_option("--games", options.count, "In a match, rounded up to pairs")
            ->check(CLI::Range(1, most_games));
        add_rule(*command, options);
    }
    add_reader_of_assets(lab, options, "puzzles", "Replace the puzzles with a new set").callback([&options] {
        write_file(options.assets + "/rules/gomoku/puzzles.json",
                   engine::write_puzzles(make_puzzles(options.opponents())).pretty());
    });
}

int run(int count, char** arguments) {
    CLI::App lab("Measures and trains Fourcade's Gomoku engine", "gomoku-lab");
    lab.allow_windows_style_options(false);
    lab.require_subcommand(1);
    lab.option_defaults()->always_capture_default();
    Options options;
    add_match(lab, options);
    add_openings(lab, options);
    add_train(lab, options.curriculum);
    add_opponents(lab, options);
    try {
        lab.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return lab.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return 0;
}

} // namespace
} // namespace fourcade::gomoku::lab

int main(int count, char** arguments) {
    try {
        return fourcade::gomoku::lab::run(count, arguments);
    } catch (const fourcade::UsageError& error) {
        std::fprintf(stderr, "gomoku-lab: %s\nTry gomoku-lab --help.\n", error.what());
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "gomoku-lab: %s\n", error.what());
        return 1;
    }
}
