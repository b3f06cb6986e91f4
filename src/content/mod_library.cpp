#include "content/mod_library.hpp"

#include "content/image_header.hpp"
#include "content/problems.hpp"
#include "core/files.hpp"
#include "core/list_file.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace fourcade {
namespace {

constexpr std::string_view order_name = "/order.txt";
constexpr std::string_view order_heading =
    "# One mod a line: \"on\" or \"off\", then the name of its folder or zip. A higher line wins.\n"
    "# A mod that is not listed is on, and above these. The Mods screen rewrites this file.\n";

bool is_zip_name(std::string_view name) {
    return ascii_lower(name).ends_with(".zip");
}

/// From the top: the last by name wins.
std::vector<Mod> mods_in(const std::string& folder, Problems& problems) {
    std::vector<std::string> names = folders_in(folder);
    for (std::string& name : files_in(folder)) {
        if (is_zip_name(name)) {
            names.push_back(std::move(name));
        } else if (is_archive_name(name)) {
            problems.report(
                fmt::format("{}/{}: a mod is a folder or a zip; unpack this file first", folder, name));
        } else if (has_picture_extension(name) && !is_litter(name)) {
            problems.report(fmt::format(
                "{}/{}: a mod is a folder or a zip; drop this picture on the window to make it one", folder,
                name));
        }
    }
    std::erase_if(names, is_litter);
    std::ranges::sort(names, std::greater{});
    std::vector<Mod> mods;
    mods.reserve(names.size());
    for (const std::string& name : names) {
        mods.push_back({.id = name, .path = fmt::format("{}/{}", folder, name)});
    }
    return mods;
}

/// Moves each mod that the file lists to the end, in the file's order. A line for one that has gone is no
/// fault.
void apply_order(const std::string& file, std::vector<Mod>& mods, Problems& problems) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    auto unlisted_end = mods.end();
    for (const auto& [number, text] : entries_in(read_file(file, most_bytes))) {
        const std::string_view line = text;
        const std::string state = ascii_lower(line.substr(0, line.find_first_of(" \t")));
        const std::string_view id = trimmed(line.substr(state.size()));
        if ((state != "on" && state != "off") || id.empty()) {
            problems.report(
                fmt::format(R"({}: line {}: expected "on" or "off", then a mod's name)", file, number));
            continue;
        }
        auto mod = std::find_if(mods.begin(), unlisted_end, [&](const Mod& each) { return each.id == id; });
        if (mod == unlisted_end) {
            mod = std::find_if(mods.begin(), unlisted_end, [&](const Mod& each) {
                return ascii_lower(trimmed(each.id)) == ascii_lower(id);
            });
        }
        if (mod != unlisted_end) {
            mod->enabled = state == "on";
            std::rotate(mod, mod + 1, mods.end());
            --unlisted_end;
        }
    }
}

/// A version is often written as a number.
std::string as_typed(const Field& field) {
    return field.is_text() ? field.text() : field.copy().dump();
}

} // namespace

bool is_archive_name(std::string_view name) {
    const std::string lower = ascii_lower(name);
    return std::ranges::any_of(std::array{".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.xz"},
                               [&](const char* ending) { return lower.ends_with(ending); });
}

bool looks_like_mod(const std::string& path) {
    return is_archive_name(path) || is_folder(path);
}

std::string mod_id_of(const std::string& path) {
    const std::filesystem::path whole = to_path(absolute_path(path));
    return to_utf8((whole.has_filename() ? whole : whole.parent_path()).filename());
}

ModLabel label_of(const ModSource& mod, Problems& problems) {
    ModLabel label{.name = mod_id_of(mod.origin())};
    const std::string path(manifest_path);
    if (mod.has(path)) {
        problems.attempt([&] {
            const Field manifest = Field::parse(mod.read(path), mod.name(path));
            if (const std::optional<Field> name = manifest.find("name");
                name && !trimmed(name->text()).empty()) {
                label.name = shortened(name->text(), 60);
            }
            if (const std::optional<Field> description = manifest.find("description")) {
                label.description = shortened(description->text(), 300);
            }
            if (const std::optional<Field> author = manifest.find("author")) {
                label.author = shortened(as_typed(*author), 60);
            }
            if (const std::optional<Field> version = manifest.find("version")) {
                label.version = shortened(as_typed(*version), 20);
            }
            manifest.allow_only({"name", "description", "author", "version"});
        });
    }
    return label;
}

struct ModLibrary::OpenMods {
    std::mutex mutex;
    std::map<std::string, std::weak_ptr<const ModSource>> by_path;
};

ModLibrary::ModLibrary(std::string built_in, std::string folder, std::vector<std::string> given)
    : built_in_(std::move(built_in)), folder_(std::move(folder)), given_(std::move(given)),
      open_mods_(std::make_shared<OpenMods>()) {}

std::vector<Mod> ModLibrary::mods(Problems& problems) const {
    std::vector<Mod> mods = mods_in(folder_, problems);
    if (const std::string file = folder_ + std::string(order_name); !mods.empty() && is_file(file)) {
        problems.attempt([&] { apply_order(file, mods, problems); });
    }
    for (const std::string& path : given_) {
        std::erase_if(mods, [&](const Mod& mod) {
            std::error_code ignored;
            return std::filesystem::equivalent(to_path(mod.path), to_path(path), ignored);
        });
        mods.insert(mods.begin(), {.id = mod_id_of(path), .path = path, .given = true});
    }
    return mods;
}

std::vector<Mod> ModLibrary::mods_of_folder() const {
    Problems ignored;
    return ModLibrary(built_in_, folder_, {}).mods(ignored);
}

SharedMod ModLibrary::open(const std::string& path) const {
    const std::lock_guard lock(open_mods_->mutex);
    std::weak_ptr<const ModSource>& known = open_mods_->by_path[path];
    SharedMod mod = known.lock();
    if (!mod || !mod->is_current()) {
        mod = open_mod(path);
        known = mod;
    }
    return mod;
}

AssetStack ModLibrary::stack(Problems& problems) const {
    return stack(mods(problems), problems);
}

AssetStack ModLibrary::stack(const std::vector<Mod>& mods, Problems& problems) const {
    AssetStack::Sources sources{plain_folder(built_in_)};
    for (const Mod& mod : mods) {
        if (mod.enabled) {
            problems.attempt([&] { sources.insert(sources.begin() + 1, open(mod.path)); });
        }
    }
    return AssetStack::of(std::move(sources));
}

void ModLibrary::keep(const std::vector<Mod>& mods) const {
    std::vector<Mod> kept = mods;
    std::erase_if(kept, [](const Mod& mod) { return mod.given; });
    // One of the folder's that is also given for this run keeps its switch and its place.
    const std::vector<Mod> before = mods_of_folder();
    for (std::size_t at = 0; at < before.size(); ++at) {
        if (std::ranges::find(kept, before[at].id, &Mod::id) == kept.end()) {
            kept.insert(kept.begin() + static_cast<std::ptrdiff_t>(std::min(at, kept.size())), before[at]);
        }
    }
    std::string text(order_heading);
    for (const Mod& mod : kept) {
        text += fmt::format("{} {}\n", mod.enabled ? "on" : "off", mod.id);
    }
    write_file(folder_ + std::string(order_name), text);
}

void ModLibrary::put_on_top(const std::string& id) const {
    std::vector<Mod> list = mods_of_folder();
    if (const auto mod = std::ranges::find(list, id, &Mod::id); mod != list.end()) {
        mod->enabled = true;
        std::rotate(list.begin(), mod, mod + 1);
        keep(list);
    }
}

std::string ModLibrary::free_id(const std::string& wanted) const {
    const std::size_t stem = is_zip_name(wanted) ? wanted.rfind('.') : wanted.size();
    std::string id = wanted;
    std::error_code ignored;
    for (int number = 2;
         std::filesystem::exists(std::filesystem::symlink_status(to_path(folder_) / to_path(id), ignored));
         ++number) {
        id = fmt::format("{}-{}{}", wanted.substr(0, stem), number, wanted.substr(stem));
    }
    return id;
}

} // namespace fourcade
