// A page of the encyclopedia.
#pragma once

#include "games/defense/view/book/articles.hpp"

namespace fourcade::defense {

inline constexpr Size article_page_size{332, 268};

void draw_article(Painter& painter, Rect page, const Article& article, std::int64_t age);
/// For a foe that has not been met: only its shadow.
void draw_rumour(Painter& painter, Rect page, const Article& article, std::int64_t age);

} // namespace fourcade::defense
