#include "content/mod_source.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folder_alarm.hpp"
#include "core/paths.hpp"
#include "core/stamps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <optional>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

/// The system allows each user only a few watchers, so only a mod of more files gets an alarm.
constexpr std::size_t most_files_polled = 500;
constexpr unsigned polls_between_full_looks = 16;

/// Both have their links resolved.
bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// What a scan saw of the disk.
struct Survey {
    fs::path top;
    /// Where each entry is, by its index.
    std::vector<std::string> places;
    std::vector<std::string> folders;
    /// Of each folder, from before it was listed.
    std::vector<std::uint64_t> stamps;
    /// A link may come to lead elsewhere, which no stamp shows.
    bool has_links = false;
};

class Scan {
public:
    Scan(ModListing& listing, Survey& survey) : listing_(listing), survey_(survey), way_{survey.top} {}

    /// Lists the last folder of the way, whose name in the mod is `prefix`.
    void list(const std::string& prefix) {
        std::error_code fault;
        survey_.stamps.push_back(folder_stamp(survey_.folders.emplace_back(to_utf8(way_.back()))));
        for (fs::directory_iterator at(way_.back(), fault), end; !fault && at != end; at.increment(fault)) {
            if (const std::string name = to_utf8(at->path().filename()); !is_litter(name)) {
                visit(*at, prefix + name);
            }
        }
        if (fault) {
            listing_.refuse(prefix, "it cannot be listed: " + fault.message());
        }
    }

private:
    void visit(fs::directory_entry entry, const std::string& name) {
        std::error_code fault;
        if (is_link(entry)) {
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
    ModFolder(ModListing listing, Survey survey) : ModSource(std::move(listing)), survey_(std::move(survey)) {
        if (survey_.places.size() > most_files_polled && !survey_.has_links) {
            alarm_.emplace(survey_.folders);
        }
    }

    bool is_current() const override {
        std::error_code ignored;
        if (survey_.has_links || real_path(to_path(origin()), ignored) != survey_.top) {
            return false;
        }
        // The first look finds what changed before the alarm was set, and later ones what it cannot hear.
        const bool trusts_alarm = alarm_ && polls_++ % polls_between_full_looks != 0;
        return (trusts_alarm && alarm_->is_quiet()) ||
               std::ranges::equal(survey_.folders, survey_.stamps, {}, folder_stamp);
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
    std::optional<FolderAlarm> alarm_;
    mutable std::atomic<unsigned> polls_ = 0;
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
