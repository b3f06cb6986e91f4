#include "shell/subcommand_arguments.hpp"

#include "core/text.hpp"
#include "core/usage_error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace fourcade {

std::optional<std::string> text_of(const Subcommand::Arguments& arguments, const std::string& name) {
    const auto found = arguments.find(name);
    return found == arguments.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> number_of(const Subcommand::Arguments& arguments, const std::string& name,
                                       std::uint64_t low, std::uint64_t high) {
    const std::optional<std::string> text = text_of(arguments, name);
    if (!text) {
        return std::nullopt;
    }
    std::uint64_t value = 0;
    const auto [end, fault] = std::from_chars(text->data(), text->data() + text->size(), value);
    if (fault != std::errc{} || end != text->data() + text->size() || value < low || value > high) {
        throw UsageError(fmt::format("{}: expected a whole number from {} to {}, found \"{}\"",
                                     name.substr(0, name.find('=')), low, high, *text));
    }
    return value;
}

std::optional<std::size_t> place_of(const Subcommand::Arguments& arguments, const std::string& name,
                                    std::span<const std::string_view> names) {
    const std::optional<std::string> text = text_of(arguments, name);
    if (!text) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, *text);
    if (found == names.end()) {
        throw UsageError(fmt::format("{}: {}", name.substr(0, name.find('=')), unknown_name(*text, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace fourcade
