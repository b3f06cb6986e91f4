// Finds what differs from the frame before, so that a canvas which keeps its pixels is painted only there.
// The screen is cut into tiles, and each has a hash of the draws that reach it.
#pragma once

#include "stage/draw_list.hpp"

#include <array>
#include <optional>

namespace fourcade {

/// All that a draw can touch.
Rect reach_of(const Draw& draw);

class Repaint {
public:
    /// Draws that turn the last frame into this one, none of whose layers is moved or faded. Nothing if that
    /// would cost more than to paint it all, which the caller must then do. Images are known by their
    /// address.
    std::optional<DrawList> changes_to(const Frame& frame, Color ground);
    /// For when the canvas has been painted otherwise, or an image or a font has gone.
    void forget() { tiles_.reset(); }

private:
    static constexpr Size tile{32, 24};
    static constexpr Size grid{screen.w / tile.w, screen.h / tile.h};
    using Tiles = std::array<std::array<std::uint64_t, grid.w>, grid.h>;

    static Tiles tiles_of(const Frame& frame);
    static std::vector<Rect> areas_that_differ(const Tiles& before, const Tiles& after);

    std::optional<Tiles> tiles_;
};

} // namespace fourcade
