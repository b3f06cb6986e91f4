// Reads the values that a subcommand was given, by their parameters' names. Each is nothing if it was left
// out.
#pragma once

#include "shell/game.hpp"

namespace fourcade {

std::optional<std::string> text_of(const Subcommand::Arguments& arguments, const std::string& name);
/// Throws UsageError unless it is a whole number from `low` to `high`.
std::optional<std::uint64_t> number_of(const Subcommand::Arguments& arguments, const std::string& name,
                                       std::uint64_t low, std::uint64_t high);

} // namespace fourcade
