#pragma once

namespace fourcade {

/// Does what the arguments, in UTF-8, ask (see docs/commands.md). Returns the exit status.
int run_command_line(int count, char** arguments);

} // namespace fourcade
