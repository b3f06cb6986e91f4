// One sprite, shown to a modder: small in a list, or playing on the right half of the sprite browser.
#pragma once

#include "launcher/sprite_index.hpp"
#include "stage/painter.hpp"

namespace fourcade {

/// Its ink alone, without the margins of its box, and shrunk if it must be.
void draw_thumbnail(Painter& painter, const std::string& name, Rect room, std::int64_t age);

/// Its size and timing, and who supplies it.
std::vector<std::string> facts_of(const Context& context, const IndexedSprite& sprite);
/// With those facts and the path that replaces it, which may just have been `copied`.
void draw_sprite_page(Painter& painter, const IndexedSprite& sprite, Rect page, std::int64_t age,
                      bool copied);

} // namespace fourcade
