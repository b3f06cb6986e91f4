#include "content/table_words.hpp"

#include "content/problems.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

bool is_table(std::string_view path) {
    constexpr std::array endings{".json", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"};
    return std::ranges::any_of(endings, [path](const char* ending) { return path.ends_with(ending); });
}

void add_words(std::string_view text, TableWords& words) {
    constexpr std::string_view separators = "\"'/\\<>\n";
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(separators));
        words.insert(ascii_lower(word.substr(0, word.rfind('.'))));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
}

} // namespace

TableWords words_in_tables(const AssetStack& layer) {
    TableWords words;
    Problems told_by_their_readers;
    for (const char* const folder : {"rules", "levels"}) {
        for (const std::string& path : layer.list_deep(folder)) {
            if (is_table(path)) {
                told_by_their_readers.attempt([&] { add_words(decode_text(layer.read(path)), words); });
            }
        }
    }
    return words;
}

TableWords words_in_mods(const AssetStack& assets) {
    TableWords words;
    const std::vector<AssetStack> layers = assets.layers();
    for (const AssetStack& layer : std::span(layers).subspan(1)) {
        words.merge(words_in_tables(layer));
        for (const auto& [folder, ending] :
             {std::pair{"levels/fruit", ".json"}, {"levels/defense", ".tmx"}, {"levels/defense", ".tmj"}}) {
            for (const std::string& path : layer.list(folder, ending)) {
                add_words(path.substr(path.rfind('/') + 1), words);
            }
        }
    }
    return words;
}

} // namespace fourcade
