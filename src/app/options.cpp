#include "app/options.hpp"

#include "app/log.hpp"
#include "app/mod_check.hpp"
#include "content/asset_watcher.hpp"
#include "content/mod_library.hpp"
#include "content/problems.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

#include <algorithm>

namespace fourcade {

std::string built_in_assets_folder() {
    const std::string beside = program_folder();
    std::vector<std::string> places{
        beside + "/assets", to_utf8((to_path(beside) / FOURCADE_INSTALLED_ASSETS).lexically_normal())};
    // The build leaves this note, which keeps the checkout's path out of the program itself.
    if (const std::string note = beside + "/assets-folder.txt"; is_file(note)) {
        places.emplace(places.begin(), trimmed(decode_text(read_file(note))));
    }
    std::string tried;
    for (const std::string& place : places) {
        if (is_folder(place)) {
            return place;
        }
        tried += "\n  " + place;
    }
    throw Error("the assets folder is missing. It is in none of these places:" + tried);
}

std::string Options::data_folder() const {
    std::string folder = data_dir.empty() ? usual_data_folder() : data_dir;
    // With no home to write to, play still goes on, and says that it is not being saved if this fails too.
    return folder.empty() ? program_folder() + "/data" : folder;
}

ModLibrary Options::mod_library() const {
    return {built_in_assets_folder(), mods_folder(), mods};
}

AssetStack Options::assets(Problems& problems) const {
    const ModLibrary library = mod_library();
    const AssetStack stack = library.stack(problems);
    for (const std::string& mod : mods) {
        const auto is_it = [&](const SharedSource& source) { return source->origin() == mod; };
        if (std::ranges::none_of(stack.sources(), is_it)) {
            library.open(mod);
        }
    }
    return vetted(stack, problems);
}

AssetStack Options::assets() const {
    Problems problems;
    AssetStack stack = assets(problems);
    for (const std::string& problem : problems.take_new()) {
        print_error(problem);
    }
    return stack;
}

AssetWatcher Options::watcher() const {
    const ModLibrary library = mod_library();
    // Holding the last stack keeps its mods open for the next.
    return {[library, last = library.built_in()](Problems& problems) mutable {
                return last = library.stack(problems);
            },
            vetted};
}

} // namespace fourcade
