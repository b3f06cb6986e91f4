#include "app/sheet_commands.hpp"

#include "app/arguments.hpp"
#include "app/log.hpp"
#include "content/sheet_pack.hpp"
#include "content/sheet_unpack.hpp"
#include "core/text.hpp"
#include "core/usage_error.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

int report(const SheetWork& work, const std::string& place) {
    for (const std::string& note : work.notes) {
        print_error(note);
    }
    fmt::print("Wrote {} frame{} to {}\n", work.frames, work.frames == 1 ? "" : "s", place);
    return 0;
}

const std::string& folder_from(const Arguments& arguments) {
    if (arguments.at("DIR").empty()) {
        throw UsageError("DIR: expected a folder, found nothing");
    }
    return arguments.at("DIR");
}

int unpack(const Arguments& arguments) {
    const std::string& folder = folder_from(arguments);
    return report(unpack_sheet(AssetFile::on_disk(arguments.at("SHEET")), folder, image_codec()), folder);
}

int pack(const Arguments& arguments) {
    const std::string& sheet = arguments.at("SHEET");
    if (!ascii_lower(sheet).ends_with(".json")) {
        throw UsageError(fmt::format("SHEET: expected a name that ends in .json, found \"{}\"", sheet));
    }
    return report(pack_sheet(folder_from(arguments), sheet, image_codec()), sheet);
}

} // namespace

Command sheet_commands() {
    return {.name = "sheet",
            .help = "Take sprite sheets apart, and make them",
            .subcommands = {
                {"unpack",
                 "Write each frame of a sheet as a PNG, upright and untrimmed",
                 {{"SHEET", "A sheet's .json, .plist or .xml file"}, {"DIR", "The folder to write to"}},
                 unpack},
                {"pack",
                 "Make a sheet from loose PNGs",
                 {{"DIR", "The folder that holds them, at any depth"},
                  {"SHEET", "The .json file to write; its image goes beside it"}},
                 pack}}};
}

} // namespace fourcade
