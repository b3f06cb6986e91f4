#include "games/defense/view/book/articles.hpp"

#include "games/defense/rules/figures.hpp"
#include "games/defense/view/looks.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

namespace fourcade::defense {
namespace {

void append(std::string& list, std::string_view separator, std::string_view item) {
    list.append(list.empty() ? "" : separator).append(item);
}

/// As "Damage 40→70, Cooldown 9s": a figure that changes with the rank is given for each.
std::string in_a_line(const Strings& strings, const std::vector<Figures>& ranks) {
    std::vector<std::string> line;
    for (const Figure& figure : ranks.empty() ? Figures{} : ranks.back()) {
        std::string values;
        std::string last;
        for (const Figures& rank : ranks) {
            const auto same = std::find_if(rank.begin(), rank.end(),
                                           [&](const Figure& other) { return other.name == figure.name; });
            if (same != rank.end() && std::exchange(last, same->value) != same->value) {
                append(values, strings("defense.card.next-rank"), last);
            }
        }
        line.push_back(strings("defense.card." + figure.name) + " " + values);
    }
    return strings.list(line);
}

/// `group` is that of its texts, such as "towers".
Article begin_article(const Strings& strings, std::string_view group, const std::string& id,
                      std::string thumbnail, Figures figures) {
    return {.id = id,
            .name = title_of(strings, group, id),
            .text = note_on(strings, group, id),
            .lore = note_on(strings, group, id, "lore"),
            .thumbnail = std::move(thumbnail),
            .figures = std::move(figures)};
}

Article::Note note_for(const Strings& strings, const Ability& ability) {
    std::string prices;
    std::vector<Figures> ranks;
    for (const Rank& rank : ability.ranks) {
        append(prices, " + ", strings.number(rank.cost));
        ranks.push_back(figures_of(strings, rank));
    }
    return {"defense/icon/" + ability.name, title_of(strings, "abilities", ability.name), prices,
            note_on(strings, "abilities", ability.name), in_a_line(strings, ranks)};
}

/// Magic is compared with other damage.
std::string scale_of(const Figure& figure) {
    return figure.name == "magic" ? "damage" : figure.name;
}

std::vector<int> gauges_of(const Strings& strings, const Level& level, const Figures& figures) {
    std::map<std::string, int> best;
    for (const TowerKind& tower : level.towers.kinds) {
        for (const Figure& figure : tower.shoots() ? figures_of(strings, tower) : Figures{}) {
            int& merit = best.try_emplace(scale_of(figure), figure.merit).first->second;
            merit = std::max(merit, figure.merit);
        }
    }
    std::vector<int> gauges;
    for (const Figure& figure : figures) {
        // A wait's merit is below zero, and the shortest is the best.
        const auto [less, more] = std::minmax({std::abs(figure.merit), std::abs(best[scale_of(figure)])});
        gauges.push_back(static_cast<int>(std::int64_t{100} * less / std::max(more, 1)));
    }
    return gauges;
}

Article::Exhibit fighter_at(const FighterKind& fighter, Point offset) {
    return {sprite_of(fighter, "idle"), {sprite_of(fighter, "attack")}, offset};
}

Article article_on(const Strings& strings, const Level& level, const TowerKind& tower) {
    Article article = begin_article(strings, "towers", tower.name, sprite_of(tower, "idle"),
                                    figures_of(strings, tower, level.fighters));
    article.cost = tower.cost;
    article.exhibits = {{article.thumbnail, {sprite_of(tower, "shoot")}, {tower.shoots() ? 0 : -20, 0}}};
    if (tower.shoots()) {
        article.gauges = gauges_of(strings, level, article.figures);
    } else {
        article.exhibits.push_back(fighter_at(level.fighters[tower.soldier], {22, 2}));
        article.exhibits.push_back(fighter_at(level.fighters[tower.soldier], {42, 10}));
    }
    for (const Ability& ability : tower.abilities) {
        article.notes.push_back(note_for(strings, ability));
    }
    for (const int upgrade : tower.upgrades) {
        const TowerKind& next = level.towers.kinds[upgrade];
        article.notes.push_back({.icon = "defense/icon/" + (next.abilities.empty() ? "upgrade" : next.name),
                                 .name = strings("defense.encyclopedia.becomes",
                                                 {{"name", title_of(strings, "towers", next.name)}}),
                                 .price = strings.number(next.cost),
                                 .text = note_on(strings, "towers", next.name)});
    }
    return article;
}

Article article_on(const Strings& strings, const FighterKind& hero) {
    Article article =
        begin_article(strings, "heroes", hero.name, sprite_of(hero, "card"), figures_of(strings, hero));
    article.exhibits = {fighter_at(hero, {})};
    for (const Power& skill : hero.powers) {
        article.exhibits.front().acts.push_back(sprite_of(hero, skill.name));
        article.notes.push_back({"defense/icon/" + skill.name, title_of(strings, "skills", skill.name), "",
                                 note_on(strings, "skills", skill.name),
                                 in_a_line(strings, {figures_of(strings, skill)})});
    }
    return article;
}

Article article_on(const Strings& strings, const Level& level, const SpellKind& spell) {
    Article article = begin_article(strings, "spells", spell.name, "defense/spell/" + spell.name,
                                    figures_of(strings, spell));
    if (spell.shot) {
        article.exhibits = {{"defense/aim/meteor", {"defense/meteor-blast"}, {0, -4}},
                            {"defense/meteor", {}, {-16, -40}}};
        return article;
    }
    const FighterKind& soldier = level.fighters[spell.soldier];
    article.exhibits = {fighter_at(soldier, {-12, -2}), fighter_at(soldier, {12, 5})};
    article.notes.push_back({.icon = sprite_of(soldier, "portrait"),
                             .name = title_of(strings, soldier),
                             .text = in_a_line(strings, {figures_of(strings, soldier)})});
    return article;
}

Article article_on(const Strings& strings, const EnemyKind& enemy) {
    Article article =
        begin_article(strings, "enemies", enemy.name, sprite_of(enemy, "walk"), figures_of(strings, enemy));
    article.exhibits = {{article.thumbnail, {sprite_of(enemy, "attack"), sprite_of(enemy, "cast")}, {}}};
    article.traits = traits_of(enemy);
    if (std::string counter = note_on(strings, "enemies", enemy.name, "counter"); !counter.empty()) {
        article.notes.push_back({.icon = "defense/icon/damage",
                                 .name = strings("defense.encyclopedia.counter"),
                                 .text = std::move(counter)});
    }
    return article;
}

} // namespace

Articles tower_articles(const Strings& strings, const Level& level) {
    Articles articles;
    for (const int first : level.towers.first) {
        for (const TowerKind& tower : level.towers.kinds) {
            if (tower.family == level.towers.kinds[first].family) {
                articles.push_back(article_on(strings, level, tower));
            }
        }
    }
    return articles;
}

Articles ally_articles(const Strings& strings, const Level& level) {
    Articles articles;
    for (const FighterKind& fighter : level.fighters) {
        if (fighter.hero()) {
            articles.push_back(article_on(strings, fighter));
        }
    }
    for (const SpellKind& spell : level.spells) {
        articles.push_back(article_on(strings, level, spell));
    }
    return articles;
}

Articles enemy_articles(const Strings& strings, const Level& level) {
    Articles articles;
    for (const EnemyKind& enemy : level.enemies) {
        articles.push_back(article_on(strings, enemy));
    }
    return articles;
}

} // namespace fourcade::defense
