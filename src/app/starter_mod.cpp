#include "app/starter_mod.hpp"

#include "content/built_in_art.hpp"
#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "content/strings.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

namespace fourcade {

int write_starter_mod(const AssetStack& built_in, const std::string& folder) {
    make_folder(folder);
    if (std::error_code fault; !std::filesystem::is_empty(to_path(folder), fault)) {
        throw Error(folder + ": the folder is not empty; name a new one");
    }
    const auto write = [&](std::string_view path, std::string_view bytes) {
        write_file(fmt::format("{}/{}", folder, path), bytes);
    };
    int pictures = 0;
    const ImageCodec codec = image_codec();
    for_each_built_in_frame(built_in, codec, [&](const std::string& name, const Image& image) {
        write("sprites/" + name + ".png", codec.encode_png(image));
        ++pictures;
    });
    for (const std::string& ground : built_in.list("levels/defense", ".png")) {
        write(ground, built_in.read(ground));
        ++pictures;
    }
    Problems problems;
    const Strings strings(built_in, "en", problems);
    write("README.txt", strings("mods.starter.read-me"));
    write(manifest_path,
          Json::object({{"name", ""}, {"description", strings("mods.starter.description")}}).pretty());
    return pictures;
}

} // namespace fourcade
