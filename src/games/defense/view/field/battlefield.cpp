#include "games/defense/view/field/battlefield.hpp"

#include "content/asset_source.hpp"

namespace fourcade::defense {
namespace {

Actor actor_of(const Prop& prop, std::int64_t age) {
    const int out_of_step = wrap(prop.at.x * 37 + prop.at.y * 101, 2000);
    return {.sprite = prop.sprite,
            .position = prop.at,
            .scale = prop.scale,
            .rotation = prop.degrees,
            .tint = prop.tint,
            .age = age + out_of_step,
            .flipped = prop.flipped};
}

void draw_by_foot(Painter& painter, std::vector<Actor> actors) {
    std::stable_sort(actors.begin(), actors.end(),
                     [](const Actor& a, const Actor& b) { return a.position.y < b.position.y; });
    for (const Actor& actor : actors) {
        painter.actor(actor);
    }
}

} // namespace

Battlefield::Battlefield(Context& context, const Settings& settings, const Battle& battle)
    : context_(context), battle_(battle), looks_(context, battle),
      effects_(context, settings, battle, looks_), troops_(context, battle, looks_, effects_) {
    for (const Backdrop& backdrop : battle.level->site.scenery.backdrops) {
        backdrops_.push_back(leaves_folder(backdrop.path) ? AssetFile::on_disk(backdrop.path)
                                                          : context.assets.file(backdrop.path));
    }
}

void Battlefield::remember() {
    troops_.remember();
    projectiles_before_ = battle_.projectiles;
}

void Battlefield::draw_ground(Painter& painter, std::int64_t age) const {
    const Site& site = battle_.level->site;
    painter.fill(screen.grown(8), palette::green1);
    for (std::size_t layer = 0; layer < backdrops_.size(); ++layer) {
        const Backdrop& backdrop = site.scenery.backdrops[layer];
        painter.picture(backdrops_[layer], backdrop.size, backdrop.patches, backdrop.transparent);
    }
    for (const Prop& prop : site.scenery.props) {
        if (prop.ground) {
            painter.actor(actor_of(prop, age));
        }
    }
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        if (!battle_.towers[plot]) {
            painter.sprite("defense/plot", site.plots[plot]);
        }
    }
    effects_.draw_ground(painter);
    draw_patches(painter, age);
    troops_.draw_ground(painter, age);
}

void Battlefield::draw_units(Painter& painter, std::int64_t age) const {
    std::vector<Actor> standing = effects_.standing_actors(painter);
    for (const Prop& prop : battle_.level->site.scenery.props) {
        if (!prop.ground) {
            standing.push_back(actor_of(prop, age));
        }
    }
    for (const Zone& zone : battle_.zones) {
        if (zone.shot.kind == ShotKind::totem && look_of(zone.shot).patch.empty()) {
            standing.push_back(picture_of(zone));
        }
    }
    std::vector<Actor> flying;
    troops_.add_pictures(standing, flying, painter.blend(), age);
    draw_by_foot(painter, std::move(standing));
    draw_by_foot(painter, std::move(flying));
    draw_tower_troubles(painter, age);
    effects_.draw(painter);
    troops_.draw_signs(painter, age);
    // A battle that is over has stopped, and its shots must not hang in the air.
    if (!battle_.result) {
        for (const Projectile& shot : battle_.projectiles) {
            const Projectile& before = earlier(projectiles_before_, shot);
            draw_shot(painter, shot.shot, flight_of(looks_, before, shot, painter.blend()), age);
        }
    }
}

void Battlefield::draw_patches(Painter& painter, std::int64_t age) const {
    constexpr float fade_ticks = 15;
    for (const Zone& zone : battle_.zones) {
        if (const std::string_view patch = look_of(zone.shot).patch; !patch.empty()) {
            const auto nearest_end = static_cast<float>(std::min(zone.age + 1, zone.shot.lasts - zone.age));
            painter.sprite(in_sheet(patch), in_pixels(zone.at),
                           {.age = age, .opacity = std::min(1.0F, nearest_end / fade_ticks)});
        }
    }
}

void Battlefield::draw_tower_troubles(Painter& painter, std::int64_t age) const {
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        if (const std::optional<Tower>& tower = battle_.towers[plot]; tower && tower->disabled > 0) {
            painter.sprite(effects_.trouble_of(plot), battle_.level->site.plots[plot], {.age = age});
        }
    }
}

Actor Battlefield::picture_of(const Zone& totem) const {
    const int age = in_ms(totem.age);
    const std::string rise = totem_sprite(context_.sprites, totem.shot, "rise");
    const bool rising = age < context_.sprites.duration(rise);
    return {.sprite = rising ? rise : totem_sprite(context_.sprites, totem.shot, "idle"),
            .position = in_pixels(totem.at),
            .age = age,
            .essential = rising};
}

} // namespace fourcade::defense
