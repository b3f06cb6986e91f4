#include "games/defense/view/figures.hpp"

#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/ground.hpp"
#include "games/defense/view/looks.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// The figures that have no icon of their own name, and the icon that each borrows.
constexpr std::pair<std::string_view, std::string_view> borrowed_icons[] = {
    {"cooldown", "rate"},   {"lasts", "respawn"},   {"chance", "magic"},    {"count", "damage"},
    {"jumps", "magic"},     {"thorns", "damage"},   {"heals", "health"},    {"slowed", "speed"},
    {"hastened", "speed"},  {"poisoned", "damage"}, {"sundered", "armour"}, {"heartened", "damage"},
    {"stunned", "respawn"}, {"blows", "rate"}};

/// Collects figures, leaving out those that are zero.
class Lister {
public:
    explicit Lister(const Strings& strings) : strings_(strings) {}

    Figures done() { return std::move(figures_); }

    Lister& number(std::string name, int amount, std::string_view pattern = "defense.card.number") {
        if (amount != 0) {
            figures_.push_back({std::move(name), strings_(pattern, {{"amount", amount}}), amount});
        }
        return *this;
    }

    Lister& percent(std::string name, int amount) {
        return number(std::move(name), amount, "defense.card.percent");
    }
    Lister& more(std::string name, int amount) {
        return number(std::move(name), amount, "defense.card.more");
    }
    Lister& wait(std::string name, int ticks) { return time(std::move(name), ticks, -ticks); }
    Lister& duration(std::string name, int ticks) { return time(std::move(name), ticks, ticks); }

    Lister& damage(const Shot& shot) {
        if (shot.most > 0) {
            figures_.push_back(
                {shot.type == DamageType::magic ? "magic" : "damage",
                 shot.least == shot.most
                     ? strings_.number(shot.most)
                     : strings_("defense.card.span", {{"least", shot.least}, {"most", shot.most}}),
                 shot.least + shot.most});
        }
        return *this;
    }

    Lister& effect(const std::optional<Effect>& effect) {
        if (!effect) {
            return *this;
        }
        const std::string name(name_of(effect->status));
        if (effect->status == Status::stunned) {
            duration(name, effect->lasts);
        } else {
            number(name, effect->strength,
                   effect->status == Status::poisoned ? "defense.card.per-second" : "defense.card.percent");
        }
        return percent("chance", effect->chance < 100 ? effect->chance : 0);
    }

    Lister& shot(const Shot& shot) {
        damage(shot).number("area", shot.area).number("count", shot.count > 1 ? shot.count : 0);
        return number("jumps", shot.jumps).effect(shot.effect).duration("lasts", shot.lasts);
    }

    Lister& unit(const UnitKind& kind) {
        const Attack& attack = kind.ranged ? *kind.ranged : kind.melee;
        number("health", kind.health)
            .damage(attack.shot)
            .wait("blows", attack.shot.most > 0 ? attack.reload : 0)
            .number("range", attack.range);
        return percent("armour", kind.armour).percent("resistance", kind.resistance);
    }

    Lister& power(const Power& power) {
        if (power.kind == Power::Kind::shoot) {
            shot(power.shot);
        } else if (power.kind == Power::Kind::heal) {
            number("heals", power.amount);
        }
        return effect(power.effect).wait("cooldown", power.cooldown);
    }

private:
    Lister& time(std::string name, int ticks, int merit) {
        const int tenths = (ticks * 10 + ticks_per_second / 2) / ticks_per_second;
        if (ticks > 0) {
            figures_.push_back(
                {std::move(name),
                 strings_(tenths % 10 == 0 ? "defense.card.whole-seconds" : "defense.card.seconds",
                          {{"whole", tenths / 10}, {"tenths", tenths % 10}}),
                 merit});
        }
        return *this;
    }

    const Strings& strings_;
    Figures figures_;
};

} // namespace

Figures figures_of(const Strings& strings, const TowerKind& kind) {
    Lister list(strings);
    if (!kind.shoots()) {
        return list.number("soldiers", kind.soldiers).number("range", kind.range).done();
    }
    Shot shot = kind.shot;
    shot.area = shot.area == kind.range ? 0 : shot.area;
    return list.shot(shot).wait("rate", kind.reload).number("range", kind.range).done();
}

Figures figures_of(const Strings& strings, const TowerKind& kind, const std::vector<FighterKind>& fighters,
                   Ranks ranks) {
    Figures figures = figures_of(strings, equipped(kind, ranks));
    if (!kind.shoots()) {
        const Figures soldier = figures_of(strings, equipped(fighters[kind.soldier], kind, ranks));
        figures.insert(figures.begin() + 1, soldier.begin(), soldier.end());
    }
    return figures;
}

Figures figures_of(const Strings& strings, const EnemyKind& kind) {
    return Lister(strings)
        .unit(kind)
        .number("heals", kind.regeneration, "defense.card.per-second")
        .number("speed", kind.speed)
        .number("bounty", kind.bounty)
        .number("lives", kind.lives)
        .done();
}

Figures figures_of(const Strings& strings, const FighterKind& kind) {
    return Lister(strings)
        .unit(kind)
        .number("thorns", kind.thorns)
        .wait("respawn", kind.respawn > 1 ? kind.respawn : 0)
        .done();
}

Figures figures_of(const Strings& strings, const SpellKind& kind) {
    Lister list(strings);
    if (kind.shot) {
        list.shot(*kind.shot);
    }
    return list.number("soldiers", kind.soldiers)
        .duration("lasts", kind.lasts)
        .wait("cooldown", kind.cooldown)
        .done();
}

Figures figures_of(const Strings& strings, const Power& power) {
    return Lister(strings).power(power).done();
}

Figures figures_of(const Strings& strings, const Rank& rank) {
    Lister list(strings);
    list.effect(rank.effect).more("count", rank.count).more("jumps", rank.jumps).more("area", rank.area);
    list.number("armour", rank.armour, "defense.card.more-percent").number("thorns", rank.thorns);
    if (rank.power) {
        list.power(*rank.power);
    }
    return list.done();
}

std::string icon_of(const Figure& figure) {
    for (const auto& [name, icon] : borrowed_icons) {
        if (name == figure.name) {
            return std::string("defense/stat/").append(icon);
        }
    }
    return "defense/stat/" + figure.name;
}

void draw_figures(Painter& painter, Rect box, const Figures& figures, const Figures& before) {
    const Strings& strings = painter.context().strings;
    for (const Figure& figure : figures) {
        const auto was = std::find_if(before.begin(), before.end(),
                                      [&](const Figure& other) { return other.name == figure.name; });
        const bool changes = was != before.end() && was->value != figure.value;
        const bool added = was == before.end() && !before.empty();
        const Color verdict = changes && figure.merit < was->merit ? palette::red4 : palette::green5;
        painter.sprite(icon_of(figure), Point{box.x + 5, box.y + 6});
        painter.text(strings("defense.card." + figure.name), {box.x + 14, box.y}, {.color = palette::stone3});
        const int width = painter.text(figure.value, {box.right(), box.y},
                                       {.font = Font::bold,
                                        .color = changes || added ? verdict : palette::stone5,
                                        .align = Align::right});
        if (changes || added) {
            painter.text(strings("defense.card.was", {{"value", changes ? was->value : "–"}}),
                         {box.right() - width - 4, box.y}, {.color = palette::stone3, .align = Align::right});
        }
        box.y += row_pitch(strings);
    }
}

} // namespace fourcade::defense
