#include "core/files.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {

TEST_CASE("a file is replaced whole, leaving no draft behind") {
    const test::ScratchFolder folder;
    folder.write("new/file.txt", "first and longer");
    CHECK(read_file(folder.write("new/file.txt", "second")) == "second");
    CHECK(files_in(folder.path() + "/new") == std::vector<std::string>{"file.txt"});
}

TEST_CASE("a file that cannot be read or written is named") {
    const test::ScratchFolder folder;
    const std::string file = folder.write("file", "");
    CHECK(test::mentions(test::error_of([&] { read_file(file + "x"); }), file + "x: cannot be read"));
    CHECK(
        test::mentions(test::error_of([&] { write_file(file + "/below", ""); }), file + ": cannot be made"));
}

} // namespace fourcade
