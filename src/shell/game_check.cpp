#include "shell/game_check.hpp"

#include "content/problems.hpp"
#include "shell/stock.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

/// Empty if there is none.
std::string_view fault_in(const Game& game) {
    constexpr std::array<std::string_view, 3> tiers{"bronze", "silver", "gold"};
    if (game.id.empty() ||
        game.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        return "needs an `id` of small letters, digits and hyphens";
    }
    if (!game.open) {
        return "needs `open`, which makes its scene";
    }
    if (game.modes.empty()) {
        return "needs at least one of `modes`";
    }
    if (!std::ranges::equal(game.medals, tiers, {}, &Goal::id)) {
        return "needs `medals` with the ids bronze, silver and gold, in that order";
    }
    return game.bots.empty() == static_cast<bool>(game.simulate)
               ? "needs both `bots` and `simulate`, or neither"
               : "";
}

std::vector<std::string> keys_needed(const Strings& strings, const Game& game) {
    std::vector<std::string> keys{game.key("name"), game.key("tagline"), game.key("intro")};
    for (const std::string part : {"name", "text"}) {
        for (const Mode& mode : game.modes) {
            keys.push_back(mode_key(strings, game, mode, part));
        }
        for (const Goal& medal : game.medals) {
            keys.push_back(goal_key(strings, game, medal, part));
        }
        for (const Goal& achievement : game.achievements) {
            keys.push_back(goal_key(strings, game, achievement, part));
        }
        if (std::ranges::any_of(game.modes, &Mode::rated)) {
            keys.push_back(game.key("rating." + part));
        }
    }
    for (const std::string& topic : game.help_topics) {
        keys.push_back(game.key("help." + topic + ".heading"));
        keys.push_back(game.key("help." + topic + ".text"));
    }
    for (const ControlHint& hint : game.controls) {
        keys.push_back(game.key("controls." + hint.name));
    }
    for (const std::string& stat : game.stats) {
        keys.push_back(game.key("stats." + stat));
    }
    for (const TitleItem& item : game.title_items) {
        keys.push_back(game.key("title." + item.id));
    }
    if (game.can_be_hidden) {
        keys.push_back(game.key("hide-hint"));
    }
    return keys;
}

} // namespace

void check_catalogue(const std::vector<Game>& games) {
    for (const Game& game : games) {
        const bool is_twice = std::ranges::count(games, game.id, &Game::id) > 1;
        if (const std::string_view fault = is_twice ? "is listed twice" : fault_in(game); !fault.empty()) {
            throw Error(fmt::format("the catalogue's game \"{}\" {}", game.id, fault));
        }
    }
    if (std::ranges::all_of(games, &Game::can_be_hidden)) {
        throw Error("the catalogue needs a game that cannot be hidden");
    }
}

void report_missing_texts(const Context& context, const Game& game) {
    std::vector<std::string> keys = keys_needed(context.strings, game);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    std::string missing;
    for (const std::string& key : keys) {
        if (!context.strings.has(key)) {
            missing.append(missing.empty() ? "" : ", ").append(key);
        }
    }
    if (!missing.empty()) {
        context.problems.report(
            fmt::format("strings/en/{}.json: the game needs the texts {}", game.id, missing));
    }
}

} // namespace fourcade
