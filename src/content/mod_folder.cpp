#include "content/mod_source.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash_mix.hpp"
#include "core/paths.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

/// Both have their links resolved.
bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Of its name and its kind, which a listing gives without a look at the file.
std::uint64_t mark_of(const fs::directory_entry& entry) {
    std::error_code ignored;
    const std::uint64_t kind = entry.is_symlink(ignored) ? 1 : (entry.is_regular_file(ignored) ? 2 : 3);
    return mixed(kind, std::hash<fs::path::string_type>{}(entry.path().native()));
}

/// What a scan saw of the disk.
struct Survey {
    fs::path top;
    /// Where each entry is, by its index.
    std::vector<std::string> places;
    /// Each with the sum of the marks of all that it held.
    std::vector<std::pair<fs::path, std::uint64_t>> folders;
    /// A link may come to lead elsewhere, which no mark shows.
    bool has_links = false;
};

bool still_holds(const fs::path& folder, std::uint64_t marks) {
    std::error_code fault;
    for (fs::directory_iterator at(folder, fault), end; !fault && at != end; at.increment(fault)) {
        marks -= mark_of(*at);
    }
    return !fault && marks == 0;
}

class Scan {
public:
    Scan(ModListing& listing, Survey& survey) : listing_(listing), survey_(survey), way_{survey.top} {}

    /// Lists the last folder of the way, whose name in the mod is `prefix`.
    void list(const std::string& prefix) {
        std::error_code fault;
        std::uint64_t marks = 0;
        for (fs::directory_iterator at(way_.back(), fault), end; !fault && at != end; at.increment(fault)) {
            marks += mark_of(*at);
            if (const std::string name = to_utf8(at->path().filename()); !is_litter(name)) {
                visit(*at, prefix + name);
            }
        }
        survey_.folders.emplace_back(way_.back(), marks);
        if (fault) {
            listing_.refuse(prefix, "it cannot be listed: " + fault.message());
        }
    }

private:
    void visit(fs::directory_entry entry, const std::string& name) {
        std::error_code fault;
        if (entry.is_symlink(fault)) {
            survey_.has_links = true;
            const fs::path target = real_path(entry.path(), fault);
            if (fault || !lies_in(target, way_.front())) {
                listing_.count(name, 0);
                listing_.refuse(name, fault ? "the link leads nowhere" : "the link leads outside the mod");
                return;
            }
            entry.assign(target, fault);
        }
        const std::uintmax_t size = entry.is_regular_file(fault) ? entry.file_size(fault) : 0;
        listing_.count(name, fault ? 0 : size);
        if (entry.is_regular_file(fault)) {
            listing_.add(name, survey_.places.size());
            survey_.places.push_back(to_utf8(entry.path()));
        } else if (!entry.is_directory(fault)) {
            listing_.refuse(name, "it is not an ordinary file");
        } else if (std::ranges::find(way_, entry.path()) != way_.end()) {
            listing_.refuse(name, "the link leads round in a loop");
        } else {
            way_.push_back(entry.path());
            list(name + "/");
            way_.pop_back();
        }
    }

    ModListing& listing_;
    Survey& survey_;
    std::vector<fs::path> way_;
};

class ModFolder final : public ModSource {
public:
    ModFolder(ModListing listing, Survey survey)
        : ModSource(std::move(listing)), survey_(std::move(survey)) {}

    bool is_current() const override {
        std::error_code ignored;
        return !survey_.has_links && real_path(to_path(origin()), ignored) == survey_.top &&
               std::ranges::all_of(survey_.folders, [](const auto& folder) {
                   return still_holds(folder.first, folder.second);
               });
    }

    std::string read_entry(const Entry& entry) const override {
        // A link may have taken the file's place since the scan.
        std::error_code fault;
        const fs::path real = real_path(to_path(survey_.places[entry.index]), fault);
        if (fault || !lies_in(real, survey_.top) || !fs::is_regular_file(real, fault)) {
            throw Error(fmt::format("{}: cannot be read: {}", full_name(entry),
                                    fault ? fault.message() : "it is no longer a file of the mod"));
        }
        const std::string place = to_utf8(real);
        try {
            return read_file(place);
        } catch (const Error& error) {
            throw Error(full_name(entry) + std::string(error.what()).substr(place.size()));
        }
    }

private:
    std::uint64_t stamp_entry(const Entry& entry) const override {
        return file_stamp(survey_.places[entry.index]);
    }

    Survey survey_;
};

} // namespace

SharedMod open_mod_folder(const std::string& folder) {
    std::error_code fault;
    const fs::path top = real_path(to_path(folder), fault);
    if (fault) {
        throw Error(fmt::format("{}: cannot be read: {}", folder, fault.message()));
    }
    ModListing listing{.origin = folder};
    Survey survey{.top = top};
    Scan(listing, survey).list("");
    return std::make_shared<const ModFolder>(std::move(listing), std::move(survey));
}

} // namespace fourcade
