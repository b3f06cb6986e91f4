// How the picture is shown: what the settings keep and the platform carries out.
#pragma once

#include "core/geometry.hpp"

namespace fourcade {

enum class Scaling {
    /// As large as fits.
    fitted,
    /// The largest whole multiple that fits, so that all pixels are of one size.
    whole,
};

enum class Filter { sharp, smooth, scanlines };

struct WindowPlace {
    /// On the desktop, in points, when it is neither maximised nor fullscreen.
    Rect area;
    bool maximised = false;

    friend constexpr bool operator==(WindowPlace, WindowPlace) = default;
};

} // namespace fourcade
