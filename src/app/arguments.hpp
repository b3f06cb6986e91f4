// Reads the values that the parser found. Whatever makes no sense throws UsageError.
#pragma once

#include "app/options.hpp"
#include "shell/game.hpp"

namespace fourcade {

using Arguments = Subcommand::Arguments;
using Parameters = std::vector<Subcommand::Parameter>;

Parameters joined(std::initializer_list<Parameters> groups);
/// The parameters that options_of reads.
Parameters common_parameters();
/// The games' own options, for game_options_of.
Parameters battle_parameters();
Parameters board_parameters();
Options options_of(const Arguments& arguments);

std::optional<std::string> text_of(const Arguments& arguments, const std::string& name);
std::optional<std::uint64_t> number_of(const Arguments& arguments, const std::string& name, std::uint64_t low,
                                       std::uint64_t high);
/// The index of `value` among `names`. `what` is for the message: "the game".
std::size_t choice_of(std::string_view what, const std::string& value, const std::vector<std::string>& names);

const Game& game_called(const std::vector<Game>& games, const std::string& id);
/// From --mode, or the game's first.
const Mode& mode_of(const Arguments& arguments, const Game& game);
/// From --level, or empty. Throws Error for one that is neither an id nor a file that the game takes.
std::string level_of(const Arguments& arguments, const Game& game, const Mode& mode);
/// From the games' own options, each of which the mode must take if it is given.
std::map<std::string, std::string> game_options_of(const Arguments& arguments, const Game& game,
                                                   const Mode& mode);

} // namespace fourcade
