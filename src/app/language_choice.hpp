// From the language that a setting or a flag names to the one that is used.
#pragma once

#include <string>

namespace fourcade {

class AssetStack;
class TextMetrics;

struct LanguageChoice {
    enum class Fault {
        none,
        /// No such language is installed, so the system's is used.
        unknown,
        /// No font has its characters, so English is used.
        no_font,
    };

    std::string code;
    Fault fault = Fault::none;
    /// What the fault is about.
    std::string wanted;

    bool operator==(const LanguageChoice&) const = default;
};

/// `setting` is "auto", a language's code or a locale.
LanguageChoice choose_language(const std::string& setting, const AssetStack& assets, TextMetrics& fonts);
/// Throws UsageError, with the list of languages, unless `flag` names one of them or is "auto".
void check_language_flag(const std::string& flag, const AssetStack& assets);

} // namespace fourcade
