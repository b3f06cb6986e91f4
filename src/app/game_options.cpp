#include "app/game_options.hpp"

#include "content/problems.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

std::string parameter_name(const ChoiceOption& option) {
    return fmt::format("--{}{}", option.name, option.is_switch() ? "" : "=");
}

std::string help_for(const Game& game, const ChoiceOption& option) {
    const std::string mode = option.modes.size() == 1 ? fmt::format("'s {} mode", option.modes.front()) : "";
    return fmt::format("For {}{}: {}", game.id, mode,
                       option.help.empty() ? alternatives(option.values) : option.help);
}

Parameters parameters_of(const std::vector<Game>& games, bool only_simulated) {
    Parameters all;
    for (const Game& game : games) {
        for (const ChoiceOption& option : game.options) {
            if (only_simulated && !option.simulated) {
                continue;
            }
            const auto shared = std::ranges::find(all, parameter_name(option), &Subcommand::Parameter::name);
            if (shared == all.end()) {
                all.push_back({parameter_name(option), help_for(game, option)});
            } else {
                shared->help.append(". ").append(help_for(game, option));
            }
        }
    }
    return all;
}

std::string value_of(const Arguments& arguments, const ChoiceOption& option) {
    if (option.is_switch()) {
        return "yes";
    }
    Problems told_later;
    const std::vector<std::string> values =
        option.read_values ? option.read_values(options_of(arguments).assets(told_later)) : option.values;
    return values[choice_of("the " + option.name, arguments.at(parameter_name(option)), values)];
}

} // namespace

Parameters play_option_parameters(const std::vector<Game>& games) {
    return parameters_of(games, false);
}

Parameters simulated_option_parameters(const std::vector<Game>& games) {
    return parameters_of(games, true);
}

std::map<std::string, std::string> game_options_of(const Arguments& arguments, const std::vector<Game>& games,
                                                   const Game& game, const Mode& mode) {
    std::map<std::string, std::string> chosen;
    for (const Subcommand::Parameter& parameter : play_option_parameters(games)) {
        if (!arguments.contains(parameter.name)) {
            continue;
        }
        const std::string flag = parameter.name.substr(0, parameter.name.find('='));
        const auto option = std::ranges::find(game.options, parameter.name, parameter_name);
        if (option == game.options.end()) {
            throw UsageError(fmt::format("{}: {} has no such option", flag, game.id));
        }
        if (!option->modes.empty() && std::ranges::count(option->modes, mode.id) == 0) {
            throw UsageError(fmt::format("{}: the mode \"{}\" has no such option; try --mode {}", flag,
                                         mode.id, option->modes.front()));
        }
        chosen[option->name] = value_of(arguments, *option);
    }
    return chosen;
}

} // namespace fourcade
