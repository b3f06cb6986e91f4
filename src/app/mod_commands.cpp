#include "app/mod_commands.hpp"

#include "app/arguments.hpp"
#include "app/log.hpp"
#include "app/mod_check.hpp"
#include "app/starter_mod.hpp"
#include "content/problems.hpp"
#include "platform/system.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

int make_mod(const Arguments& arguments) {
    const std::string& folder = arguments.at("DIR");
    if (folder.empty()) {
        throw UsageError("DIR: expected a folder, found nothing");
    }
    const int pictures =
        write_starter_mod(AssetStack({built_in_assets_folder()}), folder, [](int /*percent*/) {});
    return print(
        fmt::format("{}: a mod of {} pictures. Its README.txt says what to do next.\n", folder, pictures));
}

int trim(const Arguments& arguments) {
    const std::string& folder = arguments.at("DIR");
    const int pictures =
        trim_starter_mod(AssetStack({built_in_assets_folder()}), folder, [](int /*percent*/) {});
    return print(fmt::format("{}: unchanged pictures deleted: {}\n", folder, pictures));
}

int check(const Arguments& arguments) {
    const std::string& path = arguments.at("PATH");
    // The player's own mods have no say in it, but --mod may name those that this one builds on.
    const ModLibrary library(built_in_assets_folder(), "", options_of(arguments).mods);
    Problems unopened;
    const AssetStack beneath = library.stack(unopened);
    std::vector<std::string> problems = unopened.take_new();
    for (const auto& found : {check_mod(beneath, path), check_fonts(library.built_in(), path)}) {
        problems.insert(problems.end(), found.begin(), found.end());
    }
    if (arguments.contains("--json")) {
        print(Json::object({{"mod", path}, {"problems", Json::array_of(problems)}}).dump() + "\n");
    } else if (problems.empty()) {
        print(path + ": no problems\n");
    }
    for (const std::string& problem : problems) {
        print_error(problem);
    }
    return problems.empty() ? 0 : 1;
}

} // namespace

Command mod_commands() {
    return {.name = "mod",
            .help = "Make and check mods",
            .subcommands = {{"new",
                             "Write a mod that holds the built-in art as loose PNGs",
                             {{"DIR", "A new or empty folder"}},
                             make_mod},
                            {"trim",
                             "Delete a mod's loose pictures that are still the built-in ones",
                             {{"DIR", "Its folder"}},
                             trim},
                            {"check",
                             "List every problem in a mod",
                             {{"PATH", "Its folder or zip"}, {"--json", "Print one JSON value"}},
                             check}}};
}

ModDesk mod_desk(const Options& options) {
    const ModLibrary library = options.mod_library();
    const AssetStack built_in = library.built_in();
    return {.library = library,
            .check = check_mod,
            .check_fonts = std::bind_front(check_fonts, built_in),
            .write_starter = std::bind_front(write_starter_mod, built_in),
            .trim_starter = std::bind_front(trim_starter_mod, built_in),
            .show_folder = [scripted = !options.script.empty()](const std::string& folder) {
                return !scripted && show_in_file_manager(folder);
            }};
}

} // namespace fourcade
