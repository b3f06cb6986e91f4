#include "core/paths.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {

TEST_CASE("a path comes back from the file system's form as it went in") {
    for (const std::string path : {"", "saves", "/Χρήστης/玩家/🎰.png", "C:/a b/c"}) {
        CHECK(to_utf8(to_path(path)) == path);
    }
}

TEST_CASE("the absolute and the real path are the same by any way round") {
    const test::ScratchFolder folder;
    const std::string file = folder.write("a/b.txt", "");
    const std::string roundabout = folder.path() + "/a/.././a/b.txt";
    CHECK(absolute_path(roundabout) == absolute_path(file));
    CHECK(to_path(absolute_path("b.txt")) == std::filesystem::current_path() / "b.txt");

    std::error_code fault;
    CHECK(to_utf8(real_path(to_path(roundabout), fault)).ends_with(file.substr(file.rfind("/fourcade-"))));
    CHECK_FALSE(fault);
    real_path(to_path(file + "x"), fault);
    CHECK(fault);
}

#ifndef _WIN32
TEST_CASE("a link is told from what it leads to, also if that is nothing") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = to_path(folder.write("file", ""));
    const std::filesystem::path link = file.parent_path() / "link";
    std::filesystem::create_symlink(file, link);
    CHECK_FALSE(is_link(file));
    CHECK(is_link(std::filesystem::directory_entry(link)));
    std::filesystem::remove(file);
    CHECK_FALSE(is_link(file));
    CHECK(is_link(link));
}
#else
TEST_CASE("a path on Windows gets forward slashes, and keeps a network share's two") {
    CHECK(to_utf8(to_path(R"(C:\a\b)")) == "C:/a/b");
    CHECK(to_utf8(to_path(R"(\\server\share\a\b)").parent_path()) == "//server/share/a");
    CHECK(absolute_path(R"(\\server\share\a\..\b)") == "//server/share/b");
}
#endif

} // namespace fourcade
