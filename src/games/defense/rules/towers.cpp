#include "games/defense/rules/towers.hpp"

#include "games/defense/rules/combat.hpp"
#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/powers.hpp"

namespace fourcade::defense {
namespace {

void work(Battle& battle, int plot, Tower& tower, Events& events) {
    const TowerKind& figures = *tower.figures;
    const bool reloaded = tower.cooldown > 0 && --tower.cooldown == 0;
    cool_down(tower.powers);
    if (!figures.shoots() || !(reloaded || battle.lookout())) {
        return;
    }
    const Source source{
        .at = battle.plot_at(plot), .plot = plot, .tower = tower.kind, .rule = tower.targeting};
    if (tower.cooldown == 0 && shoot(battle, source, figures.shot, figures.range, events)) {
        tower.cooldown = figures.reload;
    }
    use_a_power(battle, source, figures.powers, tower.powers, events);
}

} // namespace

void equip(const Battle& battle, Tower& tower) {
    tower.figures = std::make_shared<const TowerKind>(equipped(battle.tower_kind(tower.kind), tower.ranks));
}

void work_towers(Battle& battle, Events& events) {
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        std::optional<Tower>& tower = battle.towers[plot];
        if (tower && tower->disabled > 0) {
            --tower->disabled;
        } else if (tower) {
            work(battle, plot, *tower, events);
        }
    }
}

} // namespace fourcade::defense
