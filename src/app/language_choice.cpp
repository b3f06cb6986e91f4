#include "app/language_choice.hpp"

#include "content/languages.hpp"
#include "core/text.hpp"
#include "core/usage_error.hpp"
#include "platform/locales.hpp"
#include "stage/text.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

constexpr std::string_view automatic = "auto";

bool is_unknown(const std::string& setting, const std::vector<std::string>& codes) {
    return setting != automatic && !match_language(codes, {&setting, 1});
}

} // namespace

LanguageChoice choose_language(const std::string& setting, const AssetStack& assets, TextMetrics& fonts) {
    const std::vector<std::string> codes = language_codes(assets);
    const bool unknown = is_unknown(setting, codes);
    const std::vector<std::string> locales =
        unknown || setting == automatic ? preferred_locales() : std::vector{setting};
    const std::string code = match_language(codes, locales).value_or(std::string(base_language));
    if (code != base_language && !fonts.can_show(language_name(assets, code))) {
        return {std::string(base_language), LanguageChoice::Fault::no_font, code};
    }
    return unknown ? LanguageChoice{code, LanguageChoice::Fault::unknown, setting} : LanguageChoice{code};
}

void check_language_flag(const std::string& flag, const AssetStack& assets) {
    const std::vector<std::string> codes = language_codes(assets);
    if (!is_unknown(flag, codes)) {
        return;
    }
    std::string known(automatic);
    for (const std::string& code : codes) {
        known.append(", ").append(code);
    }
    throw UsageError(
        fmt::format("--lang: there is no language \"{}\"; the choices are {}", shortened(flag, 40), known));
}

} // namespace fourcade
