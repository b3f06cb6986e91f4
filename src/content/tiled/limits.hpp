// How much a map may ask for, with all its tilesets and templates. docs/maps.md states these.
#pragma once

#include "content/tiled/file.hpp"

#include <fmt/core.h>

namespace fourcade {

/// Counts something of which there may be only so much. Take from it before allocating.
class Allowance {
public:
    constexpr Allowance(std::int64_t most, const char* what) : most_(most), what_(what) {}

    void take(std::int64_t amount, const TiledNode& user) {
        taken_ += amount;
        if (taken_ > most_) {
            user.fail(fmt::format("a map may have at most {} {}", most_, what_));
        }
    }

private:
    std::int64_t most_;
    const char* what_;
    std::int64_t taken_ = 0;
};

struct Allowances {
    /// Four bytes each, which makes this the limit on unpacking too.
    Allowance cells{1 << 24, "cells in all its layers"};
    Allowance tiles{1'000'000, "tiles"};
    Allowance layers{1000, "layers and groups"};
    Allowance objects{100'000, "objects"};
    Allowance tilesets{1000, "tilesets"};
    Allowance paths{10'000, "paths to other files"};
    Allowance linked_files{1000, "files of tilesets and templates"};
    /// Templates and tiles hand these to any number of objects, so a small file could ask for gigabytes.
    Allowance object_bytes{1 << 26, "bytes of names, properties and points in its objects"};
    Allowance linked_bytes{1 << 26, "bytes of tilesets and templates"};
};

namespace tiled_limits {

inline constexpr std::size_t file_bytes = std::size_t{32} << 20U;
/// For any number in a file, and any distance from a map's origin in pixels.
inline constexpr int number = 1'000'000;
/// As many as fit within the nesting that JSON is allowed.
inline constexpr int group_depth = 24;
inline constexpr std::size_t template_chain = 8;

} // namespace tiled_limits
} // namespace fourcade
