#include "platform/locales.hpp"

#include "core/split.hpp"

#include <SDL_locale.h>

namespace fourcade {

std::vector<std::string> preferred_locales() {
    std::vector<std::string> locales;
    const auto add = [&locales](const char* variable) {
        const char* const list = SDL_getenv(variable);
        const std::vector<std::string_view> listed = split_at(list != nullptr ? list : "", ':');
        locales.insert(locales.end(), listed.begin(), listed.end());
        return !listed.empty();
    };
    // In gettext's order. SDL puts LANG first, and does not know that the other two overrule it.
    add("LANGUAGE");
    if (add("LC_ALL") || add("LC_MESSAGES")) {
        return locales;
    }
    SDL_Locale* const system = SDL_GetPreferredLocales();
    for (const SDL_Locale* locale = system; locale != nullptr && locale->language != nullptr; ++locale) {
        locales.emplace_back(locale->language);
        if (locale->country != nullptr) {
            locales.back().append("_").append(locale->country);
        }
    }
    SDL_free(system);
    return locales;
}

} // namespace fourcade
