// Every sprite by name: the built-in sheets, with all other art laid over them (docs/mod-art.md). With no
// other art, a built-in sheet is not parsed until one of its sprites is wanted, nor decoded until one is
// drawn.
#pragma once

#include "content/asset_stack.hpp"
#include "content/sprite.hpp"

#include <memory>
#include <optional>
#include <string_view>

namespace fourcade {

class Lights;
class Problems;
struct ImageCodec;

class SpriteBook {
public:
    /// Decodes all the art of mods, and reports each fault in it. What is broken gives way to what is
    /// beneath.
    SpriteBook(const AssetStack& assets, Problems& problems, const ImageCodec& codec);
    /// The bottom layer's JSON sheets alone, for when nothing will be shown.
    SpriteBook(const AssetStack& assets, Problems& problems);
    SpriteBook(SpriteBook&& other) noexcept;
    ~SpriteBook();

    bool has(std::string_view name) const;
    /// Null for a name that no sheet has, which is reported. A reload may come between any two steps, so the
    /// pointer must not be kept.
    const Sprite* find(std::string_view name) const;
    /// These two give a placeholder's figures for a missing sprite.
    Size size(std::string_view name) const;
    int duration(std::string_view name) const;
    /// Like a sprite, it must not be kept.
    const Lights& lights() const;
    /// Of every still and animation, sorted.
    std::vector<std::string> names() const;

    /// An image that is in no sheet, such as a map's ground, whose size is `size` or a whole multiple of it.
    SharedImage loose_image(const AssetFile& file, Size size, std::optional<Color> transparent) const;
    /// The most pixels a side that the art of any mod has for a logical pixel.
    int density() const;

    /// Makes the books that follow this one, on any one thread at a time. They decode only what has changed,
    /// and keep the last good art of a file that can no longer be read.
    class Reprinter {
    public:
        SpriteBook operator()(const AssetStack& assets, Problems& problems) const;

    private:
        friend class SpriteBook;
        struct Memory;

        std::shared_ptr<Memory> memory_;
    };
    Reprinter reprinter() const;
    /// Each goes on reporting to its own Problems.
    void swap_art(SpriteBook& other);
    /// Goes up with each swap.
    int edition() const { return edition_; }

    static constexpr Size placeholder_size{16, 16};

private:
    struct Pages;

    SpriteBook(const AssetStack& assets, Problems& problems, const Reprinter& reprinter);

    std::unique_ptr<Pages> pages_;
    Problems& problems_;
    int edition_ = 0;
};

} // namespace fourcade
