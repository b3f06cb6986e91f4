#include "games/defense/view/battle/debrief.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/looks.hpp"
#include "stage/passage.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr std::size_t most_rows = 3;
constexpr int row_height = 36;
/// About a tower's upgrade.
constexpr int idle_gold = 200;

std::string advice_for(const Strings& strings, const Battle& battle, int stars_left, bool can_ease) {
    if (battle.gold >= idle_gold) {
        return strings("defense.debrief.gold", {{"gold", battle.gold}});
    }
    if (stars_left > 0) {
        return strings("defense.debrief.stars", {{"count", stars_left}});
    }
    if (battle.tally.spells == 0) {
        return strings("defense.debrief.spells");
    }
    return strings(can_ease ? "defense.debrief.easy" : "defense.debrief.hold");
}

} // namespace

Debrief::Debrief(const Strings& strings, const Battle& battle, int stars_left, bool can_ease)
    : advice_(advice_for(strings, battle, stars_left, can_ease)) {
    for (std::size_t kind = 0; kind < battle.tally.leaks.size(); ++kind) {
        if (const int count = battle.tally.leaks[kind]; count > 0) {
            const EnemyKind& enemy = battle.level->enemies[kind];
            leaks_.push_back(
                {enemy.name, count, count * enemy.lives, note_on(strings, "enemies", enemy.name, "counter")});
        }
    }
    std::stable_sort(leaks_.begin(), leaks_.end(),
                     [](const Leak& a, const Leak& b) { return a.lives > b.lives; });
}

void Debrief::operator()(Painter& painter, Rect area, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    painter.panel("defense/book/page", area);
    const Rect inner = area.grown(-7);
    const Rect heading{inner.x, inner.y - 2, inner.w, line_height(Font::bold)};
    painter.label(strings("defense.debrief.heading"), heading, ink::heading);
    if (leaks_.size() > most_rows) {
        painter.label(strings("defense.debrief.more", {{"count", leaks_.size() - most_rows}}), heading,
                      {.color = ink::faint.color, .align = Align::right});
    }
    Rect row{inner.x, heading.bottom() + 2, inner.w, row_height};
    for (std::size_t index = 0; index < std::min(leaks_.size(), most_rows); ++index) {
        draw_leak(painter, leaks_[index], row, age);
        row.y += row_height;
    }
    const Rect foot{inner.x, inner.bottom() - 10, inner.w, line_height(Font::regular)};
    draw_rule(painter, foot.moved({0, -2}));
    painter.label(advice_, foot, centred(ink::advice));
}

Json Debrief::describe() const {
    const Json leaks = Json::array_of(leaks_, [](const Leak& leak) {
        return Json::object(
            {{"enemy", leak.enemy}, {"count", leak.count}, {"lives", leak.lives}, {"counter", leak.counter}});
    });
    return Json::object({{"leaks", leaks}, {"advice", advice_}});
}

void Debrief::draw_leak(Painter& painter, const Leak& leak, Rect row, std::int64_t age) {
    const Strings& strings = painter.context().strings;
    const Rect tile{row.x, row.y, row.h - 2, row.h - 2};
    draw_tile(painter, tile, "defense/" + leak.enemy + "/walk", {.age = age});
    const Rect line{tile.right() + 6, row.y, row.right() - tile.right() - 6, line_height(Font::bold)};

    painter.label(strings("defense.debrief.leak",
                          {{"name", title_of(strings, "enemies", leak.enemy)}, {"number", leak.count}}),
                  line, {.font = Font::bold, .color = ink::body.color});
    painter.label(strings("defense.debrief.lives", {{"count", leak.lives}}), line,
                  {.font = Font::bold, .color = palette::red1, .align = Align::right});
    draw_passage(painter, leak.counter, line.moved({0, row_pitch(strings)}), ink::body);
}

} // namespace fourcade::defense
