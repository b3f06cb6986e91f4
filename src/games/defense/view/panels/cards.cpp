#include "games/defense/view/panels/cards.hpp"

#include "games/defense/rules/commands.hpp"
#include "games/defense/rules/figures.hpp"
#include "games/defense/view/looks.hpp"
#include "stage/passage.hpp"

namespace fourcade::defense {
namespace {

constexpr int padding = 8;
constexpr int inner_width = card_width - 2 * padding;
constexpr int line = 12;
constexpr int enemy_row = 19;

/// Of a card with this note, and `extra` below it.
int framed_height(const Context& context, const std::string& note, int extra) {
    return row_pitch(context.strings) + passage_height(context, note, inner_width) + extra + 2 * padding;
}

int figures_height(const Strings& strings, const Card& card) {
    return row_pitch(strings) * static_cast<int>(card.figures.size());
}

/// Draws the panel with its heading and note, and returns the `extra` height of room below them.
Rect draw_frame(Painter& painter, const Berth& berth, const std::string& heading, const std::string& note,
                int extra) {
    const Size size{card_width, framed_height(painter.context(), note, extra)};
    const int left = berth.rect.x;
    const int top =
        std::min(std::max(berth.subject.centre().y - size.h / 2, berth.rect.y), berth.rect.bottom() - size.h);
    painter.panel("defense/hud/panel", {left, top, size.w, size.h});
    Rect inner{left + padding, top + padding - 2, inner_width, line};
    painter.label(heading, inner, {.font = Font::bold, .color = palette::gold3});
    inner.y += row_pitch(painter.context().strings) + 1;
    inner.y += draw_passage(painter, note, inner, {.color = palette::stone4}) + 2;
    return {inner.x, inner.y, inner.w, extra};
}

std::string trait_name(const Strings& strings, std::string_view trait) {
    return strings(std::string("defense.traits.").append(trait));
}

/// Its icons from right to left, and the name of the first if there is room.
void draw_traits(Painter& painter, const EnemyKind& kind, Point right, int room_left) {
    constexpr int pitch = 12;
    const std::vector<std::string_view> traits = traits_of(kind);
    for (std::size_t index = traits.size(); index-- > 0;) {
        const std::string icon = std::string("defense/trait/").append(traits[index]);
        if (painter.context().sprites.has(icon)) {
            painter.sprite(icon, right - Point{5, 0});
            right.x -= pitch;
            room_left -= pitch;
        }
    }
    const std::string name = traits.empty() ? "" : trait_name(painter.context().strings, traits.front());
    if (painter.width(name) + 6 <= room_left) {
        painter.text(name, right - Point{1, 6}, {.color = palette::blue4, .align = Align::right});
    }
}

/// Draws all but the right of its heading, and returns the room that is left there.
Rect draw_profile(Painter& painter, Rect card, const Unit& unit, const UnitKind& kind,
                  const std::string& title, Figures figures) {
    constexpr int portrait_room = 28;
    constexpr int icon_room = 12;
    constexpr int gap = 6;
    const Strings& strings = painter.context().strings;
    const Rect inner{card.x + portrait_room, card.y + 4, card.w - portrait_room - gap, line};
    painter.panel("defense/hud/panel", card);
    painter.sprite(sprite_of(kind, "portrait"), Point{card.x + 15, card.centre().y});
    const int title_width =
        painter.text(title, inner.origin(), {.font = Font::bold, .color = palette::gold3});
    figures.front().value =
        strings("defense.card.out-of", {{"amount", unit.health}, {"whole", unit.max_health}});
    Point at = inner.origin() + Point{0, line + 1};
    const auto next_place = [&](int width) {
        at = at.x + width > inner.right() ? Point{inner.x, at.y + line + 1} : at;
        return std::exchange(at, at + Point{width + gap, 0});
    };
    for (const Figure& figure : figures) {
        const Point place = next_place(icon_room + painter.width(figure.value));
        painter.sprite(icon_of(figure), place + Point{5, 6});
        painter.text(figure.value, place + Point{icon_room, 0});
    }
    for (std::size_t status = 0; status < status_names.size(); ++status) {
        if (unit.is(static_cast<Status>(status))) {
            const std::string name = strings(std::string("defense.statuses.").append(status_names[status]));
            if (const Point place = next_place(painter.width(name)); place.y + line < card.bottom()) {
                painter.text(name, place, {.color = palette::green5});
            }
        }
    }
    return {inner.x + title_width, inner.y, inner.w - title_width, line};
}

} // namespace

Berth find_berth(const Room& room, Rect subject, int height, Rect avoided) {
    return {
        room.find({{{card_width, height}, subject.centre()}}, Room::Habit::near_by, {subject, avoided}).rect,
        subject};
}

int height_of(const Context& context, const Card& card) {
    return framed_height(context, card.note, figures_height(context.strings, card));
}

void draw_card(Painter& painter, const Berth& berth, const Card& card) {
    const int height = figures_height(painter.context().strings, card);
    draw_figures(painter, draw_frame(painter, berth, card.heading, card.note, height), card.figures,
                 card.before);
}

void draw_wave_card(Painter& painter, const Room& room, Rect flag, const Battle& battle,
                    const Makeup& makeup) {
    const Strings& strings = painter.context().strings;
    const int bonus = early_bonus(battle);
    std::string note = strings(bonus > 0 ? "defense.flag.early" : "defense.flag.call", {{"gold", bonus}});
    if (const Wave* wave = battle.coming_wave(); wave != nullptr && wave->vigour != Wave{}.vigour) {
        note += "\n" + strings("defense.flag.vigour", {{"percent", wave->vigour}});
    }
    const int rows = enemy_row * static_cast<int>(makeup.size());
    Rect row = draw_frame(painter, find_berth(room, flag, framed_height(painter.context(), note, rows)),
                          strings("defense.banner.wave", {{"wave", battle.wave + 1}}), note, rows);
    for (const auto& [enemy, count] : makeup) {
        const EnemyKind& kind = battle.level->enemies[enemy];
        const int middle = row.y + enemy_row / 2;
        painter.sprite(sprite_of(kind, "portrait"), Point{row.x + 8, middle});
        const int width =
            painter.text(strings("defense.flag.group",
                                 {{"number", count}, {"name", title_of(strings, "enemies", kind.name)}}),
                         {row.x + 20, middle - 6}, {.font = Font::bold});
        draw_traits(painter, kind, {row.right(), middle}, row.w - 20 - width);
        row.y += enemy_row;
    }
}

void draw_unit_card(Painter& painter, Rect card, const Battle& battle, int unit) {
    const Strings& strings = painter.context().strings;
    if (const Enemy* enemy = battle.find_enemy(unit)) {
        EnemyKind kind = battle.kind_of(*enemy);
        kind.armour = std::max(0, kind.armour - enemy->strength(Status::sundered));
        Figures figures = figures_of(strings, kind);
        // This card has no labels, and a bare number beside a heart would be taken for health.
        for (Figure& figure : figures) {
            if (figure.name == "lives") {
                figure.value = strings("defense.hud.loss", {{"lives", kind.lives}});
            }
        }
        const Rect rest = draw_profile(painter, card, *enemy, kind, title_of(strings, "enemies", kind.name),
                                       std::move(figures));
        draw_traits(painter, kind, {rest.right(), rest.centre().y}, rest.w);
    } else if (const Fighter* fighter = battle.find_fighter(unit)) {
        const FighterKind& kind = *fighter->figures;
        const Rect rest =
            draw_profile(painter, card, *fighter, kind, title_of(strings, kind), figures_of(strings, kind));
        if (kind.hero()) {
            painter.label(strings("defense.hud.level", {{"level", fighter->level}}), rest,
                          {.color = palette::blue4, .align = Align::right});
        }
    }
}

} // namespace fourcade::defense
