#include "app/command_line.hpp"

#include "app/arguments.hpp"
#include "app/bench.hpp"
#include "app/catalogue.hpp"
#include "app/game_options.hpp"
#include "app/game_tools.hpp"
#include "app/log.hpp"
#include "app/map_commands.hpp"
#include "app/mod_commands.hpp"
#include "app/parser.hpp"
#include "app/play.hpp"
#include "app/scores_report.hpp"
#include "app/sheet_commands.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

using Games = std::vector<Game>;

const Subcommand::Parameter level_parameter{"--level=", "A level's id or, for defense, a map file", "LEVEL"};
const Subcommand::Parameter json_parameter{"--json", "Print one JSON value"};

std::string version_text(const Options& options) {
    return fmt::format("Fourcade {}\nassets: {}\nmods:   {}\nsaves:  {}\n", FOURCADE_VERSION,
                       built_in_assets_folder(), options.mods_folder(), options.data_folder());
}

Command play_command(const Games& games) {
    return {"play", "Go straight into a game, resuming it if it was saved",
            joined({{game_parameter(games), mode_parameter(games), level_parameter},
                    play_option_parameters(games),
                    {{"--seed=", "The seed of a new game", "N"},
                     {"--new", "Start afresh, replacing the saved game"}}}),
            [&games](const Arguments& arguments) {
                const Game& game = game_called(games, arguments.at("GAME"));
                const Mode& mode = mode_of(arguments, game);
                return play(options_of(arguments), games,
                            {&game,
                             &mode,
                             {level_of(arguments, game, mode), game_options_of(arguments, games, game, mode)},
                             number_of(arguments, "--seed=", 0, UINT64_MAX),
                             arguments.contains("--new")});
            }};
}

Command levels_command(const Games& games) {
    return {"levels",
            "List a game's levels in playing order",
            {game_parameter(games), json_parameter},
            [&games](const Arguments& arguments) {
                const Game& game = game_called(games, arguments.at("GAME"));
                return print(list_levels(options_of(arguments).assets(), game, arguments.contains("--json")));
            }};
}

Command simulate_command(const Games& games) {
    return {"simulate", "Let a bot play, without a window",
            joined({{game_parameter(games), mode_parameter(games), level_parameter},
                    simulated_option_parameters(games),
                    {{"--bot=", "random, greedy, planner (the default) or, for defense, only-FAMILY", "BOT"},
                     {"--games=", "How many to play; by default 1", "N"},
                     {"--seed=", "The first game's seed; by default 1", "N"},
                     json_parameter}}),
            [&games](const Arguments& arguments) {
                const Game& game = game_called(games, arguments.at("GAME"));
                const Mode& mode = mode_of(arguments, game);
                const AssetStack assets = options_of(arguments).assets();
                const std::string level = level_of(arguments, game, mode);
                const Trial trial{mode.id, level.empty() ? game.first_level(assets, mode) : level,
                                  bot_of(arguments, game),
                                  number_of(arguments, "--seed=", 0, UINT64_MAX).value_or(1),
                                  game_options_of(arguments, games, game, mode)};
                const auto count =
                    static_cast<int>(number_of(arguments, "--games=", 1, 10'000'000).value_or(1));
                return print(simulate(assets, game, trial, count, arguments.contains("--json")));
            }};
}

Command scores_command(const Games& games) {
    return {
        "scores",
        "Print the rankings",
        {{"[GAME]", game_parameter(games).help}, json_parameter, {"--csv", "Print comma-separated values"}},
        [&games](const Arguments& arguments) {
            const bool json = arguments.contains("--json");
            const bool csv = arguments.contains("--csv");
            if (json && csv) {
                throw UsageError("--json and --csv cannot be used together");
            }
            const std::optional<std::string> game = text_of(arguments, "[GAME]");
            const auto report = json ? scores_as_json : (csv ? scores_as_csv : scores_as_table);
            return print(report(
                read_archive(options_of(arguments).data_folder(), game ? game_called(games, *game).id : "")));
        }};
}

Command bench_command(const Games& games) {
    return {"bench",
            "Measure costs on this machine",
            {{"[NAME]", "Only this benchmark"}, json_parameter},
            [&games](const Arguments& arguments) {
                const std::optional<std::string> only = text_of(arguments, "[NAME]");
                if (only) {
                    choice_of("the benchmark", *only, benchmark_names());
                }
                return print(bench(options_of(arguments).assets(), games, only.value_or(""),
                                   arguments.contains("--json")));
            }};
}

Command tools_of(const Game& game) {
    Command group{.name = game.id, .help = "That game's tools"};
    for (const Subcommand& tool : game.subcommands) {
        group.help += (group.subcommands.empty() ? ": " : ", ") + tool.name;
        group.subcommands.push_back(
            {tool.name, tool.help, tool.parameters, [&tool](const Arguments& arguments) {
                 return print(tool.run(options_of(arguments).assets(), arguments));
             }});
    }
    return group;
}

/// --version is answered whatever the subcommand.
void put_version_first(Command& command) {
    if (command.run) {
        command.run = [run = std::move(command.run)](const Arguments& arguments) {
            return arguments.contains("--version") ? print(version_text(options_of(arguments)))
                                                   : run(arguments);
        };
    }
    for (Command& subcommand : command.subcommands) {
        put_version_first(subcommand);
    }
}

Command root_command(const Games& games) {
    Command root{"fourcade",
                 "Fourcade, a retro arcade of four games. With no subcommand it opens the hall.",
                 common_parameters(),
                 [&games](const Arguments& arguments) { return play(options_of(arguments), games, {}); },
                 {play_command(games), levels_command(games), simulate_command(games), scores_command(games),
                  bench_command(games), sheet_commands(), mod_commands(), map_commands()}};
    for (const Game& game : games) {
        if (!game.subcommands.empty()) {
            root.subcommands.push_back(tools_of(game));
        }
    }
    put_version_first(root);
    return root;
}

} // namespace

int run_command_line(int count, char** arguments) {
    try {
        const Games games = catalogue();
        return parse_and_run(root_command(games), count, arguments);
    } catch (const UsageError& error) {
        print_error(fmt::format("{}\nTry fourcade --help.", error.what()));
        return 2;
    } catch (const std::exception& error) {
        print_error(error.what());
        return 1;
    }
}

} // namespace fourcade
