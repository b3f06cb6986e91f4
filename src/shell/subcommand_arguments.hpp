// Reads the values that a subcommand was given, by their parameters' names. Each is nothing if it was left
// out.
#pragma once

#include "shell/game.hpp"

#include <span>

namespace fourcade {

std::optional<std::string> text_of(const Subcommand::Arguments& arguments, const std::string& name);
/// Throws UsageError unless it is a whole number from `low` to `high`.
std::optional<std::uint64_t> number_of(const Subcommand::Arguments& arguments, const std::string& name,
                                       std::uint64_t low, std::uint64_t high);
/// The value's place among `names`. Throws UsageError unless it is one of them.
std::optional<std::size_t> place_of(const Subcommand::Arguments& arguments, const std::string& name,
                                    std::span<const std::string_view> names);

/// The same as an enum, whose values have those `names`.
template <class Choice>
std::optional<Choice> enum_of(const Subcommand::Arguments& arguments, const std::string& name,
                              std::span<const std::string_view> names) {
    const std::optional<std::size_t> place = place_of(arguments, name, names);
    return place ? std::optional(static_cast<Choice>(*place)) : std::nullopt;
}

} // namespace fourcade
