#include "content/mod_source.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 7> asset_folders{"fonts/",  "levels/",  "music/",  "rules/",
                                                        "sounds/", "sprites/", "strings/"};

std::size_t depth_of(std::string_view path) {
    return static_cast<std::size_t>(std::ranges::count(path, '/') + std::ranges::count(path, '\\'));
}

bool lies_in_litter(std::string_view path) {
    const std::size_t slash = path.find('/');
    return is_litter(path.substr(0, slash)) ||
           (slash != std::string_view::npos && lies_in_litter(path.substr(slash + 1)));
}

bool starts_in_asset_folder(std::string_view path) {
    return std::ranges::any_of(asset_folders, [&](std::string_view name) { return path.starts_with(name); });
}

/// The folders that wrap a file's path among the assets, if it has such a path.
std::optional<std::string_view> wrapping_of(std::string_view path) {
    std::string_view rest = path;
    for (std::size_t slash = rest.find('/'); slash != std::string_view::npos; slash = rest.find('/')) {
        const std::string_view inner = rest.substr(slash + 1);
        // A wrapper may itself be called Music or Sprites.
        if (starts_in_asset_folder(rest) && !starts_in_asset_folder(inner) && !inner.starts_with("assets/")) {
            return path.substr(0, path.size() - rest.size());
        }
        rest = inner;
    }
    return std::nullopt;
}

/// The shallowest folder that holds assets, and of two such the fuller; or else one that holds an icon.
std::optional<std::string> root_of(const std::vector<std::string>& paths) {
    std::map<std::string_view, int> votes;
    for (const std::string& path : paths) {
        if (const std::optional<std::string_view> wrapping = wrapping_of(path)) {
            ++votes[*wrapping];
        }
    }
    if (votes.empty()) {
        const auto icon = std::ranges::find_if(
            paths, [](const std::string& path) { return ("/" + path).ends_with("/icon.png"); });
        return icon == paths.end() ? std::nullopt : std::optional(icon->substr(0, icon->rfind('/') + 1));
    }
    const auto rank = [](const auto& vote) { return std::pair(depth_of(vote.first), -vote.second); };
    return std::string(std::ranges::min_element(votes, {}, rank)->first);
}

} // namespace

void refuse_file_count(std::string_view origin) {
    throw Error(fmt::format("{}: holds more than the limit of {} files", origin, max_mod_files));
}

void ModListing::count(std::string_view name, std::uint64_t size) {
    if (++files > max_mod_files) {
        refuse_file_count(origin);
    }
    if (size > max_mod_bytes - bytes) {
        throw Error(
            fmt::format("{}: holds more than the limit of {} GB, unpacked", origin, max_mod_bytes >> 30U));
    }
    bytes += size;
    if (depth_of(name) > max_mod_depth) {
        throw Error(fmt::format("{}/{}: lies deeper than the limit of {} folders", origin,
                                shortened(name, 80), max_mod_depth));
    }
}

void ModListing::add(std::string_view name, std::uint64_t index) {
    std::string tidy = tidy_path(name);
    // On Windows, a colon would name a drive or a hidden stream.
    if (leaves_folder(tidy) || tidy.find(':') != std::string::npos) {
        refuse(name, "its path leads outside the mod, or has a colon");
    } else if (!tidy.empty() && !lies_in_litter(tidy)) {
        entries.push_back({std::move(tidy), index});
    }
}

void ModListing::refuse(std::string_view name, std::string_view cause) {
    constexpr std::size_t most_told = 100;
    if (faults.size() < most_told) {
        faults.push_back(fmt::format("{}/{}: left out, since {}", origin, shortened(name, 200), cause));
    }
}

ModSource::ModSource(ModListing listing) : AssetSource(listing.origin), entries_(std::move(listing.entries)) {
    std::ranges::stable_sort(entries_, {}, &Entry::name);
    std::vector<std::string> paths;
    paths.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        paths.push_back(ascii_lower(entry.name));
    }
    const std::optional<std::string> found_root = root_of(paths);
    holds_assets_ = found_root.has_value();
    const std::string root = found_root.value_or("");

    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const std::string& path = paths[at];
        const std::size_t name_start = path.rfind('/') + 1;
        // It may also stand beside an assets/ folder.
        const bool is_manifest =
            path.substr(name_start) == manifest_path && root.starts_with(path.substr(0, name_start));
        if (!is_manifest && !path.starts_with(root)) {
            strays_.push_back(entries_[at].name);
            continue;
        }
        const auto [place, is_new] =
            by_path_.try_emplace(path.substr(is_manifest ? name_start : root.size()), &entries_[at]);
        if (!is_new) {
            listing.refuse(entries_[at].name, fmt::format("it is the same path as {}", place->second->name));
        }
    }
    faults_ = std::move(listing.faults);
    std::ranges::sort(faults_);
}

std::string ModSource::name(const std::string& path) const {
    const auto found = by_path_.find(path);
    return found == by_path_.end() ? origin() + "/" + path : full_name(*found->second);
}

std::string ModSource::read(const std::string& path) const {
    const auto found = by_path_.find(path);
    if (found == by_path_.end()) {
        throw Error(name(path) + ": cannot be read: the mod has no such file");
    }
    return read_entry(*found->second);
}

std::uint64_t ModSource::stamp(const std::string& path) const {
    const auto found = by_path_.find(path);
    return found == by_path_.end() ? 0 : stamp_entry(*found->second);
}

std::vector<std::string> ModSource::paths_under(const std::string& folder) const {
    const std::string prefix = folder.empty() ? "" : folder + "/";
    std::vector<std::string> paths;
    for (auto at = by_path_.lower_bound(prefix); at != by_path_.end() && at->first.starts_with(prefix);
         ++at) {
        paths.push_back(at->first);
    }
    return paths;
}

SharedMod open_mod(const std::string& path) {
    if (is_folder(path)) {
        return open_mod_folder(path.substr(0, std::max<std::size_t>(path.find_last_not_of('/') + 1, 1)));
    }
    if (!is_file(path)) {
        throw Error(path + ": there is no such mod folder or zip");
    }
    return open_mod_zip(path);
}

} // namespace fourcade
