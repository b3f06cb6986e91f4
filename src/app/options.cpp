#include "app/options.hpp"

#include "content/asset_watcher.hpp"
#include "content/problems.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

#include <fmt/core.h>

namespace fourcade {

std::string built_in_assets_folder() {
    const std::string beside = program_folder();
    std::vector<std::string> places{beside + "/assets",
                                    std::string(folder_of(beside)) + "/share/fourcade/assets"};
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

AssetStack Options::assets() const {
    std::vector<std::string> folders{built_in_assets_folder()};
    for (const std::string& name : folders_in(mods_folder())) {
        folders.push_back(mods_folder() + "/" + name);
    }
    for (const std::string& mod : mods) {
        if (!is_folder(mod)) {
            throw Error(fmt::format("{}: {}", mod,
                                    is_file(mod) ? "a mod must be a folder; unpack this file first"
                                                 : "there is no such mod folder"));
        }
        folders.push_back(mod);
    }
    return AssetStack(folders);
}

AssetWatcher Options::watcher() const {
    return {[options = *this, stack = assets()](Problems& problems) mutable {
                problems.attempt([&] { stack = options.assets(); });
                return stack;
            },
            [](const AssetStack& stack, Problems& /*problems*/) { return stack; }};
}

} // namespace fourcade
