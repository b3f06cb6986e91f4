// What the things in a run are called, what they do, and their sprites. The numbers in a text come from the
// tables, so a rebalance or a mod cannot make it untrue.
#pragma once

#include "games/slots/rules/run_commands.hpp"

namespace fourcade {
class Strings;
}

namespace fourcade::slots {

struct Wording {
    std::string name;
    std::string text;
    /// For a symbol, its small icon.
    std::string sprite;
};

/// A symbol's text leaves out what it pays on a line, and is empty if that is all it does.
Wording words_for(const Symbol& symbol, const Strings& strings);
Wording words_for(const Charm& charm, int growth, const Strings& strings);
Wording words_for_twist(const Trait& twist, const Strings& strings);
/// Its text lists how it differs from the plain game, a line each.
Wording words_for(const Tier& tier, const Strings& strings);

/// These two are empty for an empty id.
std::string family_name(const std::string& family, const Strings& strings);
std::string way_name(const std::string& way, const Strings& strings);
std::string line_name(const NamedLine& line, const Strings& strings);
std::string refusal_text(Refusal refusal, const Strings& strings);

/// In full up to 999,999, and then as 1.23M and so on, never rounded up. At most seven characters.
std::string short_number(Credits amount, const Strings& strings);

} // namespace fourcade::slots
