// `fourcade gomoku show` and `convert`.
#pragma once

#include "games/gomoku/records/record.hpp"
#include "shell/game.hpp"

namespace fourcade::gomoku {

Subcommand show_command();
Subcommand convert_command();

/// For a command that reads a record: the argument `name`, `--rule` and `--game`, and then its `own`.
std::vector<Subcommand::Parameter> record_parameters(const std::string& name = "RECORD",
                                                     Subcommand::Parameter own = {"--json",
                                                                                  "Print one JSON value"});
/// The record that the argument `parameter` names or spells out.
Record record_argument(const Subcommand::Arguments& arguments, const std::string& parameter);

} // namespace fourcade::gomoku
