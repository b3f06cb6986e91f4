// Which frames of the art are flashes, from sprites/lights.txt. It goes by name, so it holds for a mod's art
// too.
#pragma once

#include "content/sprite.hpp"

#include <map>
#include <string_view>

namespace fourcade {

class AssetFile;

class Lights {
public:
    Lights() = default;
    /// Throws Error. A file that is not there lists nothing.
    explicit Lights(const AssetFile& file);

    /// What to draw with flashes off in place of `frame`, which is one of `sprite`'s.
    const SpriteFrame* without_flash(std::string_view name, const Sprite& sprite,
                                     const SpriteFrame* frame) const;

private:
    /// For each name, or each ending after a star: the first frame that is no flash, or 0 if it blinks
    /// throughout.
    std::map<std::string, std::size_t, std::less<>> names_;
    std::map<std::string, std::size_t, std::less<>> endings_;
};

} // namespace fourcade
