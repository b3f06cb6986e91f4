#include "app/map_commands.hpp"

#include "app/arguments.hpp"
#include "app/log.hpp"
#include "content/map_picture.hpp"
#include "content/tiled.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

int render(const Arguments& arguments) {
    const std::string& out = arguments.at("OUT");
    // With the two names swapped or repeated, the picture would take the map's place.
    if (!ascii_lower(out).ends_with(".png")) {
        throw UsageError(fmt::format(R"(OUT: the picture's name must end in .png, and "{}" does not)", out));
    }
    const Map map = read_map(AssetFile::on_disk(arguments.at("MAP")), options_of(arguments).assets());
    for (const MapImage& image : map.images) {
        if (std::error_code absent;
            std::filesystem::equivalent(to_path(image.file.name()), to_path(out), absent)) {
            throw Error(
                fmt::format("{}: is one of the map's own images; give the picture another name", out));
        }
    }
    const ImageCodec codec = image_codec();
    Problems problems;
    write_file(out, codec.encode_png(render_map(map, codec, problems)));
    const std::vector<std::string> faults = problems.take_new();
    for (const std::string& fault : faults) {
        print_error(fmt::format("{}; {} has a placeholder for it", fault, out));
    }
    return faults.empty() ? 0 : 1;
}

} // namespace

Command map_commands() {
    return {.name = "map",
            .help = "Tools for Tiled maps",
            .subcommands = {{"render",
                             "Draw a map's tiles, images and tile objects as a PNG",
                             {{"MAP", "A .tmx, .tmj or .json file"}, {"OUT", "The .png file to write"}},
                             render}}};
}

} // namespace fourcade
