#include "content/sheet_images.hpp"

#include "content/image_header.hpp"
#include "content/sheet_unpack.hpp"
#include "content/sheets/shelf_packer.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::test;
using namespace std::string_literals;

namespace {

using Lines = std::vector<std::string>;

/// A letter is a pixel's red.
Image image_of(const Lines& rows) {
    Image image({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < image.size.w; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(rows[y][x]), 0, 0, 255};
        }
    }
    return image;
}

/// A dot is a clear pixel.
Lines cut(const SheetFrame& frame, const Lines& page, int density = 1) {
    const Image image = cut_frame({}, frame, {image_of(page), density});
    Lines rows(image.size.h);
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < image.size.w; ++x) {
            rows[y] += image.at(x, y)[3] == 0 ? '.' : static_cast<char>(image.at(x, y)[0]);
        }
    }
    return rows;
}

Lines names_for(const char* image) {
    return page_image_names({.file = AssetFile::on_disk("art/cards.old.plist"), .image = image});
}

std::string header_error(const std::string& bytes) {
    return error_of([&] { read_image_header(bytes, "x"); });
}

} // namespace

TEST_CASE("sheet: a frame is cut upright and untrimmed") {
    const Lines page{"xdax", "xebx", "xfcx"};
    CHECK(cut({.area = {1, 0, 2, 3}, .rotated = true, .box = {4, 3}, .trim = {1, 1}}, page) ==
          Lines{"....", ".abc", ".def"});
    CHECK(cut({.area = {1, 0, 2, 3}, .box = {2, 2}, .trim = {1, -1}}, page) == Lines{".e", ".f"});
    CHECK(cut({.area = {9, 9, 0, 0}, .box = {2, 1}}, page) == Lines{".."});
    CHECK(cut({.area = {1, 0, 1, 1}, .box = {2, 1}, .trim = {1, 0}}, {"xxab", "xxcd"}, 2) ==
          Lines{"..ab", "..cd"});
    CHECK(mentions(error_of([&] {
                       cut({.name = "a", .area = {3, 0, 2, 1}, .box = {2, 1}}, page);
                   }),
                   R"(the frame "a": is 2x1 at 3,0, which runs outside its image of 4x3)"));
}

TEST_CASE("sheet: a mesh keeps the pixels whose centres it covers, without a seam") {
    const Lines page{"xabc", "xdef", "xghi"};
    const Triangle upper{{{1, 0}, {4, 0}, {1, 3}}};
    const Triangle lower{{{4, 0}, {1, 3}, {4, 3}}};
    CHECK(cut({.area = {1, 0, 3, 3}, .box = {3, 3}, .mesh = {upper}}, page) == Lines{"abc", "de.", "g.."});
    CHECK(cut({.area = {1, 0, 3, 3}, .box = {3, 3}, .mesh = {upper, lower}}, page) ==
          Lines{"abc", "def", "ghi"});
}

TEST_CASE("sheet: an image is looked for as written, by its name, and by the sheet's") {
    CHECK(names_for("..\\old\\a.png") == Lines{"../old/a.png", "a.png", "cards.old.png"});
    CHECK(names_for("G:\\art\\a.png") == Lines{"a.png", "cards.old.png"});
    CHECK(names_for("/home/me/a.png") == Lines{"a.png", "cards.old.png"});
    CHECK(names_for("a.pvr.ccz") == Lines{"a.png", "cards.old.png"});
    CHECK(names_for("a") == Lines{"a.png", "cards.old.png"});
    CHECK(names_for("") == Lines{"cards.old.png"});

    const ScratchFolder folder;
    const AssetFile file = AssetFile::on_disk(folder.path() + "/ui.json");
    CHECK(mentions(error_of([&] { find_page_image({file, "a.png"}); }), R"(for "a.png", "ui.png")"));
    CHECK(mentions(error_of([&] { find_page_image({file, "a.pvr.gz"}); }), "with PNG as its texture format"));
    folder.write("UI.PNG", "by the sheet's name");
    CHECK(find_page_image({file, "a.png"}).read() == "by the sheet's name");
    folder.write("A.png", "by its own");
    CHECK(find_page_image({file, "stale/a.png"}).read() == "by its own");
}

TEST_CASE("sheet: a page may be a whole multiple of its size, and loses its premultiplying") {
    Image image({4, 2});
    image.pixels[0] = {64, 32, 200, 128};
    const ImageCodec codec{[&image](std::string_view, const std::string&) { return image; }, nullptr};
    SheetPage page{.embedded = "bytes", .size = {2, 1}, .premultiplied = true};
    const PageImage loaded = load_page(page, page.file, codec);
    CHECK(loaded.density == 2);
    CHECK(loaded.image.pixels[0] == Pixel{128, 64, 255, 128});
    for (const Size wrong : {Size{2, 2}, Size{8, 4}, Size{3, 2}}) {
        page.size = wrong;
        CHECK(
            mentions(error_of([&] { load_page(page, page.file, codec); }), "is 4x2, but its sheet expects"));
    }
}

TEST_CASE("sheet: every frame gets a file of its own inside the folder") {
    CHECK(frame_file_names({"a/b.PNG", "a\\c", "man 0.ase", "玩家"}) ==
          Lines{"a/b.png", "a/c.png", "man 0.ase.png", "玩家.png"});
    CHECK(
        frame_file_names({"../../x", "/etc/x", "C:\\x", "a/./", "", "nul.txt", "a?\n", "b.png/c", "d. /e"}) ==
        Lines{"_/_/x.png", "etc/x.png", "C_/x.png", "a/frame.png", "frame.png", "_nul.txt.png", "a__.png",
              "b.png_/c.png", "d. _/e.png"});
    CHECK(frame_file_names({"a", "A.png", "a~2", "a"}) == Lines{"a.png", "A~3.png", "a~2.png", "a~4.png"});
    CHECK(frame_file_names({std::string(255, 'n')}).at(0).size() < 240);
}

TEST_CASE("sheet: packed rectangles lie on their pages and never overlap") {
    Random random(4);
    std::vector<Size> sizes(200);
    for (Size& size : sizes) {
        size.w = random.between(1, 70);
        size.h = random.between(1, 70);
    }
    const ShelfLayout layout = pack_shelves(sizes, 64);
    const auto area_of = [&](std::size_t index) {
        return Rect{0, 0, sizes[index].w, sizes[index].h}.moved(layout.places[index].corner);
    };
    int faults = 0;
    for (std::size_t one = 0; one < sizes.size(); ++one) {
        const Size page = layout.pages.at(layout.places[one].page);
        CHECK(area_of(one).intersection({0, 0, page.w, page.h}) == area_of(one));
        CHECK((std::max(page.w, page.h) <= 64 || page == sizes[one]));
        for (std::size_t other = 0; other < one; ++other) {
            const bool same_page = layout.places[one].page == layout.places[other].page;
            faults += same_page && !area_of(one).intersection(area_of(other)).empty() ? 1 : 0;
        }
    }
    CHECK(faults == 0);
}

TEST_CASE("an image of any format is measured, and refused, by its header") {
    CHECK(header_error("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\xFF\xFF\xFF\xFF\0\0\0\2"s) ==
          "x: is 4294967295x2, larger than the limit of 16384 pixels a side");
    CHECK(mentions(header_error("\xFF\xD8\xFF\xC4\0\3.\xFF\xC2\0\x11\x08\x30\0\x30\0"s),
                   "is 12288x12288, larger"));
    CHECK(
        mentions(header_error("GIF89a\1\0\1\0\0\0\0!\xF9\1.\0,\0\0\0\0\xFF\xFF\2\0"s), "is 65535x2, larger"));
    CHECK(mentions(header_error("BM............\x28\0\0\0\3\0\0\0\0\0\0\x80"s), "is 3x2147483648, larger"));
    CHECK(mentions(header_error("\x89PNG\r\n"), "cut short"));
    CHECK(mentions(header_error("PVR\3"), "it is a PVR texture; export it as a PNG"));
    CHECK(mentions(header_error("<svg/>"), "not a PNG, JPEG, GIF or BMP"));
}
