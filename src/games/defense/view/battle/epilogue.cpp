#include "games/defense/view/battle/epilogue.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/looks.hpp"
#include "stage/passage.hpp"

namespace fourcade::defense {

void draw_epilogue(Painter& painter, Rect area, const Level& level, std::int64_t age) {
    constexpr int ms_a_pixel = 45;
    constexpr int pitch = 26;
    painter.panel("defense/book/page", area);
    const Rect stage{area.centre().x - stage_size.w / 2, area.y + 9, stage_size.w, stage_size.h};
    draw_stage(painter, stage, [&](Point floor) {
        const int lap = stage.w + pitch * static_cast<int>(level.fighters.size() + 2);
        // The heroes are the last of the table, and so lead.
        int x = stage.x + static_cast<int>((painter.comfort().motion(age) / ms_a_pixel + lap / 2) % lap) +
                stage.w + pitch - lap;
        for (const FighterKind& fighter : level.fighters) {
            painter.sprite(sprite_of(fighter, "walk"), Point{x += pitch, floor.y + 2}, {.age = age});
        }
    });
    draw_passage(painter, painter.context().strings("defense.results.epilogue"),
                 {area.x + 10, stage.bottom() + 6, area.w - 20, 0}, centred(ink::body));
}

} // namespace fourcade::defense
