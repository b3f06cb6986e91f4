// What a player chooses before a game and at the board, and its keeping for each profile. A choice that is
// absent or unknown is its first value.
#pragma once

#include "games/gomoku/rules/contest.hpp"

#include <map>
#include <span>
#include <string>

namespace fourcade {
class Store;
}

namespace fourcade::gomoku {

using Options = std::map<std::string, std::string>;

/// Its texts are gomoku.options.NAME.name, and gomoku.options.NAME.VALUE.{name,text}.
struct Option {
    std::string_view name;
    std::span<const std::string_view> values;

    int index_in(const Options& options) const;
    std::string_view value_in(const Options& options) const { return values[index_in(options)]; }
};

namespace option {

inline constexpr std::array<std::string_view, 3> colour_values{"black", "white", "lot"};
inline constexpr std::array<std::string_view, 3> board_values{"15", "19", "20"};
inline constexpr std::array<std::string_view, 2> opening_values{"free", "swap2"};
inline constexpr std::array<std::string_view, 4> clock_values{"none", "blitz", "rapid", "long"};
inline constexpr std::array<std::string_view, 2> stakes_values{"rated", "unrated"};
inline constexpr std::array<std::string_view, 2> switch_values{"off", "on"};

inline constexpr Option colour{"colour", colour_values};
inline constexpr Option rule{"rule", rule_names};
inline constexpr Option board{"board", board_values};
inline constexpr Option opening{"opening", opening_values};
inline constexpr Option clock{"clock", clock_values};
inline constexpr Option stakes{"stakes", stakes_values};
inline constexpr std::array terms{colour, rule, board, opening, clock, stakes};

inline constexpr Option confirm{"confirm", switch_values};
inline constexpr Option numbers{"numbers", switch_values};
inline constexpr Option warnings{"warnings", switch_values};

/// These hold an opponent's id, a profile's id and a saved match.
inline constexpr const char* opponent = "opponent";
inline constexpr const char* guest = "guest";
inline constexpr const char* position = "position";

} // namespace option

/// Empty if it is absent.
std::string text_in(const Options& options, const char* name);
Setup setup_in(const Options& options);
Terms terms_in(const Options& options);

/// A group is a mode's id, or `aids_group`.
inline constexpr std::string_view aids_group = "aids";
Options recall_options(const Store& store, std::string_view group);
void remember_options(Store& store, std::string_view group, const Options& options);

} // namespace fourcade::gomoku
