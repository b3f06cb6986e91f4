#include "content/mod_library.hpp"

#include "content/asset_watcher.hpp"
#include "content/problems.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "support/folders.hpp"
#include "support/zips.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace fourcade {
namespace {

using doctest::Contains;
using Words = std::vector<std::string>;

struct Shelf {
    test::ScratchFolder scratch;
    ModLibrary library{scratch.path() + "/assets", scratch.path() + "/mods", {}};
    Problems problems;

    Shelf() {
        scratch.write("assets/rules/t.json", "built in");
        scratch.write("mods/a/rules/t.json", "a");
        scratch.write("mods/b mod.ZIP", test::zip_of({{"b/rules/t.json", "b"}}));
    }

    /// From the top.
    Words versions() {
        Words texts;
        for (const AssetFile& file : library.stack(problems).versions("rules/t.json")) {
            texts.push_back(file.read());
        }
        return texts;
    }
};

TEST_CASE_FIXTURE(Shelf, "mods stack by name until the order file says otherwise") {
    scratch.write("mods/__MACOSX/rules/t.json", "litter");
    CHECK(versions() == Words{"b", "a", "built in"});
    scratch.write("mods/order.txt",
                  "\xef\xbb\xbf# Mine\r\nON  a\r\non gone\r\n\r\non B MOD.zip \r\noff a\r\n");
    CHECK(versions() == Words{"a", "b", "built in"});
    scratch.write("mods/0-new/rules/t.json", "new");
    CHECK(versions() == Words{"new", "a", "b", "built in"});

    std::vector<Mod> mods = library.mods(problems);
    mods[1].enabled = false;
    std::swap(mods[0], mods[2]);
    library.keep(mods);
    CHECK(library.mods(problems) == mods);
    CHECK(versions() == Words{"b", "new", "built in"});
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Shelf,
                  "a bad line of the order, and a mod that cannot be opened, are named and passed over") {
    scratch.write("mods/order.txt", "of a\noff b mod.ZIP\n");
    scratch.write("mods/c.zip", "no zip");
    scratch.write("mods/d.rar", "");
    CHECK(versions() == Words{"a", "built in"});
    const Words told = problems.take_new();
    REQUIRE(told.size() == 3);
    CHECK(told[0].c_str() == Contains("d.rar: a mod is a folder or a zip"));
    CHECK(told[1].c_str() == Contains("order.txt: line 1: expected"));
    CHECK(told[2].c_str() == Contains("c.zip: not a zip"));
}

TEST_CASE_FIXTURE(Shelf, "a picture left in the mods folder is told how to become a mod") {
    scratch.write("mods/Banana.PNG", "");
    scratch.write("mods/._banana.png", "");
    versions();
    const Words told = problems.take_new();
    REQUIRE(told.size() == 1);
    CHECK(told[0].c_str() == Contains("Banana.PNG: a mod is a folder or a zip; drop this picture"));
}

TEST_CASE_FIXTURE(Shelf, "a given mod is on top, once, and keeps its line in the order") {
    scratch.write("mods/order.txt", "on b mod.ZIP\noff a\n");
    const ModLibrary plain = library;
    const std::vector<Mod> before = plain.mods(problems);
    library = {scratch.path() + "/assets", library.folder(), {library.folder() + "/./a/"}};
    CHECK(versions() == Words{"a", "b", "built in"});
    library.keep(library.mods(problems));
    CHECK(plain.mods(problems) == before);
}

TEST_CASE_FIXTURE(Shelf, "installing copies a mod to the top, and never over another") {
    scratch.write("new/a/rules/t.json", "another a");
    scratch.write("new/a/.git/config", "");
    const ModLibrary::Installed first = library.install(scratch.path() + "/new/a/");
    CHECK((first.id == "a-2" && first.renamed && !first.known));
    CHECK(folders_in(library.folder() + "/a-2") == Words{"rules"});
    CHECK(library.install(scratch.write("new/b mod.ZIP", test::zip_of({{"rules/t.json", "b2"}}))).id ==
          "b mod-2.ZIP");
    CHECK(versions() == Words{"b2", "another a", "b", "a", "built in"});

    CHECK(library.install(scratch.path() + "/new/a").known);
    CHECK(versions() == Words{"another a", "b2", "b", "a", "built in"});

    CHECK_THROWS_WITH_AS(library.install(scratch.write("photos.zip", test::zip_of({{"a.jpg", ""}}))),
                         Contains("not a mod"), Error);
    const auto fail_half_way = [](const std::string& path) {
        write_file(path + "/rules/t.json", "half");
        throw Error("the disk is full");
    };
    CHECK_THROWS_AS(library.add("half", fail_half_way), Error);
    CHECK(folders_in(library.folder()) == Words{"a", "a-2"});
}

TEST_CASE_FIXTURE(Shelf, "a manifest is optional, and a broken one is named") {
    const auto name = [this] { return label_of(*library.open(library.folder() + "/a"), problems).name; };
    CHECK(name() == "a");
    scratch.write("mods/a/Mod.json", R"({"name": "Night", "descripton": ""})");
    CHECK(name() == "Night");
    CHECK(problems.take_new().at(0).c_str() == Contains(R"(did you mean "description")"));
}

TEST_CASE_FIXTURE(Shelf, "the watcher tells of each change once, and vets only then") {
    int vettings = 0;
    AssetStack last = library.built_in();
    AssetWatcher watcher([&](Problems& found) { return last = library.stack(found); },
                         [&](const AssetStack& stack, Problems& /*found*/) {
                             ++vettings;
                             return stack;
                         });
    const auto sees = [&](const char* path, const char* contents) {
        scratch.write(path, contents);
        const bool changed = watcher.poll().has_value();
        CHECK(!watcher.poll());
        return changed;
    };
    CHECK(!watcher.poll());
    CHECK(!watcher.poll());
    CHECK(vettings == 0);

    CHECK(sees("assets/Sprites/a.png", ""));
    CHECK(sees("assets/Sprites/a.png", "longer"));
    CHECK(sees("mods/a/music/m.ogg", ""));
    CHECK(sees("mods/a/music/m.ogg", "longer"));
    CHECK(!sees("mods/a/music/m.ogg~", "an editor's copy"));
    CHECK(sees("mods/wave/music/m.wav", ""));
    CHECK(sees("mods/order.txt", "on wave\non a\non b mod.ZIP"));
    // These two share no path, and yet their order decides the music.
    CHECK(sees("mods/order.txt", "on a\non wave\non b mod.ZIP"));
    CHECK(sees("mods/order.txt", "off a"));
    CHECK(!sees("mods/a/music/m.ogg", "unheard, while it is off"));
    CHECK(vettings == 8);
    scratch.write("mods/c.zip", "half a download");
    CHECK(watcher.poll().value().problems.size() == 1);
    CHECK(!watcher.poll());
}

TEST_CASE_FIXTURE(Shelf, "a folder is listed again only when something in it has changed") {
    const std::string folder = library.folder() + "/a";
    SharedMod mod = library.open(folder);
    CHECK(library.open(folder) == mod);
    scratch.write("mods/a/rules/t.json", "edited");
    CHECK(library.open(folder) != mod);
    CHECK(mod->read("rules/t.json") == "edited");

    scratch.write("mods/a/rules/deep/new.json", "");
    mod = library.open(folder);
    CHECK(mod->has("rules/deep/new.json"));
    std::filesystem::rename(to_path(folder + "/rules/deep/new.json"),
                            to_path(folder + "/rules/deep/old.json"));
    mod = library.open(folder);
    CHECK(mod->paths_under("rules/deep") == Words{"rules/deep/old.json"});
    std::filesystem::remove_all(to_path(folder));
    CHECK_THROWS_AS(library.open(folder), Error);
}

TEST_CASE_FIXTURE(Shelf, "each kind of change to a folder of very many files is found at the next look") {
    for (int number = 0; number < 600; ++number) {
        scratch.write("mods/a/sprites/deep/" + std::to_string(number) + ".png", "");
    }
    const std::string folder = library.folder() + "/a";
    const std::filesystem::path file = to_path(folder + "/sprites/deep/7.png");
    const std::filesystem::path moved = to_path(folder + "/sprites/7.png");
    for (const std::function<void()>& change : std::initializer_list<std::function<void()>>{
             [&] { std::ofstream(file) << "in place"; }, [&] { std::filesystem::rename(file, moved); },
             [&] { std::filesystem::remove(moved); }, [&] { scratch.write("mods/a/music/new.ogg", ""); }}) {
        const SharedMod mod = library.open(folder);
        CHECK(mod->is_current());
        CHECK(mod->is_current());
        change();
        CHECK_FALSE(mod->is_current());
    }
}

} // namespace
} // namespace fourcade
