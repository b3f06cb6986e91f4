// Which languages there are, and which of them a player wants. A language is strings/CODE.json or
// strings/CODE/ in any layer of the assets; CODE is a tag such as "de", "pt-BR" or "zh-Hans".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

class AssetStack;

/// It has every text, and stands in for what another language lacks.
inline constexpr std::string_view base_language = "en";

struct Language {
    std::string code;
    std::string name;
};

/// English, then the rest in alphabetical order. It reads no file.
std::vector<std::string> language_codes(const AssetStack& assets);
/// In its own words, from its text `language.name`; or else its code.
std::string language_name(const AssetStack& assets, const std::string& code);
/// In the order of their codes. It reads each language's files, so keep the result.
std::vector<Language> languages(const AssetStack& assets);
/// The paths of a language's files.
std::vector<std::string> language_files(const AssetStack& assets, std::string_view code);

/// The one of `codes` that best serves the locales, which are listed from the most wanted and may be written
/// as tags or as in POSIX: "zh-Hans", "zh_SG.UTF-8". A language in another script than the one asked for is
/// the last resort.
std::optional<std::string> match_language(std::span<const std::string> codes,
                                          std::span<const std::string> locales);

/// The code that a listed path is the texts of; empty if it is of none, as strings/english.json is.
std::string language_of_file(std::string_view path);

} // namespace fourcade
