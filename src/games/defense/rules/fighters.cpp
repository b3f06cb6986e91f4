#include "games/defense/rules/fighters.hpp"

#include "games/defense/rules/combat.hpp"
#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/powers.hpp"

namespace fourcade::defense {
namespace {

using Doing = Fighter::Doing;

constexpr std::array<Point, max_squad> formation{{{-8, -3}, {8, -3}, {0, 5}, {0, -9}, {-14, 5}, {14, 5}}};

void dismiss(Battle& battle, Fighter& fighter, Events& events) {
    release(battle, fighter);
    events.emplace_back(Dismissed{fighter});
    fighter.health = 0;
    fighter.respawn = 0;
}

void remove_the_departed(Battle& battle) {
    std::erase_if(battle.fighters,
                  [](const Fighter& fighter) { return fighter.health == 0 && fighter.respawn == 0; });
    battle.fighter_grid.outdate();
}

/// A soldier comes out of its tower, and the hero gets up where he fell.
void muster(Battle& battle, Fighter& fighter, Events& events) {
    fighter.health = fighter.max_health;
    fighter.respawn = 0;
    if (fighter.plot != none) {
        fighter.at = battle.plot_at(fighter.plot);
    }
    // Foes are picked around the post, and would stand waiting for one who is still far from it.
    const bool near_post = within(fighter.post, fighter.figures->reach + max_radius, fighter.at);
    fighter.doing = fighter.plot == none && near_post ? Doing::walking : Doing::marching;
    events.emplace_back(Mustered{fighter});
}

void await_return(Battle& battle, Fighter& fighter, Events& events) {
    if (fighter.plot != none) {
        if (const std::optional<Tower>& tower = battle.towers[fighter.plot]; tower && tower->disabled > 0) {
            return;
        }
    }
    if (fighter.respawn > 0 && --fighter.respawn == 0) {
        muster(battle, fighter, events);
    }
}

void promote(Battle& battle, Fighter& fighter, Events& events) {
    const std::vector<int>& levels = battle.level->fighters[fighter.kind].levels;
    if (fighter.level <= static_cast<int>(levels.size()) && fighter.experience >= levels[fighter.level - 1]) {
        ++fighter.level;
        equip(battle, fighter);
        fighter.health = fighter.max_health;
        events.emplace_back(Promoted{fighter});
    }
}

void face(Fighter& fighter, Point point) {
    fighter.faces_left = point.x == fighter.at.x ? fighter.faces_left : point.x < fighter.at.x;
}

/// Returns whether it is there.
bool walk(Fighter& fighter, Point to) {
    if (fighter.at != to) {
        face(fighter, to);
        fighter.at = toward(fighter.at, to, fighter.stride(fighter.figures->speed * 100));
    }
    return fighter.at == to;
}

bool can_stop(const Battle& battle, const Fighter& fighter, const Enemy& enemy) {
    return exposed(battle, enemy, fighter.figures->melee.shot) && !enemy.pushes_on();
}

/// Of the enemies in reach, the foremost that walks free; or else the foe it has, or the foremost of all.
Enemy* choose_foe(Battle& battle, const Fighter& fighter, Enemy* present) {
    std::vector<Enemy*> near = enemies_within(battle, fighter.figures->melee.shot, fighter.post,
                                              fighter.figures->reach, Reach::feet);
    std::erase_if(near, [&](const Enemy* enemy) {
        return enemy->pushes_on() || (present != nullptr && enemy->foe != 0);
    });
    keep_lowest(near, 1,
                [&](const Enemy& enemy) { return std::pair(enemy.foe != 0, battle.way_left(enemy)); });
    return near.empty() ? present : near.front();
}

/// Beside the enemy, on the side that it comes from, and a little apart from its comrades.
Point fighting_spot(const Battle& battle, const Fighter& fighter, const Enemy& enemy) {
    const int gap = fighter.figures->radius + battle.kind_of(enemy).radius;
    constexpr std::array rows{0, -5, 5};
    return enemy.at +
           Point{fighter.at.x < enemy.at.x ? -gap : gap, rows.at(fighter.place % rows.size())} * fine;
}

void move(Battle& battle, Fighter& fighter) {
    if (fighter.doing == Doing::marching) {
        fighter.doing = walk(fighter, fighter.post) ? Doing::standing : Doing::marching;
        return;
    }
    Enemy* foe = fighter.foe != 0 ? battle.find_enemy(fighter.foe) : nullptr;
    if (fighter.foe != 0 && (foe == nullptr || !can_stop(battle, fighter, *foe))) {
        release(battle, fighter);
        foe = nullptr;
    }
    if (battle.lookout() && (foe == nullptr || (foe->foe != fighter.id && foe->foe != 0))) {
        foe = choose_foe(battle, fighter, foe);
    }
    if (foe == nullptr) {
        fighter.doing = walk(fighter, fighter.post) ? Doing::standing : Doing::walking;
        return;
    }
    fighter.foe = foe->id;
    foe->foe = foe->foe != 0 ? foe->foe : fighter.id;
    fighter.doing = walk(fighter, fighting_spot(battle, fighter, *foe)) ? Doing::fighting : Doing::walking;
    if (fighter.doing == Doing::fighting) {
        face(fighter, foe->at);
    }
}

void live(Battle& battle, Fighter& fighter, Events& events) {
    if (fighter.stay > 0 && --fighter.stay == 0) {
        dismiss(battle, fighter, events);
        return;
    }
    promote(battle, fighter, events);
    sting(battle, fighter, share_of(battle, fighter.strength(Status::poisoned)), events);
    if (fighter.foe == 0) {
        restore(fighter, share_of(battle, fighter.figures->regeneration));
    }
    if (fighter.health > 0 && !fighter.is(Status::stunned)) {
        move(battle, fighter);
    }
    wear_off(fighter);
}

void swing(Battle& battle, Fighter& fighter, Events& events) {
    const Attack& melee = fighter.figures->melee;
    Enemy* foe = battle.find_enemy(fighter.foe);
    if (foe == nullptr || !exposed(battle, *foe, melee.shot)) {
        return;
    }
    fighter.cooldown = melee.reload;
    events.emplace_back(Attacked{fighter.id, false, foe->at});
    const int area = melee.shot.area;
    for (Enemy* enemy :
         area > 0 ? enemies_within(battle, melee.shot, foe->at, area, Reach::body) : std::vector{foe}) {
        strike(battle, *enemy, melee.shot, Force::of(fighter), events);
    }
}

void attack(Battle& battle, Fighter& fighter, Events& events) {
    const FighterKind& figures = *fighter.figures;
    if (fighter.cooldown == 0 && fighter.doing == Doing::fighting) {
        swing(battle, fighter, events);
    }
    if (!battle.lookout()) {
        return;
    }
    if (figures.ranged && fighter.cooldown == 0 && fighter.doing == Doing::standing) {
        if (const auto target =
                shoot(battle, Source::of(fighter), figures.ranged->shot, figures.ranged->range, events)) {
            fighter.cooldown = figures.ranged->reload;
            face(fighter, *target);
            events.emplace_back(Attacked{fighter.id, true, *target});
        }
    }
    use_a_power(battle, Source::of(fighter), figures.powers, fighter.powers, events);
}

} // namespace

Fighter& enlist(Battle& battle, int kind, Point at) {
    Fighter& fighter = battle.fighters.emplace_back();
    fighter.id = ++battle.last_id;
    fighter.kind = kind;
    fighter.at = at;
    fighter.post = at;
    equip(battle, fighter);
    fighter.health = fighter.max_health;
    battle.fighter_grid.outdate();
    return fighter;
}

void equip(const Battle& battle, Fighter& fighter) {
    FighterKind figures = at_level(battle.level->fighters[fighter.kind], fighter.level);
    if (fighter.plot != none) {
        if (const std::optional<Tower>& tower = battle.towers[fighter.plot]) {
            figures = equipped(std::move(figures), battle.tower_kind(tower->kind), tower->ranks);
        }
    }
    fighter.max_health = figures.health;
    fighter.figures = std::make_shared<const FighterKind>(std::move(figures));
}

void man(Battle& battle, int plot, Events& events) {
    const std::optional<Tower>& tower = battle.towers[plot];
    const int soldiers = tower ? tower->figures->soldiers : 0;
    int present = 0;
    for (Fighter& fighter : battle.fighters) {
        if (fighter.plot == plot && present++ >= soldiers) {
            dismiss(battle, fighter, events);
        }
    }
    remove_the_departed(battle);
    if (!tower) {
        return;
    }
    for (int place = present; place < soldiers; ++place) {
        Fighter& recruit = enlist(battle, tower->figures->soldier, battle.plot_at(plot));
        recruit.plot = plot;
        recruit.place = place;
        recruit.doing = Doing::fallen;
    }
    for (Fighter& fighter : battle.fighters) {
        if (fighter.plot == plot) {
            fighter.kind = tower->figures->soldier;
            fighter.post = post_in_squad(tower->rally, fighter.place);
            equip(battle, fighter);
            fighter.health = fighter.max_health;
            if (fighter.doing == Doing::fallen) {
                muster(battle, fighter, events);
            }
        }
    }
}

void bring_militia(Battle& battle, const SpellKind& spell, Point at, Events& events) {
    for (int place = 0; place < spell.soldiers; ++place) {
        Fighter& fighter = enlist(battle, spell.soldier, post_in_squad(at, place));
        fighter.place = place;
        fighter.stay = spell.lasts;
        events.emplace_back(Mustered{fighter});
    }
}

void send(Battle& battle, Fighter& fighter, Point post) {
    release(battle, fighter);
    fighter.post = post;
    if (fighter.doing != Doing::fallen) {
        fighter.doing = Doing::marching;
    }
}

Point post_in_squad(Point rally, int place) {
    return rally + formation.at(place) * fine;
}

void lead_fighters(Battle& battle, Events& events) {
    for (Fighter& fighter : battle.fighters) {
        if (fighter.doing == Doing::fallen) {
            await_return(battle, fighter, events);
        } else {
            live(battle, fighter, events);
        }
    }
    remove_the_departed(battle);
    for (Fighter& fighter : battle.fighters) {
        if (fighter.health > 0 && fighter.doing != Doing::marching && !fighter.is(Status::stunned)) {
            attack(battle, fighter, events);
        }
    }
}

} // namespace fourcade::defense
