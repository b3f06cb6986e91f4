#include "launcher/mod_desk.hpp"

#include "content/image_header.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "launcher/sprite_index.hpp"
#include "shell/launch.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

bool is_picture(const std::string& path) {
    return !is_folder(path) && has_picture_extension(path);
}

bool is_part_of_mod(const std::string& path) {
    const std::string lower = ascii_lower(path);
    return !is_folder(path) &&
           std::ranges::any_of(std::array{".json", ".plist", ".xml", ".tmx", ".tmj", ".ogg", ".wav", ".mp3",
                                          ".ttf", ".otf", ".webp", ".aseprite", ".xcf", ".psd"},
                               [&](const char* ending) { return lower.ends_with(ending); });
}

/// Returns the news for the player.
std::string install_picture(Arcade& arcade, const std::string& path) {
    const Strings& strings = arcade.context.strings;
    const std::string file = ascii_lower(mod_id_of(path));
    const std::string stem = file.substr(0, file.rfind('.'));
    const std::vector<std::string> sprites = SpriteIndex(arcade.context).called(stem);
    if (sprites.empty()) {
        throw Error(strings("mods.dropped.no-sprite", {{"name", stem}}));
    }
    if (sprites.size() > 1) {
        throw Error(strings("mods.dropped.several-sprites", {{"name", stem}, {"sprite", sprites.front()}}));
    }
    const std::string bytes = read_file(path);
    read_image_header(bytes, path);
    const std::string place = "/sprites/" + sprites.front() + file.substr(stem.size());
    const std::string id =
        arcade.mods->library.add(stem, [&](const std::string& folder) { write_file(folder + place, bytes); });
    return strings("mods.dropped.picture", {{"name", id}, {"sprite", sprites.front()}});
}

std::string install_mod(Arcade& arcade, const std::string& path) {
    if (is_part_of_mod(path)) {
        throw Error(arcade.context.strings("mods.dropped.part", {{"name", mod_id_of(path)}}));
    }
    const ModLibrary::Installed mod = arcade.mods->library.install(path);
    const std::string how = mod.known ? "known" : (mod.renamed ? "renamed" : "new");
    return arcade.context.strings("mods.dropped." + how, {{"name", mod.id}});
}

} // namespace

bool can_be_installed(const std::string& path) {
    return looks_like_mod(path) || is_picture(path) || is_part_of_mod(path);
}

void install_dropped_mod(Arcade& arcade, const std::string& path) {
    const Strings& strings = arcade.context.strings;
    try {
        const std::string news = is_picture(path) ? install_picture(arcade, path) : install_mod(arcade, path);
        arcade.toasts.post(
            {.icon = "ui/icon/puzzle", .heading = strings.live("mods.dropped.heading"), .text = news});
    } catch (const Error& error) {
        arcade.toasts.post(
            {.heading = strings.live("mods.dropped.refused"), .text = without_folders(error.what(), path)});
    }
}

} // namespace fourcade
