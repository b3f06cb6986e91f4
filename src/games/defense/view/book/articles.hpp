// What the encyclopedia says, gathered from a level's tables so that it is true of mods and upgrades too.
#pragma once

#include "games/defense/rules/level.hpp"
#include "games/defense/view/figures.hpp"

namespace fourcade::defense {

struct Article {
    /// A figure in its picture, which now and then does each of its `acts`.
    struct Exhibit {
        std::string sprite;
        std::vector<std::string> acts;
        Point offset;
    };

    /// An ability, a skill, what a tower can become, or what counters a foe.
    struct Note {
        std::string icon;
        std::string name;
        std::string price;
        std::string text;
        std::string figures;
    };

    std::string id;
    std::string name;
    std::string text;
    std::string lore;
    std::string thumbnail;
    std::vector<Exhibit> exhibits;
    Figures figures;
    /// Of a tower that shoots: each figure as a percentage of the best that any such tower has.
    std::vector<int> gauges;
    std::vector<std::string_view> traits;
    std::vector<Note> notes;
    /// A tower's price in gold, or zero.
    int cost = 0;
};

using Articles = std::vector<Article>;

/// Family by family, each from its first level to its specialisations.
Articles tower_articles(const Strings& strings, const Level& level);
/// The heroes, then the spells.
Articles ally_articles(const Strings& strings, const Level& level);
Articles enemy_articles(const Strings& strings, const Level& level);

} // namespace fourcade::defense
