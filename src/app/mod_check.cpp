#include "app/mod_check.hpp"

#include "app/catalogue.hpp"
#include "content/languages.hpp"
#include "content/mod_lint.hpp"
#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "content/sprite_book.hpp"
#include "content/sprite_image.hpp"
#include "content/strings.hpp"
#include "content/vetting.hpp"
#include "games/defense/rules/level.hpp"
#include "platform/audio_files.hpp"
#include "platform/fonts.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

#include <set>

namespace fourcade {
namespace {

AssetStack with_mod(const AssetStack& beneath, const SharedMod& mod) {
    AssetStack::Sources sources = beneath.sources();
    sources.push_back(mod);
    return AssetStack::of(std::move(sources));
}

/// Reports the faults that the mod brings about, whichever file they show in, and returns the vetted stack.
AssetStack check_tables(const AssetStack& beneath, const AssetStack& stack, Problems& problems) {
    Problems before;
    vetted(beneath, before);
    before.take_new();
    // Reported to the same list, which drops what it has heard already.
    AssetStack sound = vetted(stack, before);
    for (std::string& problem : before.take_new()) {
        problems.report(std::move(problem));
    }
    return sound;
}

/// A level is played without its pictures, so vetting lets these faults by.
void check_scenery(const AssetStack& stack, const SpriteBook& book, Problems& problems) {
    if (stack.layers().back().list_deep("levels/defense").empty()) {
        return;
    }
    Problems told_by_vetting;
    told_by_vetting.attempt([&] {
        for (const std::string& id : defense::campaign_levels(stack)) {
            const defense::SharedLevel level = defense::read_level(stack, id);
            for (const defense::Backdrop& backdrop : level->site.scenery.backdrops) {
                if (const AssetFile file = stack.file(backdrop.path); file.origin() == stack.origin()) {
                    problems.attempt([&] { decode_sized(file, backdrop.size, image_codec()); });
                } else if (!file.exists()) {
                    problems.report(fmt::format("{}: the level \"{}\" shows {}, which is missing",
                                                stack.origin(), id, backdrop.path));
                }
            }
            for (const defense::Prop& prop : level->site.scenery.props) {
                if (!book.has(prop.sprite)) {
                    problems.report(
                        fmt::format("{}: the level \"{}\" shows the sprite \"{}\", which is missing",
                                    stack.origin(), id, prop.sprite));
                }
            }
        }
    });
}

/// Those that are needed without the mod are another's to supply.
void check_needed_sprites(const AssetStack& beneath, const AssetStack& stack, const SpriteBook& book,
                          Problems& problems) {
    const auto needed = [](const AssetStack& assets) {
        std::set<std::string> names;
        Problems told_by_vetting;
        for (const Game& game : catalogue()) {
            if (game.sprites_needed) {
                told_by_vetting.attempt([&] {
                    const std::vector<std::string> own = game.sprites_needed(assets);
                    names.insert(own.begin(), own.end());
                });
            }
        }
        return names;
    };
    if (stack.layers().back().list_deep("rules").empty() &&
        stack.layers().back().list_deep("levels").empty()) {
        return;
    }
    const std::set<std::string> before = needed(beneath);
    for (const std::string& name : needed(stack)) {
        if (!before.contains(name) && !book.has(name)) {
            problems.report(
                fmt::format("{}/sprites/{}.png: the mod's tables need this sprite, which is missing",
                            stack.origin(), name));
        }
    }
}

void check_art(const AssetStack& beneath, const AssetStack& stack, Problems& problems) {
    Problems of_all_mods;
    const SpriteBook book(stack, of_all_mods, image_codec());
    check_scenery(stack, book, problems);
    check_needed_sprites(beneath, stack, book, problems);
    for (std::string& problem : of_all_mods.take_new()) {
        if (problem.starts_with(stack.origin() + "/") || problem.starts_with(stack.origin() + ":")) {
            problems.report(std::move(problem));
        }
    }
}

void check_strings(const AssetStack& mod, Problems& problems) {
    for (const std::string& language : language_codes(mod)) {
        Problems found;
        const Strings strings(mod, language, found);
        for (std::string& problem : found.take_new()) {
            // A mod need not have English, though the program must.
            if (!problem.ends_with("there is no such language file")) {
                problems.report(std::move(problem));
            }
        }
    }
}

void check_media(const AssetStack& mod, Problems& problems) {
    const ImageCodec codec = image_codec();
    for (const std::string& path : mod.list_deep("")) {
        const AssetFile file = mod.file(path);
        const bool is_audio = path.ends_with(".ogg") || path.ends_with(".wav");
        if (is_audio && (path.starts_with("sounds/") || path.starts_with("music/"))) {
            problems.attempt([&] {
                refuse_unfinished_sound(file);
                open_music(file);
            });
        } else if (path == "icon.png" || (path.ends_with(".png") && path.starts_with("levels/"))) {
            problems.attempt([&] { codec.decode(file.read(), file.name()); });
        }
    }
}

} // namespace

AssetStack vetted(const AssetStack& assets, Problems& problems) {
    if (assets.sources().size() == 1) {
        return assets;
    }
    AssetStack sound = assets;
    for (const Game& game : catalogue()) {
        if (game.check_files) {
            sound = without_broken(sound, game.id, game.check_files, problems);
        }
    }
    lint_mods(assets, problems);
    return sound;
}

std::vector<std::string> check_mod(const AssetStack& beneath, const std::string& path) {
    Problems problems;
    problems.attempt([&] {
        const SharedMod mod = open_mod(path);
        const AssetStack stack = check_tables(beneath, with_mod(beneath, mod), problems);
        check_art(beneath, stack, problems);
        check_strings(stack.layers().back(), problems);
        check_media(stack.layers().back(), problems);
    });
    return problems.take_new();
}

std::vector<std::string> check_fonts(const AssetStack& built_in, const std::string& path) {
    Problems problems;
    Problems told_by_check_mod;
    told_by_check_mod.attempt([&] {
        // The fallback font is opened only for a character that the others lack.
        Fonts(with_mod(built_in, open_mod(path)), problems).can_show("中");
    });
    return problems.take_new();
}

} // namespace fourcade
