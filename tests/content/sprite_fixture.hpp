// A built-in sheet under two mods. A picture's file is its size and one ink, in words.
#pragma once

#include "content/problems.hpp"
#include "content/sprite_book.hpp"
#include "content/sprite_image.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace fourcade::test {

struct Art {
    using Names = std::vector<std::string>;
    using Numbers = std::vector<int>;
    static constexpr int built_in_ink = 200;

    ScratchFolder base;
    ScratchFolder mod;
    ScratchFolder top;
    AssetStack assets{{base.path(), mod.path(), top.path()}};
    Problems problems;
    int decoded = 0;
    ImageCodec codec{.decode =
                         [this](std::string_view bytes, const std::string& source) {
                             ++decoded;
                             return image_of(bytes, source);
                         },
                     .check = [](std::string_view bytes,
                                 const std::string& source) { return image_of(bytes, source).size; }};

    Art() {
        base.write("sprites/a.png", picture(40, 10, built_in_ink));
        base.write("sprites/a.json", R"({"frames": {
            "fruit/pear": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "pivot": {"x": 0.5, "y": 1}},
            "fruit/drop/pear": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
            "imp/walk/0": {"frame": {"x": 10, "y": 0, "w": 4, "h": 4}, "duration": 30},
            "imp/walk/1": {"frame": {"x": 20, "y": 0, "w": 4, "h": 4}, "duration": 70},
            "ui/panel": {"frame": {"x": 30, "y": 0, "w": 9, "h": 9},
                         "scale9Borders": {"x": 4, "y": 4, "w": 1, "h": 1}}},
            "animations": {"imp/walk": ["imp/walk/0", "imp/walk/1"]},
            "meta": {"app": "fourcade", "size": {"w": 40, "h": 10}}})");
    }

    static Image image_of(std::string_view bytes, const std::string& source) {
        std::istringstream words{std::string(bytes)};
        Size size;
        int ink = 0;
        if (!(words >> size.w >> size.h >> ink)) {
            throw Error(source + ": not a readable image");
        }
        Image image(size);
        std::fill(image.pixels.begin(), image.pixels.end(), Pixel{static_cast<std::uint8_t>(ink), 0, 0, 255});
        return image;
    }
    static std::string picture(int width, int height, int ink) {
        return fmt::format("{} {} {}", width, height, ink);
    }
    static std::string frame(std::string_view name) {
        return fmt::format(R"("{}": {{"frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}}})", name);
    }
    static std::string sheet_of(std::string_view name) { return R"({"frames": {)" + frame(name) + "}}"; }

    SpriteBook open() { return {assets, problems, codec}; }

    Numbers inks(const SpriteBook& book, std::string_view name) {
        Numbers found;
        for (const SpriteFrame& shown : book.find(name)->frames) {
            found.push_back(pixels_of(*shown.image, codec, problems)->at(0, 0)[0]);
        }
        return found;
    }

    static Numbers timing(const SpriteBook& book, std::string_view name) {
        Numbers found;
        for (const SpriteFrame& shown : book.find(name)->frames) {
            found.push_back(shown.duration);
        }
        return found;
    }

    std::string only_problem() {
        const Names messages = problems.take_new();
        REQUIRE(messages.size() == 1);
        return messages.front();
    }
};

} // namespace fourcade::test
