#include "content/mod_source.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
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

class Scan {
public:
    /// `places` gets where each entry is on the disk, by its index.
    Scan(ModListing& listing, std::vector<std::string>& places, const fs::path& top)
        : listing_(listing), places_(places), way_{top} {}

    /// Lists the last folder of the way, whose name in the mod is `prefix`.
    void list(const std::string& prefix) {
        std::error_code fault;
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
        if (entry.is_symlink(fault)) {
            const fs::path target = fs::canonical(entry.path(), fault);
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
            listing_.add(name, places_.size());
            places_.push_back(to_utf8(entry.path()));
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
    std::vector<std::string>& places_;
    std::vector<fs::path> way_;
};

class ModFolder final : public ModSource {
public:
    ModFolder(ModListing listing, fs::path top, std::vector<std::string> places)
        : ModSource(std::move(listing)), top_(std::move(top)), places_(std::move(places)) {}

    std::string read_entry(const Entry& entry) const override {
        // A link may have taken the file's place since the scan.
        std::error_code fault;
        const fs::path real = fs::canonical(to_path(places_[entry.index]), fault);
        if (fault || !lies_in(real, top_) || !fs::is_regular_file(real, fault)) {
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
    std::uint64_t stamp_entry(const Entry& entry) const override { return file_stamp(places_[entry.index]); }

    fs::path top_;
    std::vector<std::string> places_;
};

} // namespace

SharedMod open_mod_folder(const std::string& folder) {
    std::error_code fault;
    const fs::path top = fs::canonical(to_path(folder), fault);
    if (fault) {
        throw Error(fmt::format("{}: cannot be read: {}", folder, fault.message()));
    }
    ModListing listing{.origin = folder};
    std::vector<std::string> places;
    Scan(listing, places, top).list("");
    return std::make_shared<const ModFolder>(std::move(listing), top, std::move(places));
}

} // namespace fourcade
