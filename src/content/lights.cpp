#include "content/lights.hpp"

#include "content/asset_file.hpp"
#include "core/error.hpp"
#include "core/list_file.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {

Lights::Lights(const AssetFile& file) {
    for (const auto& [number, text] : entries_in(file.exists() ? file.read() : "")) {
        const std::string_view line = text;
        const std::string_view name = line.substr(0, line.find(' '));
        const std::int64_t frame =
            name == line ? 0 : parse_integer(trimmed(line.substr(name.size()))).value_or(-1);
        if (frame < 0) {
            throw Error(
                fmt::format("{}: line {}: expected a sprite's name, and then nothing or a frame's number",
                            file.name(), number));
        }
        const bool starred = name.starts_with('*');
        (starred ? endings_ : names_).emplace(name.substr(starred ? 1 : 0), static_cast<std::size_t>(frame));
    }
}

const SpriteFrame* Lights::without_flash(std::string_view name, const Sprite& sprite,
                                         const SpriteFrame* frame) const {
    auto found = names_.find(name);
    if (found == names_.end()) {
        found = endings_.find(name.substr(std::min(name.rfind('/'), name.size())));
        if (found == endings_.end()) {
            return frame;
        }
    }
    const SpriteFrame* const calm = &sprite.frames[std::min(found->second, sprite.frames.size() - 1)];
    return found->second == 0 || frame < calm ? calm : frame;
}

} // namespace fourcade
