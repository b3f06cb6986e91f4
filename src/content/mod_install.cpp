#include "content/mod_library.hpp"
#include "content/problems.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/random.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

bool have_same_files(const ModSource& one, const ModSource& other) {
    return std::ranges::equal(one.entries(), other.entries(), {}, &ModSource::Entry::name,
                              &ModSource::Entry::name) &&
           std::ranges::equal(one.entries(), other.entries(), [&](const auto& mine, const auto& theirs) {
               return one.read_entry(mine) == other.read_entry(theirs);
           });
}

/// Of a folder, only what the mod reads is copied: no litter, and no link to the outside.
void copy_mod(const ModSource& mod, const std::string& target) {
    if (is_folder(mod.origin())) {
        for (const ModSource::Entry& entry : mod.entries()) {
            write_file(target + "/" + entry.name, mod.read_entry(entry));
        }
    } else if (std::error_code fault; !fs::copy_file(to_path(mod.origin()), to_path(target), fault)) {
        throw Error(fmt::format("{}: cannot be copied: {}", mod.origin(), fault.message()));
    }
}

} // namespace

std::string ModLibrary::add(const std::string& wanted,
                            const std::function<void(const std::string&)>& write) const {
    make_folder(folder_);
    const std::string draft = fmt::format("{}/.{:x}.part", folder_, fresh_seed());
    std::string id;
    std::error_code fault;
    try {
        write(draft);
        id = free_id(wanted);
        fs::rename(to_path(draft), to_path(folder_) / to_path(id), fault);
        if (fault) {
            throw Error(fmt::format("{}/{}: cannot be made: {}", folder_, id, fault.message()));
        }
    } catch (const Error&) {
        fs::remove_all(to_path(draft), fault);
        throw;
    }
    put_on_top(id);
    return id;
}

ModLibrary::Installed ModLibrary::install(const std::string& path) const {
    const SharedMod mod = open_mod(path);
    if (!mod->holds_assets()) {
        throw Error(path +
                    ": not a mod: it has no sprites, sounds, music, fonts, strings, rules or levels folder");
    }
    Problems ignored;
    for (const Mod& other : mods_of_folder()) {
        bool same = false;
        ignored.attempt([&] { same = have_same_files(*mod, *open(other.path)); });
        if (same) {
            put_on_top(other.id);
            return {.id = other.id, .known = true};
        }
    }
    const std::string name = mod_id_of(path);
    // A name that looks like litter would never be listed.
    const std::string id = add(is_litter(name) ? (is_folder(path) ? "mod" : "mod.zip") : name,
                               [&](const std::string& target) { copy_mod(*mod, target); });
    return {.id = id, .renamed = id != name};
}

} // namespace fourcade
