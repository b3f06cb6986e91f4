#include "app/arguments.hpp"

#include "app/log.hpp"
#include "content/problems.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "stage/viewport.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

Size size_from(const std::string& text) {
    constexpr int largest = 16384;
    const std::size_t cross = std::min(ascii_lower(text).find('x'), text.size());
    const std::int64_t width = parse_integer(text.substr(0, cross)).value_or(0);
    const std::int64_t height = parse_integer(text.substr(std::min(cross + 1, text.size()))).value_or(0);
    if (width < screen.w / 2 || height < screen.h / 2 || width > largest || height > largest) {
        throw UsageError(fmt::format("--size: expected WIDTHxHEIGHT from {}x{} to {}x{}, found \"{}\"",
                                     screen.w / 2, screen.h / 2, largest, largest, text));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

template <class Item>
std::vector<std::string> ids_of(const std::vector<Item>& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const Item& item : items) {
        ids.push_back(item.id);
    }
    return ids;
}

std::string unknown(std::string_view what, const std::string& value, const std::vector<std::string>& names) {
    return fmt::format("{} {}", what,
                       unknown_name(value, std::vector<std::string_view>(names.begin(), names.end())));
}

} // namespace

Parameters joined(std::initializer_list<Parameters> groups) {
    Parameters all;
    for (const Parameters& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Parameters common_parameters() {
    return {{"--data-dir=", "The folder for saves, settings and mods", "DIR"},
            {"--profile=", "Play as this player, who is added if new", "NAME"},
            {"--mod=...", "A mod's folder or zip; repeat it for more, and the last wins", "PATH"},
            {"--lang=", "The language's code, such as en or zh-Hans", "CODE"},
            {"--fullscreen", "Fill the screen"},
            {"--windowed", "Play in a window"},
            {"--size=", "The window's size, such as 1280x720", "WxH"},
            {"--mute", "Play without sound"},
            {"--script=", "Play a script file; - reads standard input", "FILE"},
            {"--version", "Print the version, and where assets, mods and saves are"}};
}

Options options_of(const Arguments& arguments) {
    Options options{.data_dir = text_of(arguments, "--data-dir=").value_or(""),
                    .profile = text_of(arguments, "--profile="),
                    .language = text_of(arguments, "--lang="),
                    .mute = arguments.contains("--mute"),
                    .script = text_of(arguments, "--script=").value_or("")};
    const std::string mods = text_of(arguments, "--mod=...").value_or("");
    for (std::size_t start = 0; start < mods.size(); start += options.mods.back().size() + 1) {
        options.mods.push_back(mods.substr(start, mods.find('\n', start) - start));
    }
    if (arguments.contains("--fullscreen") && arguments.contains("--windowed")) {
        throw UsageError("--fullscreen and --windowed cannot both be given");
    }
    if (const std::optional<std::string> size = text_of(arguments, "--size=")) {
        options.size = size_from(*size);
    }
    if (arguments.contains("--fullscreen") || arguments.contains("--windowed") || options.size) {
        options.fullscreen = arguments.contains("--fullscreen");
    }
    return options;
}

std::size_t choice_of(std::string_view what, const std::string& value,
                      const std::vector<std::string>& names) {
    const auto found = std::find(names.begin(), names.end(), value);
    if (found == names.end()) {
        throw UsageError(unknown(what, value, names));
    }
    return found - names.begin();
}

std::string alternatives(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
        if (!text.empty()) {
            text += &name == &names.back() ? " or " : ", ";
        }
        text += name;
    }
    return text;
}

Subcommand::Parameter game_parameter(const std::vector<Game>& games) {
    return {"GAME", alternatives(ids_of(games))};
}

Subcommand::Parameter mode_parameter(const std::vector<Game>& games) {
    std::string help = "One of the game's modes; by default its first";
    for (const Game& game : games) {
        help += fmt::format(". For {}: {}", game.id, alternatives(ids_of(game.modes)));
    }
    return {"--mode=", help, "MODE"};
}

const Game& game_called(const std::vector<Game>& games, const std::string& id) {
    return games[choice_of("the game", id, ids_of(games))];
}

const Mode& mode_of(const Arguments& arguments, const Game& game) {
    return game.modes[choice_of("the mode", text_of(arguments, "--mode=").value_or(game.modes.front().id),
                                ids_of(game.modes))];
}

std::string level_of(const Arguments& arguments, const Game& game, const Mode& mode) {
    const std::optional<std::string> level = text_of(arguments, "--level=");
    if (!level) {
        return {};
    }
    // The command itself tells of them, unless it stops here, perhaps because of one.
    Problems problems;
    const std::vector<std::string> ids = game.level_ids(options_of(arguments).assets(problems), mode);
    if (std::find(ids.begin(), ids.end(), *level) != ids.end()) {
        return *level;
    }
    if (game.takes_level_files && is_file(*level)) {
        // Its saved game must find it again from any working folder.
        return absolute_path(*level);
    }
    std::ranges::for_each(problems.take_new(), print_error);
    if (ids.empty()) {
        throw Error(fmt::format("--level: the mode \"{}\" of {} has no levels", mode.id, game.id));
    }
    throw Error(unknown(game.takes_level_files ? "--level: there is no such file, and the level"
                                               : "--level: the level",
                        *level, ids));
}

const std::string& bot_of(const Arguments& arguments, const Game& game) {
    if (game.bots.empty()) {
        throw UsageError(fmt::format("{} has no bots, so it cannot be simulated", game.id));
    }
    return game.bots[choice_of("the bot", text_of(arguments, "--bot=").value_or("planner"), game.bots)];
}

} // namespace fourcade
