#include "app/starter_mod.hpp"

#include "content/art/built_in_art.hpp"
#include "content/mod_source.hpp"
#include "content/png.hpp"
#include "content/problems.hpp"
#include "content/strings.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

/// `root` is canonical. A broken picture may be one that is being saved, and so stays.
bool delete_if_same(const fs::path& root, const std::string& path, const Image& original,
                    const ImageCodec& codec) {
    const fs::path file = root / to_path(path);
    if (std::error_code absent; real_path(file, absent) != file) {
        return false;
    }
    Image found;
    Problems left_to_the_check;
    left_to_the_check.attempt([&] { found = codec.decode(read_file(to_utf8(file)), path); });
    if (found.size != original.size || found.pixels != original.pixels) {
        return false;
    }
    std::error_code fault;
    if (fs::remove(file, fault); fault) {
        throw Error(fmt::format("{}: cannot be deleted: {}", to_utf8(file), fault.message()));
    }
    // Removing a folder fails unless it is empty.
    for (fs::path folder = file.parent_path(); folder != root && fs::remove(folder, fault);) {
        folder = folder.parent_path();
    }
    return true;
}

} // namespace

int write_starter_mod(const AssetStack& built_in, const std::string& folder, const OnProgress& on_progress) {
    make_folder(folder);
    if (std::error_code fault; !std::filesystem::is_empty(to_path(folder), fault)) {
        throw Error(folder + ": the folder is not empty; name a new one");
    }
    const auto write = [&](std::string_view path, std::string_view bytes) {
        write_file(fmt::format("{}/{}", folder, path), bytes);
    };
    int pictures = 0;
    for_each_built_in_frame(built_in, image_codec(),
                            [&](const std::string& name, const Image& image, int percent) {
                                on_progress(percent);
                                write("sprites/" + name + ".png", png_of_pixel_art(image));
                                ++pictures;
                            });
    for (const std::string& ground : built_in.list("levels/defense", ".png")) {
        write(ground, built_in.read(ground));
        ++pictures;
    }
    Problems problems;
    const Strings strings(built_in, "en", problems);
    write("README.txt", strings("mods.starter.read-me"));
    write(manifest_path, Json::object({{"name", ""},
                                       {"author", ""},
                                       {"version", ""},
                                       {"description", strings("mods.starter.description")}})
                             .pretty());
    return pictures;
}

int trim_starter_mod(const AssetStack& built_in, const std::string& folder, const OnProgress& on_progress) {
    std::error_code fault;
    const fs::path root = real_path(to_path(folder), fault);
    if (fault || !is_folder(folder)) {
        throw Error(folder + ": there is no such folder; a zip must be unpacked first");
    }
    if (is_file(folder + "/sprites/boxes.txt")) {
        throw Error(folder + ": it holds sprites/boxes.txt, so it is the arcade's own assets and not a mod");
    }
    int deleted = 0;
    const ImageCodec codec = image_codec();
    for_each_built_in_frame(built_in, codec, [&](const std::string& name, const Image& image, int percent) {
        on_progress(percent);
        deleted += delete_if_same(root, "sprites/" + name + ".png", image, codec) ? 1 : 0;
    });
    for (const std::string& ground : built_in.list("levels/defense", ".png")) {
        deleted += delete_if_same(root, ground, codec.decode(built_in.read(ground), ground), codec) ? 1 : 0;
    }
    return deleted;
}

} // namespace fourcade
