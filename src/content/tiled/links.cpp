#include "content/tiled/links.hpp"

#include "content/asset_source.hpp"
#include "content/image_header.hpp"
#include "content/tiled.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace fourcade {
namespace {

constexpr std::size_t max_path_bytes = 1024;

/// A mod's file may lie in another layer of the stack, above or below.
AssetFile topmost(const AssetStack& assets, const AssetFile& file) {
    return !file.origin().empty() && assets.has(file.path()) ? assets.file(file.path()) : file;
}

/// As written, then without each leading folder in turn, since those are often of the author's machine, and
/// then among the stock tiles. Failing all that, as written.
AssetFile search(const AssetStack& assets, const AssetFile& from, std::string_view written) {
    const std::string path = tidy_path(written);
    for (std::string_view tail = path;; tail.remove_prefix(tail.find('/') + 1)) {
        if (AssetFile file = topmost(assets, from.beside(tail)); file.exists()) {
            return file;
        }
        if (tail.find('/') == std::string_view::npos) {
            const AssetFile stock = assets.file(fmt::format("{}/{}", stock_tiles_folder, tail));
            return stock.exists() ? stock : from.beside(path);
        }
    }
}

/// Zero if the file does not tell.
Size size_in(const AssetFile& image) {
    try {
        return image.exists() ? read_image_header(image.read(), image.name()).size : Size{};
    } catch (const Error&) {
        return {};
    }
}

} // namespace

const AssetFile& TiledLinks::find(const TiledNode& user, const char* attribute) {
    const std::string_view written = user.text(attribute);
    if (written.empty() || written.size() > max_path_bytes) {
        user.fail(fmt::format("{} must name a file, in at most {} bytes", attribute, max_path_bytes));
    }
    const auto [known, is_new] = found_.try_emplace({&user.file(), std::string(written)});
    AssetFile& file = known->second;
    if (is_new) {
        allowances_.paths.take(1, user);
        file = search(assets_, user.file(), written);
        if (!file.origin().empty() && leaves_folder(file.path())) {
            user.fail(fmt::format(R"("{}" lies outside the mod)", shortened(written, 200)));
        }
    }
    return file;
}

TiledNode TiledLinks::open(const TiledNode& user, const char* attribute, std::string_view kind) {
    const AssetFile& file = find(user, attribute);
    std::unique_ptr<TiledFile>& opened = opened_[{file, std::string(kind)}];
    if (!opened) {
        if (!file.exists()) {
            user.fail(fmt::format("there is no {} {}", kind, file.name()));
        }
        const std::string bytes = file.read();
        allowances_.linked_files.take(1, user);
        allowances_.linked_bytes.take(std::ssize(bytes), user);
        opened = std::make_unique<TiledFile>(file, bytes, kind);
    }
    return opened->root();
}

std::size_t TiledLinks::add_image(const TiledNode& image, Size spare) {
    if (image.child("data")) {
        image.fail("an image must be a file of its own, not embedded");
    }
    const AssetFile& file = find(image, "source");
    Size size = image.size();
    const auto [known, is_new] = image_indices_.try_emplace(
        {file, fmt::format("{}x{} {}", size.w, size.h, image.text("trans"))}, images_.size());
    if (is_new) {
        if (size.w < 1 || size.h < 1) {
            size = size_in(file);
        }
        if (size == Size{} && spare == Size{}) {
            image.fail(
                fmt::format("the image {} {}", file.name(), file.exists() ? "cannot be read" : "is missing"));
        }
        images_.push_back({file, image.place(), size == Size{} ? spare : size, image.color("trans")});
    }
    return known->second;
}

} // namespace fourcade
