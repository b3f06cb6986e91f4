// The figures of towers, units and powers as the player reads them, on cards and in the encyclopedia.
#pragma once

#include "games/defense/rules/tables.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

struct Figure {
    /// Its label is the text `defense.card.NAME`.
    std::string name;
    std::string value;
    /// More is better.
    int merit = 0;
};

using Figures = std::vector<Figure>;

/// For a barracks, only what the tower itself has.
Figures figures_of(const Strings& strings, const TowerKind& kind);
/// For a barracks, its soldiers' figures too.
Figures figures_of(const Strings& strings, const TowerKind& kind, const std::vector<FighterKind>& fighters,
                   Ranks ranks = {});
Figures figures_of(const Strings& strings, const EnemyKind& kind);
Figures figures_of(const Strings& strings, const FighterKind& kind);
Figures figures_of(const Strings& strings, const SpellKind& kind);
Figures figures_of(const Strings& strings, const Power& power);
Figures figures_of(const Strings& strings, const Rank& rank);

std::string icon_of(const Figure& figure);
/// A row each, from the top of `box`. One that differs from its namesake in `before` is shown with it.
void draw_figures(Painter& painter, Rect box, const Figures& figures, const Figures& before = {});

} // namespace fourcade::defense
