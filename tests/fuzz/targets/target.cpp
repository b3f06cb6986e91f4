#include "fuzz/targets/target.hpp"

#include "content/asset_source.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace fourcade::fuzz {
namespace {

class MemorySource final : public AssetSource {
public:
    explicit MemorySource(std::map<std::string, std::string> files)
        : AssetSource("mod"), files_(std::move(files)) {}

    std::string name(const std::string& path) const override { return path; }
    bool has(const std::string& path) const override { return files_.contains(path); }
    std::uint64_t stamp(const std::string& path) const override { return has(path) ? 1 : 0; }

    std::string read(const std::string& path) const override {
        if (!has(path)) {
            throw Error(path + ": there is no such file");
        }
        return files_.at(path);
    }

    std::vector<std::string> paths_under(const std::string& folder) const override {
        std::vector<std::string> paths;
        for (const auto& [path, bytes] : files_) {
            if (folder.empty() || path.starts_with(folder + "/")) {
                paths.push_back(path);
            }
        }
        return paths;
    }

private:
    std::map<std::string, std::string> files_;
};

struct Tokens {
    std::vector<std::string_view> numbers;
    std::vector<std::string_view> words;
};

Tokens tokens_in(std::string_view text) {
    constexpr std::string_view digits = "-.0123456789";
    Tokens tokens;
    for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of(digits, at);
        tokens.numbers.push_back(text.substr(at, end - at));
        at = text.find_first_of(digits, end);
    }
    for (std::size_t open = text.find('"'); open != std::string_view::npos;) {
        const std::size_t close = std::min(text.find('"', open + 1), text.size());
        tokens.words.push_back(text.substr(open + 1, close - open - 1));
        open = text.find('"', close + 1);
    }
    return tokens;
}

} // namespace

std::vector<Target> all_targets() {
    return {sheets(), images(), maps(), tables(), saves(), records(), zips()};
}

bool accepts(const Target& target, std::string_view input) {
    try {
        target.read(input);
    } catch (const Error&) {
        return false;
    }
    return true;
}

void expect(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

std::pair<std::string_view, std::string_view> split_label(std::string_view input) {
    const std::string_view label = input.substr(0, input.find('\n'));
    return {label, input.substr(std::min(label.size() + 1, input.size()))};
}

std::shared_ptr<const AssetSource> mod_of(std::string_view first, std::string_view input) {
    std::size_t feed = input.find('\f');
    std::map<std::string, std::string> files;
    files.emplace(first, input.substr(0, feed));
    while (feed != std::string_view::npos) {
        const std::size_t start = feed + 1;
        feed = input.find('\f', start);
        const auto [path, bytes] = split_label(input.substr(start, feed - start));
        files.emplace(ascii_lower(path), bytes);
    }
    return std::make_shared<MemorySource>(std::move(files));
}

Image test_card(Size size) {
    Image card(size);
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            card.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0, 255};
        }
    }
    return card;
}

std::string with_other_token(std::string text, Random& random) {
    constexpr std::array<std::string_view, 18> edges{
        "0",      "1",       "-1",       "2",          "0.5",         "100",
        "255",    "999",     "1000",     "10000",      "16384",       "-16384",
        "100000", "1000000", "-1000000", "2147483647", "-2147483648", "9007199254740992"};
    const auto [numbers, words] = tokens_in(text);
    const bool word = numbers.empty() || (!words.empty() && random.below(4) == 0);
    const std::vector<std::string_view>& tokens = word ? words : numbers;
    if (tokens.empty()) {
        return text;
    }
    const std::string_view old = random.pick(tokens);
    const std::string other(word || random.below(4) == 0 ? random.pick(tokens) : random.pick(edges));
    return text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), other);
}

} // namespace fourcade::fuzz
