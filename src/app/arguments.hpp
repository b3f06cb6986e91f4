// Reads the values that the parser found. Whatever makes no sense throws UsageError.
#pragma once

#include "app/options.hpp"
#include "shell/subcommand_arguments.hpp"

namespace fourcade {

using Arguments = Subcommand::Arguments;
using Parameters = std::vector<Subcommand::Parameter>;

Parameters joined(std::initializer_list<Parameters> groups);
/// The parameters that options_of reads.
Parameters common_parameters();
Options options_of(const Arguments& arguments);

/// The index of `value` among `names`. `what` is for the message: "the game".
std::size_t choice_of(std::string_view what, const std::string& value, const std::vector<std::string>& names);
/// For a parameter's help: "easy, normal or hard".
std::string alternatives(const std::vector<std::string>& names);

Subcommand::Parameter game_parameter(const std::vector<Game>& games);
Subcommand::Parameter mode_parameter(const std::vector<Game>& games);
const Game& game_called(const std::vector<Game>& games, const std::string& id);
/// From --mode, or the game's first.
const Mode& mode_of(const Arguments& arguments, const Game& game);
/// From --level, or empty. Throws Error for one that is neither an id nor a file that the game takes.
std::string level_of(const Arguments& arguments, const Game& game, const Mode& mode);
/// From --bot, or the planner.
const std::string& bot_of(const Arguments& arguments, const Game& game);

} // namespace fourcade
