#include "content/mod_source.hpp"

#include "content/asset_stack.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/random.hpp"
#include "support/folders.hpp"
#include "support/zips.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

namespace fs = std::filesystem;
using doctest::Contains;
using test::zip_of;
using Paths = std::vector<std::string>;

struct Mods {
    test::ScratchFolder scratch;

    SharedMod zip(const std::vector<test::ZipEntry>& entries) const {
        return open_mod(scratch.write("mod.zip", zip_of(entries)));
    }

    SharedMod folder() const { return open_mod(scratch.path() + "/mod"); }
    fs::path at(const std::string& name) const { return to_path(scratch.path() + "/" + name); }

    /// False where links need a privilege, as on Windows.
    bool link(const std::string& name, const fs::path& target) const {
        std::error_code fault;
        fs::create_symlink(target, at(name), fault);
        return !fault;
    }
};

TEST_CASE_FIXTURE(Mods, "a mod is found under any wrapping, in any letter case, with either slash") {
    for (const std::string wrapping :
         {"", "My Mod/", "assets/", "a/b/Assets/", "Music/", "Sprites/assets/", "Windows\\Made\\", "./"}) {
        INFO(wrapping);
        const SharedMod mod = zip({{wrapping + "Sprites\\Fruit\\Pear.PNG", "pear"},
                                   {wrapping + "strings/", ""},
                                   {wrapping + "strings/en.json", "{}"},
                                   {wrapping + "sprites/.DS_Store", ""},
                                   {wrapping + "sprites/Thumbs.db", ""},
                                   {"__MACOSX/sprites/fruit/pear.png", ""}});
        CHECK(mod->paths_under("") == Paths{"sprites/fruit/pear.png", "strings/en.json"});
        CHECK(mod->strays().empty());
        CHECK(AssetFile(mod, "SPRITES/fruit\\pear.png").read() == "pear");
        CHECK(AssetFile(mod, "sprites/fruit/pear.png").name().ends_with("Sprites/Fruit/Pear.PNG"));
    }
}

TEST_CASE_FIXTURE(Mods, "the shallowest assets are the mod, and its manifest may stand above them") {
    scratch.write("mod/Night/mod.json", "{}");
    scratch.write("mod/Night/assets/sprites/a.png", "new");
    scratch.write("mod/Night/old/copy/sprites/a.png", "old");
    scratch.write("mod/Night/old/copy/sprites/b.png", "old");
    CHECK(folder()->paths_under("") == Paths{"mod.json", "sprites/a.png"});
    CHECK(folder()->read("sprites/a.png") == "new");
    CHECK(folder()->strays().size() == 2);
    CHECK(zip({{"Mine/icon.png", ""}})->has("icon.png"));
    CHECK_FALSE(zip({{"holiday/beach.png", ""}})->holds_assets());
}

TEST_CASE_FIXTURE(Mods, "of two paths that differ only in case, one is used and the other named") {
    const SharedMod mod = zip({{"sprites/a.png", "small"}, {"sprites/A.png", "capital"}});
    CHECK(mod->read("sprites/a.png") == "capital");
    REQUIRE(mod->faults().size() == 1);
    CHECK(mod->faults().front().ends_with(
        "sprites/a.png: left out, since it is the same path as sprites/A.png"));
}

TEST_CASE_FIXTURE(Mods, "no entry of a zip, and no path from one, leads outside it") {
    const std::string secret = scratch.write("secret.txt", "secret");
    const SharedMod mod = zip({{"sprites/a.png", "a"},
                               {"../sprites/b.png", ""},
                               {"sprites\\..\\..\\c.png", ""},
                               {"/sprites/d.png", ""},
                               {"C:\\sprites\\e.png", ""},
                               {.name = "sprites/link.png", .bytes = secret, .is_link = true}});
    CHECK(mod->entries().size() == 1);
    CHECK(mod->faults().size() == 5);
    const AssetFile file(mod, "sprites/a.png");
    CHECK(file.beside("..\\Sprites\\.\\A.png") == file);
    for (const std::string& outside : {std::string("../../secret.txt"), secret}) {
        CHECK_FALSE(file.beside(outside).exists());
        CHECK_THROWS_WITH_AS(file.beside(outside).read(), Contains("outside"), Error);
    }
}

TEST_CASE_FIXTURE(Mods, "a link is followed only within its mod, and never round a loop") {
    scratch.write("secret/key.png", "secret");
    scratch.write("mod/sprites/a.png", "a");
    if (!link("mod/sprites/twin.png", "a.png")) {
        return;
    }
    link("mod/sprites/key.png", "../../secret/key.png");
    link("mod/sprites/keys", at("secret"));
    link("mod/sprites/up", "..");
    link("mod/sprites/self", "self");
    const SharedMod mod = folder();
    CHECK(mod->paths_under("") == Paths{"sprites/a.png", "sprites/twin.png"});
    CHECK(mod->read("sprites/twin.png") == "a");
    CHECK(mod->faults().size() == 4);

    fs::remove(at("mod/sprites/a.png"));
    link("mod/sprites/a.png", at("secret/key.png"));
    CHECK_THROWS_WITH_AS(mod->read("sprites/a.png"), Contains("no longer a file of the mod"), Error);
}

TEST_CASE_FIXTURE(Mods, "a mod past a limit is refused by what it states, before anything is unpacked") {
    const test::ZipEntry huge{.name = "music/a.ogg", .stated_size = 3'000'000'000};
    CHECK_THROWS_WITH_AS(zip({huge})->read("music/a.ogg"), Contains("limit of 256 MB"), Error);
    CHECK_THROWS_WITH_AS(zip({huge, {.name = "music/b.ogg", .stated_size = 3'000'000'000}}),
                         Contains("limit of 4 GB"), Error);
    CHECK_THROWS_WITH_AS(
        zip({{.name = "music/a.ogg", .bytes = "longer", .stated_size = 2}})->read("music/a.ogg"),
        Contains("music/a.ogg: cannot be unpacked"), Error);

    std::string deepest;
    for (std::size_t depth = 0; depth < max_mod_depth; ++depth) {
        deepest += "d/";
    }
    CHECK(zip({{deepest + "a", ""}})->entries().size() == 1);
    CHECK_THROWS_WITH_AS(zip({{deepest + "d/a", ""}}), Contains("limit of 32 folders"), Error);
    scratch.write("mod/" + deepest + "d/a", "");
    CHECK_THROWS_WITH_AS(folder(), Contains("limit of 32 folders"), Error);

    const std::string crowded =
        "PK\6\6" + std::string(28, '\0') + test::little_endian(max_mod_files + 1, 24) + "PK\6\7";
    CHECK_THROWS_WITH_AS(open_mod(scratch.write("crowded.zip", crowded)), Contains("limit of 200000 files"),
                         Error);
    ModListing listing{.files = max_mod_files - 1};
    listing.count("last", 0);
    CHECK_THROWS_AS(listing.count("one more", 0), Error);
}

TEST_CASE_FIXTURE(Mods, "a damaged zip gives its files whole, or an error that names it") {
    const std::string whole = zip_of({{"sprites/a.png", "the picture"}, {"strings/en.json", "the picture"}});
    Random random(9);
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string bytes = whole;
        const std::size_t place = random.next() % bytes.size();
        bytes[place] = static_cast<char>(bytes[place] ^ (1 + random.next() % 255));
        try {
            const SharedMod mod = open_mod(scratch.write("mod.zip", bytes));
            for (const ModSource::Entry& entry : mod->entries()) {
                CHECK(mod->read_entry(entry) == "the picture");
            }
        } catch (const Error& error) {
            CHECK(std::string(error.what()).starts_with(scratch.path() + "/mod.zip"));
            ++refused;
        }
    }
    CHECK(refused > 20);
}

TEST_CASE_FIXTURE(Mods, "a file on the plain disk finds its neighbours anywhere, in any letter case") {
    scratch.write("Tiles/Ground.tsx", "tiles");
    const AssetFile map = AssetFile::on_disk(scratch.write("maps/moor.tmx", ""));
    CHECK(map.beside("..\\tiles\\ground.TSX").read() == "tiles");
    CHECK(map.beside("absent.tsx").stamp() == 0);
}

} // namespace
} // namespace fourcade
