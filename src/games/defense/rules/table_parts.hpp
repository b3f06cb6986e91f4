// Reads the parts that the rule tables share. Each reader throws an Error that names the file, the place and
// the cause. Times are read as milliseconds and returned as ticks.
#pragma once

#include "games/defense/rules/ground.hpp"
#include "games/defense/rules/tables.hpp"

namespace fourcade::defense {

inline constexpr std::size_t max_kinds = 500;
inline constexpr int max_ticks = to_ticks(max_milliseconds);

int integer_or(const Field& parent, std::string_view key, int low, int high, int fallback);
bool flag_or(const Field& parent, std::string_view key, bool fallback);
/// At least one tick.
int duration(const Field& field);
int duration_or(const Field& parent, std::string_view key, int fallback);

/// The members of an object whose keys are names.
using Entries = std::vector<std::pair<std::string, Field>>;
Entries named_entries(const Field& field, std::size_t fewest, std::size_t most);
std::vector<std::string> keys_of(const Entries& entries);
/// Fails on any of these members that is there, since it would have no effect.
void refuse(const Field& parent, std::initializer_list<std::string_view> keys, std::string_view cause);

int max_strength(Status status);
Effect read_effect(const Field& field);
/// A shockwave without an area fills the range.
Shot read_shot(const Field& field, int range = 0);
/// In the form that read_shot takes.
Json write_shot(const Shot& shot);
/// From the members `range`, `reload` and `shot`.
Attack read_attack(const Field& field);
Attack read_melee(const Field& field);

/// Who has a power. Only a `tower`'s can leave out its range, and only an enemy's can summon or disable.
enum class Owner { tower, fighter, enemy };
Power read_power(const std::string& name, const Field& field, Owner owner, Names enemies = {});

} // namespace fourcade::defense
