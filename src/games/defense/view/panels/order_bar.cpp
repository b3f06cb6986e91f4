#include "games/defense/view/panels/order_bar.hpp"

#include "games/defense/view/field/troops.hpp"
#include "games/defense/view/panels/cards.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::defense {
namespace {

constexpr Point face_at{25, 335};
constexpr Point level_at{41, 318};
constexpr Rect hero_plate{36, 327, 78, 29};
constexpr Rect health_gauge{48, 343, 60, 3};
constexpr Rect experience_gauge{48, 348, 60, 2};
constexpr Point first_skill_at{62, 319};
constexpr int skill_pitch = 21;
constexpr int spell_side = 32;
constexpr int spell_pitch = 37;

void draw_seconds(Painter& painter, int ticks, Point centre) {
    painter.text(std::to_string(in_seconds(ticks)), centre - Point{0, 6},
                 {.font = Font::bold, .align = Align::centre, .outline = palette::night0});
}

float recovered(int left, int whole) {
    return std::clamp(1 - static_cast<float>(left) / std::max(whole, 1), 0.0F, 1.0F);
}

} // namespace

OrderBar::OrderBar(Context& context, const Battle& battle) : Vignette(context), battle_(battle) {
    for (int spell = 0; spell < spell_count(); ++spell) {
        was_ready_.push_back(is_ready(spell));
    }
}

Rect OrderBar::spell_rect(int spell) const {
    return {screen.w - (spell_count() - spell) * spell_pitch, screen.h - spell_side - 4, spell_side,
            spell_side};
}

std::string OrderBar::spell_id(int spell) const {
    return "spell/" + battle_.level->spells[spell].name;
}

bool OrderBar::is_ready(int spell) const {
    return allowed(battle_, Command::cast(spell, screen.centre()));
}

void OrderBar::update(int /*ms*/) {
    for (int spell = 0; spell < spell_count(); ++spell) {
        if (is_ready(spell) && !was_ready_[spell]) {
            const std::string glint = "defense/hud/ready";
            timeline_.spawn({.sprite = glint, .position = spell_rect(spell).centre()},
                            frames(glint, context_.sprites.duration(glint)));
            play("ui/tick", 7);
        }
        was_ready_[spell] = is_ready(spell);
    }
}

void OrderBar::draw(Painter& painter) const {
    if (const Fighter* hero = battle_.hero()) {
        draw_hero(painter, *hero);
    }
    for (int spell = 0; spell < spell_count(); ++spell) {
        draw_spell(painter, spell);
    }
    draw_layer(painter, 0);
}

void OrderBar::draw_hero(Painter& painter, const Fighter& hero) const {
    const FighterKind& kind = *hero.figures;
    const bool fallen = hero.doing == Fighter::Doing::fallen;
    painter.panel(lit_ == "hero" ? "defense/hud/panel-focus" : "defense/hud/panel", hero_plate);
    painter.label(title_of(context_.strings, kind),
                  {health_gauge.x - 1, hero_plate.y + 2, health_gauge.w + 3, 12}, {.font = Font::bold});
    draw_gauges(painter, hero);
    draw_skills(painter, hero);
    painter.sprite(lit_ == "hero" ? "defense/hud/hero-focus" : "defense/hud/hero", face_at);
    painter.sprite(sprite_of(kind, fallen ? "face-off" : "face"), face_at);
    if (fallen) {
        painter.sprite("defense/hud/hero-cooldown", face_at,
                       {.phase = recovered(hero.respawn, kind.respawn)});
        draw_seconds(painter, hero.respawn, face_at);
    }
    painter.sprite("defense/hud/hero-level", level_at);
    painter.text(std::to_string(hero.level), level_at - Point{0, 6},
                 {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
    if (!context_.touch) {
        draw_control(painter, Control::hero, {11, 317}, Align::centre);
    }
}

void OrderBar::draw_gauges(Painter& painter, const Fighter& hero) const {
    const std::vector<int>& levels = hero.figures->levels;
    const auto gained = static_cast<std::size_t>(hero.level - 1);
    painter.panel("defense/health/frame", health_gauge.grown(1));
    painter.panel("defense/health/frame", experience_gauge.grown(1));
    if (hero.health > 0) {
        painter.panel(hero.health > hero.max_health / 3 ? "defense/hud/bar-health" : "defense/health/low",
                      filled(health_gauge, hero.health, hero.max_health));
    }
    const int floor = gained > 0 ? levels[gained - 1] : 0;
    const Rect earned = gained < levels.size()
                            ? filled(experience_gauge, hero.experience - floor, levels[gained] - floor)
                            : experience_gauge;
    if (!earned.empty()) {
        painter.panel("defense/hud/bar-experience", earned);
    }
}

void OrderBar::draw_skills(Painter& painter, const Fighter& hero) const {
    Point at = first_skill_at;
    for (std::size_t skill = 0; skill < hero.figures->powers.size(); ++skill, at.x += skill_pitch) {
        const Power& power = hero.figures->powers[skill];
        const Rect tile = Rect::around(at, {20, 18});
        const int charged = nearest(tile.h * recovered(hero.powers.at(skill), power.cooldown));
        painter.panel("defense/hud/price", tile);
        painter.sprite("defense/icon/" + power.name + "-off", at);
        const Painter::Scope risen = painter.clip({tile.x, tile.bottom() - charged, tile.w, charged});
        painter.sprite("defense/icon/" + power.name, at);
    }
}

void OrderBar::draw_spell(Painter& painter, int spell) const {
    const SpellKind& kind = battle_.level->spells[spell];
    const Rect rect = spell_rect(spell);
    const std::string off = is_ready(spell) ? "" : "-off";
    painter.sprite("defense/hud/spell" + (lit_ == spell_id(spell) ? "-focus" : off), rect.centre());
    painter.sprite("defense/spell/" + kind.name + off, rect.centre());
    if (const int left = battle_.spells[spell]; left > 0) {
        painter.sprite("defense/hud/cooldown", rect.centre(),
                       {.phase = recovered(left, kind.cooldown), .opacity = 0.65F});
        draw_seconds(painter, left, rect.centre());
    }
    if (!context_.touch && !context_.bindings.button_for(context_.device, hotkey(spell)).empty()) {
        draw_control(painter, hotkey(spell), {rect.x + 6, rect.y - 3}, Align::centre);
    }
}

void OrderBar::draw_card(Painter& painter, std::string_view id) const {
    const auto draw_above = [&](Rect button, const Card& card) {
        const int height = height_of(context_, card);
        const int left = std::min(button.x, spells_rect.right() - card_width);
        defense::draw_card(painter, {{left, button.y - height - 4, card_width, height}, button}, card);
    };
    const Strings& strings = context_.strings;
    if (const Fighter* hero = battle_.hero(); hero != nullptr && id == "hero") {
        Card card{.heading = text("defense.card.hero",
                                  {{"name", title_of(strings, *hero->figures)}, {"level", hero->level}}),
                  .figures = figures_of(strings, *hero->figures)};
        for (const Power& skill : hero->figures->powers) {
            card.note += (card.note.empty() ? "" : "\n") +
                         text("defense.card.skill", {{"name", title_of(strings, "skills", skill.name)},
                                                     {"text", note_on(strings, "skills", skill.name)}});
        }
        draw_above(hero_rect, card);
    }
    for (int spell = 0; spell < spell_count(); ++spell) {
        const SpellKind& kind = battle_.level->spells[spell];
        if (id == spell_id(spell)) {
            draw_above(spells_rect, {.heading = title_of(strings, "spells", kind.name),
                                     .note = battle_.wave == 0 ? text("defense.card.too-soon")
                                                               : note_on(strings, "spells", kind.name),
                                     .figures = figures_of(strings, kind)});
        }
    }
}

} // namespace fourcade::defense
