#include "content/asset_file.hpp"

#include "content/asset_source.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fourcade {

AssetFile::AssetFile(std::shared_ptr<const AssetSource> source, std::string_view path)
    : source_(std::move(source)),
      path_(source_->origin().empty() ? std::string(path) : ascii_lower(tidy_path(path))) {}

AssetFile AssetFile::on_disk(std::string_view path) {
    return {whole_disk(), path};
}

bool AssetFile::is_reachable() const {
    return source_ && (source_->origin().empty() || !leaves_folder(path_));
}

std::string AssetFile::name() const {
    return is_reachable() ? source_->name(path_) : path_;
}

std::string AssetFile::origin() const {
    return source_ ? source_->origin() : "";
}

bool AssetFile::exists() const {
    return is_reachable() && source_->has(path_);
}

std::string AssetFile::read() const {
    if (!source_) {
        throw Error("no file was named");
    }
    if (!is_reachable()) {
        throw Error(fmt::format("{}: \"{}\" lies outside it, and is not read", origin(), path_));
    }
    return source_->read(path_);
}

Field AssetFile::read_json() const {
    return Field::parse(read(), name());
}

std::uint64_t AssetFile::stamp() const {
    return is_reachable() ? source_->stamp(path_) : 0;
}

AssetFile AssetFile::beside(std::string_view relative) const {
    if (!source_) {
        return {};
    }
    const std::string tidy = tidy_path(relative);
    const bool absolute = leaves_folder(tidy) && !tidy.starts_with("..");
    const std::string folder = path_.substr(0, path_.find_last_of("/\\") + 1);
    // The folder may be on a network share, which starts with two slashes. What a file names never is.
    const std::string share = folder.find_first_not_of("/\\") == 2 ? "/" : "";
    return {source_, absolute ? tidy : share + tidy_path(folder + tidy)};
}

bool AssetFile::operator==(const AssetFile& other) const {
    return path_ == other.path_ && origin() == other.origin();
}

bool AssetFile::operator<(const AssetFile& other) const {
    return path_ != other.path_ ? path_ < other.path_ : origin() < other.origin();
}

} // namespace fourcade
