// A mod's files, from a folder or from a zip read in place, as they were listed when it was opened. Wrapping
// folders and litter are passed over, and nothing outside the mod is ever read.
#pragma once

#include "content/asset_source.hpp"

#include <map>

namespace fourcade {

/// A mod past one of these is refused whole, before any of its files is read. Folders count as files.
inline constexpr std::size_t max_mod_files = 200'000;
inline constexpr std::uint64_t max_mod_bytes = std::uint64_t{4} << 30U;
inline constexpr std::size_t max_mod_depth = 32;

/// The optional file that gives a mod a name and a description.
inline constexpr std::string_view manifest_path = "mod.json";

/// What a scan has found so far. It throws an Error as soon as a limit is passed.
struct ModListing {
    struct Entry {
        /// From the top of the folder or zip, tidy but in its own letter case.
        std::string name;
        /// What its source knows it by.
        std::uint64_t index = 0;
    };

    void count(std::string_view name, std::uint64_t size);
    /// Unless it is litter, or its name leads outside.
    void add(std::string_view name, std::uint64_t index);
    void refuse(std::string_view name, std::string_view cause);

    std::string origin;
    std::vector<Entry> entries;
    std::vector<std::string> faults;
    std::size_t files = 0;
    std::uint64_t bytes = 0;
};

/// Throws the Error for a mod that has more than max_mod_files.
[[noreturn]] void refuse_file_count(std::string_view origin);

class ModSource : public AssetSource {
public:
    using Entry = ModListing::Entry;

    std::string name(const std::string& path) const final;
    bool has(const std::string& path) const final { return by_path_.contains(path); }
    std::string read(const std::string& path) const final;
    std::uint64_t stamp(const std::string& path) const final;
    std::vector<std::string> paths_under(const std::string& folder) const final;

    /// Every file, also those beside the folder that holds the assets.
    const std::vector<Entry>& entries() const { return entries_; }
    virtual std::string read_entry(const Entry& entry) const = 0;
    /// The names of the files beside that folder.
    const std::vector<std::string>& strays() const { return strays_; }
    /// A message for each file that was left out, such as a link that leads outside.
    const std::vector<std::string>& faults() const { return faults_; }
    /// Whether it has an icon, or anything in a folder that the assets have.
    bool holds_assets() const { return holds_assets_; }
    /// Whether no file has come, gone or changed since it was opened. Asking is much quicker than opening.
    virtual bool is_current() const = 0;

protected:
    explicit ModSource(ModListing listing);

    virtual std::uint64_t stamp_entry(const Entry& entry) const = 0;
    std::string full_name(const Entry& entry) const { return origin() + "/" + entry.name; }

private:
    std::vector<Entry> entries_;
    std::map<std::string, const Entry*> by_path_;
    std::vector<std::string> strays_;
    std::vector<std::string> faults_;
    bool holds_assets_ = false;
};

using SharedMod = std::shared_ptr<const ModSource>;

/// These throw an Error that names the mod.
SharedMod open_mod(const std::string& path);
SharedMod open_mod_folder(const std::string& folder);
SharedMod open_mod_zip(const std::string& file);

} // namespace fourcade
