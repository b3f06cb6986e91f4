// Parses a command line from a plain description of it. It hides CLI11, which is slow to compile.
#pragma once

#include "shell/game.hpp"

namespace fourcade {

struct Command {
    std::string name;
    std::string help;
    /// Named as a Subcommand's are. Also, "[GAME]" may be left out and "--mod=..." may be repeated, its
    /// values then coming joined by line breaks.
    std::vector<Subcommand::Parameter> parameters;
    /// Gets its own arguments and those of the commands above it, and returns the exit status. A command
    /// without one needs a subcommand.
    std::function<int(const Subcommand::Arguments&)> run;
    std::vector<Command> subcommands;
};

/// Prints the help itself, if that is what was asked for. Throws UsageError.
int parse_and_run(const Command& root, int count, char** arguments);

} // namespace fourcade
