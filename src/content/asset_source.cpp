#include "content/asset_source.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/stamps.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

/// The entry of `folder` that is `name` in any letter case, or `name` itself.
fs::path entry_like(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) {
        const std::string wanted = ascii_lower(to_utf8(name));
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
            if (ascii_lower(to_utf8(entry.path().filename())) == wanted) {
                return folder / entry.path().filename();
            }
        }
    }
    return folder / name;
}

class PlainFolder final : public AssetSource {
public:
    using AssetSource::AssetSource;

    std::string name(const std::string& path) const override {
        std::string exact = exact_name(path);
        if (std::error_code ignored; fs::exists(to_path(exact), ignored)) {
            return exact;
        }
        fs::path found = to_path(origin());
        for (const fs::path& part : to_path(path)) {
            found = entry_like(found, part);
        }
        return to_utf8(found);
    }

    bool has(const std::string& path) const override { return is_file(name(path)); }
    std::string read(const std::string& path) const override { return read_file(name(path)); }

    std::uint64_t stamp(const std::string& path) const override {
        // The watcher asks this of every file, and nearly all are spelt as they are asked for.
        const std::uint64_t as_spelt = file_stamp(exact_name(path));
        return as_spelt != 0 ? as_spelt : file_stamp(name(path));
    }

    std::vector<std::string> paths_under(const std::string& folder) const override {
        std::vector<std::string> paths;
        collect(to_path(name(folder)), folder.empty() ? "" : folder + "/", paths);
        std::sort(paths.begin(), paths.end());
        return paths;
    }

private:
    std::string exact_name(const std::string& path) const {
        return origin().empty() ? path : origin() + "/" + path;
    }

    static void collect(const fs::path& folder, const std::string& prefix, std::vector<std::string>& paths) {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(folder, ignored)) {
            const std::string name = ascii_lower(to_utf8(entry.path().filename()));
            // In a checkout, source/ holds what the assets are made from.
            if (is_litter(name) || (prefix.empty() && name == "source")) {
                continue;
            }
            if (entry.is_regular_file(ignored)) {
                paths.push_back(prefix + name);
            } else if (!is_link(entry)) {
                collect(entry.path(), prefix + name + "/", paths);
            }
        }
    }
};

} // namespace

SharedSource plain_folder(std::string folder) {
    return std::make_shared<const PlainFolder>(std::move(folder));
}

SharedSource whole_disk() {
    return plain_folder("");
}

std::string tidy_path(std::string_view path) {
    std::string tidy = path.starts_with('/') || path.starts_with('\\') ? "/" : "";
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    for (const std::string_view& part : parts) {
        tidy.append(&part == parts.data() ? "" : "/").append(part);
    }
    return tidy;
}

bool leaves_folder(std::string_view path) {
    return path == ".." || path.starts_with("../") || path.starts_with('/') ||
           (path.size() > 1 && path[1] == ':');
}

bool is_litter(std::string_view name) {
    const std::string lower = ascii_lower(name);
    return lower.starts_with('.') || lower.ends_with('~') || lower == "__macosx" || lower == "thumbs.db" ||
           lower == "desktop.ini" || lower.ends_with(".part") || lower.ends_with(".tmp") ||
           lower.ends_with(".bak");
}

} // namespace fourcade
