// The effects of what enemies and fighters do and suffer.
#include "games/defense/rules/figures.hpp"
#include "games/defense/view/field/effects.hpp"

namespace fourcade::defense {

Effects::Wound Effects::wound_of(int unit) const {
    const auto found = wounds_.find(unit);
    if (found == wounds_.end() || !timeline_.has(found->second)) {
        return {};
    }
    const Actor& wound = timeline_[found->second];
    return {wound.opacity > 0, static_cast<float>(wound.value)};
}

const Actor* Effects::pose_of(int unit) const {
    const auto found = poses_.find(unit);
    return found != poses_.end() && timeline_.has(found->second) ? &timeline_[found->second] : nullptr;
}

void Effects::on(const Appeared& event) {
    if (event.how == Appeared::How::summoned) {
        animate("defense/summon", in_pixels(event.enemy.at));
    } else if (battle_.kind_of(event.enemy).boss) {
        play("defense/boss");
    }
}

void Effects::on(const Attacked& event) {
    strike_pose(event.unit, {event.ranged ? "throw" : "attack", "attack"}, event.toward, blow_phase);
    if (!event.ranged) {
        const bool by_enemy = battle_.find_enemy(event.unit) != nullptr;
        play(by_enemy ? "defense/blow" : "defense/sword", 0, quiet);
    }
}

void Effects::on(const Used& event) {
    const auto shot =
        std::find_if(battle_.projectiles.rbegin(), battle_.projectiles.rend(), [&](const Projectile& loosed) {
            return loosed.shooter == event.unit && loosed.age == 0 && loosed.to != loosed.from;
        });
    strike_pose(event.unit, {event.power, "cast", "throw"},
                shot != battle_.projectiles.rend() ? std::optional(shot->to) : std::nullopt, 0);
    const Fighter* hero = battle_.hero();
    if (hero != nullptr && hero->id == event.unit) {
        play("defense/skill");
    }
    if (event.kind == Power::Kind::inspire) {
        const bool hostile = battle_.find_enemy(event.unit) != nullptr;
        timeline_.spawn({.sprite = "defense/rally-cry",
                         .position = in_pixels(event.at),
                         .tint = hostile ? palette::red3 : Color{},
                         .layer = ground},
                        once("defense/rally-cry"));
        play(hostile ? "defense/war-cry" : "defense/rally");
    } else if (event.kind == Power::Kind::heal) {
        play("defense/heal", 0, quiet);
    } else if (event.kind == Power::Kind::summon) {
        play("defense/summon");
    }
}

void Effects::on(const Hurt& event) {
    // Poison bites many times a second, and has its own sign.
    const bool struck = event.by != ShotKind::blow || event.type != DamageType::pure;
    // A giant under fire from every side would never stop flashing, so only a telling hit does it.
    constexpr int telling_share = 60;
    const bool telling = struck && event.damage >= event.enemy.max_health / telling_share;
    wound(event.enemy.id, event.damage, telling && may_flash(body_of(event.enemy)));
    if (event.by == ShotKind::blow && struck) {
        glare("defense/slash", body_of(event.enemy));
    } else if (event.by == ShotKind::arrow) {
        const bool armoured = battle_.kind_of(event.enemy).armour - event.enemy.strength(Status::sundered) >=
                              notable_protection;
        animate(settings_.blood ? "defense/blood" : "defense/puff", body_of(event.enemy));
        if (armoured) {
            glare("defense/spark", body_of(event.enemy));
        }
        play(armoured ? "defense/clank" : "defense/arrow-hit", 0, quiet);
    }
}

void Effects::on(const Died& event) {
    const EnemyKind& kind = battle_.kind_of(event.enemy);
    const Vec foot = in_pixels(event.enemy.at);
    const bool big = looks_.of(event.enemy).bulk >= UnitLook::Bulk::large;
    const bool blasted = event.by == ShotKind::bomb || event.by == ShotKind::missile ||
                         event.by == ShotKind::shockwave || event.by == ShotKind::meteor;
    const ActorId body = lay_down(sprite_of(context_.sprites, battle_, event.enemy, "death"), event.enemy.at,
                                  faces_left(battle_, event.enemy));
    if (blasted && !big && !kind.flying) {
        timeline_.run(body, jump_to(foot + Vec(context_.random.between(-14, 14), 0), 16, 380));
    } else if (event.by == ShotKind::lightning && !big) {
        timeline_.run(body, tint_to(palette::night5, 200));
    }
    if (!kind.splits.empty()) {
        animate("defense/split", foot);
        play("defense/split");
    } else if (kind.boss) {
        fell_boss(event.enemy);
    } else {
        play(big ? "defense/death-big" : (kind.flying ? "defense/death-flyer" : "defense/death-small"));
    }
}

void Effects::fell_boss(const Enemy& boss) {
    constexpr int blasts = 7;
    for (int blast = 0; blast < blasts; ++blast) {
        const int across = context_.random.between(-22, 22);
        const int down = context_.random.between(-20, 14);
        glare("defense/small-blast", body_of(boss) + Vec(across, down), blast * 110);
    }
    animate("defense/shockwave", in_pixels(boss.at), ground);
    play("defense/boss-death");
}

void Effects::on(const Leaked& event) {
    timeline_.spawn({.sprite = sprite_of(battle_.kind_of(event.enemy), battle_.phase_of(event.enemy).pose),
                     .position = in_pixels(event.enemy.at),
                     .layer = standing,
                     .flipped = faces_left(battle_, event.enemy)},
                    par({tint_to(palette::night0, 200), fade_to(0, 350)}));
    play("defense/leak");
}

void Effects::on(const Tunnelled& event) {
    play(event.down ? "defense/burrow" : "defense/emerge", 0, quiet);
}

void Effects::on(const Soared& event) {
    animate("defense/dust", in_pixels(event.enemy.at));
    play(event.up ? "defense/take-off" : "defense/land");
}

void Effects::on(const Healed& event) {
    animate("defense/heal", in_pixels(event.at));
}

void Effects::on(const Affected& event) {
    if (event.status == Status::sundered) {
        animate("defense/sunder",
                in_pixels(event.at) - Vec(0, looks_.of(event.unit).value_or(UnitLook{}).body));
        play("defense/sunder");
    } else if (event.status == Status::stunned) {
        play("defense/stun", 0, quiet);
    } else if (event.status == Status::poisoned) {
        play("defense/poison", 0, quiet);
    }
}

void Effects::on(const Mustered& event) {
    animate("defense/puff", in_pixels(event.fighter.at) - Vec(0, Looks::of(event.fighter).body));
    if (event.fighter.plot != none) {
        work_tower(event.fighter.plot, false);
        play("defense/muster");
    } else if (event.fighter.figures->hero()) {
        animate("defense/level-up", in_pixels(event.fighter.at));
        play("defense/hero-return");
    }
}

void Effects::on(const Wounded& event) {
    wound(event.fighter.id, event.damage, may_flash(in_pixels(event.fighter.at)));
}

void Effects::on(const Fell& event) {
    lay_down(sprite_of(*event.fighter.figures, "death"), event.fighter.at, event.fighter.faces_left);
    play(event.fighter.figures->hero() ? "defense/hero-death" : "defense/soldier-death");
}

void Effects::on(const Dismissed& event) {
    if (event.fighter.doing != Fighter::Doing::fallen) {
        timeline_.spawn({.sprite = sprite_of(*event.fighter.figures, "walk"),
                         .position = in_pixels(event.fighter.at),
                         .layer = standing,
                         .flipped = event.fighter.faces_left},
                        par({move_by({event.fighter.faces_left ? -10 : 10, 0}, 400), fade_to(0, 400)}));
        play("defense/muster", -5, quiet);
    }
}

void Effects::on(const Promoted& event) {
    animate("defense/level-up", in_pixels(event.fighter.at));
    play("defense/hero-level");
}

void Effects::strike_pose(int unit, std::initializer_list<std::string_view> poses,
                          std::optional<Point> toward, float from) {
    const Enemy* enemy = battle_.find_enemy(unit);
    const Fighter* fighter = battle_.find_fighter(unit);
    if (enemy == nullptr && fighter == nullptr) {
        return;
    }

    const Point at = enemy != nullptr ? enemy->at : fighter->at;
    const bool facing = enemy != nullptr ? faces_left(battle_, *enemy) : fighter->faces_left;
    for (const std::string_view pose : poses) {
        const std::string sprite = enemy != nullptr ? sprite_of(context_.sprites, battle_, *enemy, pose)
                                                    : sprite_of(*fighter->figures, pose);
        if (context_.sprites.has(sprite)) {
            timeline_.remove(poses_[unit]);
            poses_[unit] =
                timeline_.spawn({.sprite = sprite,
                                 .value = from,
                                 .layer = Actor::unseen_layer,
                                 .flipped = toward ? toward->x < at.x : facing},
                                value_to(1, nearest(context_.sprites.duration(sprite) * (1 - from))));
            return;
        }
    }
}

void Effects::wound(int unit, int damage, bool flashes) {
    const double chip = wound_of(unit).chip + damage;
    timeline_.remove(wounds_[unit]);
    wounds_[unit] =
        timeline_.spawn({.opacity = flashes ? 1.0F : 0.0F, .value = chip, .layer = Actor::unseen_layer},
                        seq({fade_to(0, flashes ? 70 : 0), value_to(0, 300, Ease::in_quad)}));
}

ActorId Effects::lay_down(const std::string& death, Point at, bool flipped) {
    return timeline_.spawn(
        {.sprite = death, .position = in_pixels(at), .layer = standing, .flipped = flipped},
        seq({once(death), wait(300), fade_to(0, 400)}));
}

Vec Effects::body_of(const Enemy& enemy) const {
    return in_pixels(enemy.at) - Vec(0, looks_.of(enemy).body);
}

} // namespace fourcade::defense
