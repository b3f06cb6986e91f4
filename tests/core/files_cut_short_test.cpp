#include "core/files.hpp"
#include "core/paths.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {

TEST_CASE("a file's old bytes are never written over, so a write that is cut short spoils nothing") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("settings.json", "old");
    const std::string same_bytes = folder.path() + "/link";
    std::filesystem::create_hard_link(to_path(path), to_path(same_bytes));
    write_file(path, "new");
    CHECK(read_file(path) == "new");
    CHECK(read_file(same_bytes) == "old");
}

} // namespace fourcade
