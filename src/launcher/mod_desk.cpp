#include "launcher/mod_desk.hpp"

#include "core/error.hpp"
#include "shell/launch.hpp"

namespace fourcade {

void install_dropped_mod(Arcade& arcade, const std::string& path) {
    const Strings& strings = arcade.context.strings;
    try {
        const ModLibrary::Installed mod = arcade.mods->library.install(path);
        const std::string how = mod.known ? "known" : (mod.renamed ? "renamed" : "new");
        arcade.toasts.post({.icon = "ui/icon/puzzle",
                            .heading = strings("mods.dropped.heading"),
                            .text = strings("mods.dropped." + how, {{"name", mod.id}})});
    } catch (const Error& error) {
        arcade.toasts.post(
            {.heading = strings("mods.dropped.refused"), .text = without_folders(error.what(), path)});
    }
}

} // namespace fourcade
