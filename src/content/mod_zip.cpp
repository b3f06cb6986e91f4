#include "content/mod_source.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/stamps.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>

namespace fourcade {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// libzip makes room for every entry as it opens a zip. Only a ZIP64 one can have too many, and its closing
/// record says so first.
void refuse_crowded_zip(const std::string& path) {
    constexpr std::streamoff longest_ending = 66'000;
    constexpr std::size_t count_offset = 32;
    constexpr std::size_t count_bytes = 8;
    std::ifstream file(to_path(path), std::ios::binary | std::ios::ate);
    const std::streamoff size = std::clamp<std::streamoff>(file.tellg(), 0, longest_ending);
    std::string ending(static_cast<std::size_t>(size), '\0');
    file.seekg(-size, std::ios::end).read(ending.data(), size);
    const std::size_t locator = ending.rfind("PK\6\7");
    const std::size_t record = locator == std::string::npos ? locator : ending.rfind("PK\6\6", locator);
    if (record == std::string::npos || record + count_offset + count_bytes > locator) {
        return;
    }
    std::uint64_t count = 0;
    for (std::size_t byte = 0; byte < count_bytes; ++byte) {
        count |= std::uint64_t{static_cast<unsigned char>(ending[record + count_offset + byte])}
                 << (8 * byte);
    }
    if (count > max_mod_files) {
        refuse_file_count(path);
    }
}

Archive open_archive(const std::string& path) {
    refuse_crowded_zip(path);
    int code = 0;
    Archive archive(zip_open(path.c_str(), ZIP_RDONLY, &code), zip_discard);
    if (code == ZIP_ER_NOZIP) {
        throw Error(path + ": not a zip, or cut short; unpack any other archive first");
    }
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw Error(fmt::format("{}: cannot be opened as a zip: {}", path, cause));
    }
    return archive;
}

bool is_link(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t type_bits = 0170000;
    constexpr zip_uint32_t link_type = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & type_bits) == link_type;
}

class ModZip final : public ModSource {
public:
    struct Facts {
        std::uint64_t size = 0;
        std::uint32_t checksum = 0;
    };

    ModZip(ModListing listing, Archive archive, std::vector<Facts> facts, std::uint64_t zip_stamp)
        : ModSource(std::move(listing)), archive_(std::move(archive)), facts_(std::move(facts)),
          zip_stamp_(zip_stamp) {}

    bool is_current() const override { return file_stamp(origin()) == zip_stamp_; }

    std::string read_entry(const Entry& entry) const override {
        const auto failure = [&](std::string_view cause) {
            return Error(fmt::format("{}: cannot be unpacked: {}", full_name(entry), cause));
        };
        const std::uint64_t size = facts_[entry.index].size;
        check_file_size(full_name(entry), size);
        const std::lock_guard lock(mutex_);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
        if (!file) {
            throw failure(zip_strerror(archive_.get()));
        }
        // Piece by piece, since the size that a zip states may be false either way.
        std::string bytes;
        std::array<char, 16384> piece{};
        while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
            if (count < 0) {
                throw failure(zip_file_strerror(file.get()));
            }
            if (bytes.append(piece.data(), static_cast<std::size_t>(count)).size() > size) {
                throw failure("it is larger than the zip says");
            }
        }
        return bytes;
    }

private:
    std::uint64_t stamp_entry(const Entry& entry) const override {
        const Facts& facts = facts_[entry.index];
        return (std::uint64_t{facts.checksum} << 32U) | (facts.size << 1U) | 1U;
    }

    /// An archive serves one thread at a time.
    mutable std::mutex mutex_;
    Archive archive_;
    std::vector<Facts> facts_;
    std::uint64_t zip_stamp_;
};

} // namespace

SharedMod open_mod_zip(const std::string& file) {
    const std::uint64_t stamp = file_stamp(file);
    Archive archive = open_archive(file);
    ModListing listing{.origin = file};
    std::vector<ModZip::Facts> facts;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive.get(), index, 0, &stat) != 0) {
            throw Error(fmt::format("{}: the zip is damaged: {}", file, zip_strerror(archive.get())));
        }
        const std::string_view name = stat.name;
        listing.count(name, stat.size);
        facts.push_back({stat.size, stat.crc});
        if (is_link(archive.get(), index)) {
            listing.refuse(name, "a link in a zip is not followed");
        } else if (!name.ends_with('/') && !name.ends_with('\\')) {
            listing.add(name, index);
        }
    }
    return std::make_shared<const ModZip>(std::move(listing), std::move(archive), std::move(facts), stamp);
}

} // namespace fourcade
