// libzip is not ours to fuzz. This is for what we make of the names and sizes that it lists.
#include "content/mod_source.hpp"
#include "fuzz/targets/target.hpp"
#include "support/folders.hpp"

namespace fourcade::fuzz {
namespace {

void read_a_zip(std::string_view input) {
    static const test::ScratchFolder scratch;
    const SharedMod mod = open_mod_zip(scratch.write("mod.zip", input));
    for (const std::string& path : mod->paths_under("")) {
        expect(!leaves_folder(path) && mod->has(path), "a zip lists only files that are within it");
        mod->read(path);
    }
}

std::string little(std::size_t value, int bytes) {
    std::string text;
    for (int byte = 0; byte < bytes; ++byte) {
        text.push_back(static_cast<char>(value >> (8 * byte)));
    }
    return text;
}

/// Of empty files, which need no checksum.
std::string zip_of(const std::vector<std::string>& names) {
    std::string files;
    std::string directory;
    for (const std::string& name : names) {
        const std::string facts =
            little(10, 2) + std::string(20, '\0') + little(name.size(), 2) + little(0, 2);
        directory.append("PK\1\2\x1E\3")
            .append(facts)
            .append(10, '\0')
            .append(little(files.size(), 4))
            .append(name);
        files.append("PK\3\4").append(facts).append(name);
    }
    return files + directory + "PK\5\6" + little(0, 4) + little(names.size(), 2) + little(names.size(), 2) +
           little(directory.size(), 4) + little(files.size(), 4) + little(0, 2);
}

std::vector<std::string> zip_seeds() {
    return {zip_of({"sprites/a.png", "mod.json"}), zip_of({"Mod/", "Mod\\Sprites\\A.PNG", "Mod/sprites/a.png",
                                                           "__MACOSX/._a", "../up", "C:/root", "readme"})};
}

} // namespace

Target zips() {
    return {"zips", read_a_zip, zip_seeds};
}

} // namespace fourcade::fuzz
