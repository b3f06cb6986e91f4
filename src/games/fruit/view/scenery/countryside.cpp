#include "games/fruit/view/scenery/countryside.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/scenery/ambience.hpp"
#include "games/fruit/view/scenery/seasons.hpp"

namespace fourcade::fruit {
namespace {

constexpr const char* home_folder = "fruit/scenery";
constexpr Point mill_hub{613, 176};
constexpr Point mill_foot{614, 204};
constexpr int bough_width = 140;

} // namespace

Countryside::Countryside(Context& context)
    : Vignette(context), weather_(timeline_, context.random), boughs_(home_folder) {
    const auto drift = [this](const char* sprite, Point start, int ms_a_pixel) {
        add_drifter(timeline_, {.sprite = sprite, .position = start, .layer = layer::sky}, ms_a_pixel);
    };
    drift("fruit/scenery/cloud-large", {590, 150}, 420);
    drift("fruit/scenery/cloud-large", {230, 142}, 420);
    drift("fruit/scenery/cloud-small", {490, 140}, 300);
    drift("fruit/scenery/cloud-small", {10, 96}, 300);
    drift("fruit/scenery/cloud-small", {350, 34}, 240);
    drift("fruit/scenery/balloon", {172, 138}, 160);
    for (const Point bird : {Point{486, 132}, Point{474, 127}, Point{466, 135}}) {
        drift("fruit/scenery/bird", bird, 45);
    }
    for (const Vec home : {Vec(30, 258), Vec(92, 252), Vec(484, 276)}) {
        add_flutterer(timeline_, context.random,
                      {.sprite = "fruit/scenery/butterfly", .position = home, .layer = layer::butterflies});
    }
    timeline_.add({}, forever(seq({cue(Moment::leaf_falls), wait(2300)})));
}

void Countryside::show_season(std::string_view season) {
    season_ = make_season(context_, season);
    boughs_ = season_ ? "fruit/season/" + std::string(season) : home_folder;
}

void Countryside::update(int ms) {
    if (season_) {
        season_->step(ms);
    }
}

void Countryside::on_cue(const Cue& /*cue*/) {
    const int inset = context_.random.between(10, bough_width);
    const Vec start(context_.random.chance(50) ? inset : screen.w - inset, 8);
    const Action swing =
        seq({move_by({16, 0}, 900, Ease::in_out_sine), move_by({-12, 0}, 900, Ease::in_out_sine)});
    timeline_.spawn({.sprite = "fruit/scenery/leaf", .position = start, .layer = layer::meadow},
                    par({repeat(4, swing), move_by({0, 280}, 7200), seq({wait(6600), fade_to(0, 600)})}));
}

void Countryside::draw(Painter& painter) const {
    if (season_) {
        season_->draw(painter);
        return;
    }
    const Color light = weather_.land_light();
    weather_.draw_sky(painter);
    draw_lit(painter, layer::sky, weather_.sky_light());
    painter.sprite("fruit/scenery/land", {}, {.tint = light});
    painter.sprite("fruit/scenery/blossom", {}, {.opacity = weather_.bloom(), .tint = light});
    painter.sprite("fruit/scenery/mill-lights", mill_foot, {.opacity = weather_.darkness()});
    painter.sprite("fruit/scenery/sails", mill_hub, {.age = clock(), .tint = light});
    draw_lit(painter, layer::meadow, light);
    draw_lit(painter, layer::butterflies, light.faded(weather_.fairness()));
    weather_.draw_air(painter);
    painter.sprite("fruit/crate/orange", {42, 326});
    painter.sprite("fruit/crate/strawberry", {112, 332});
}

void Countryside::draw_lit(Painter& painter, int layer, Color light) const {
    for (const ActorId id : timeline_.on_layer(layer)) {
        Actor actor = shown(painter, id);
        actor.tint = light;
        painter.actor(actor);
    }
}

void Countryside::draw_boughs(Painter& painter) const {
    const Color light = weather_.land_light();
    painter.sprite(boughs_ + "/bough-left", {}, {.age = clock(), .tint = light});
    painter.sprite(boughs_ + "/bough-right", {screen.w, 0}, {.age = clock() + 700, .tint = light});
}

} // namespace fourcade::fruit
