#include "shell/level_map.hpp"

#include "shell/common_buttons.hpp"
#include "shell/game_scene.hpp"
#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/particles.hpp"

namespace fourcade {
namespace {

constexpr int star_landed = -1;
constexpr int frame_ms = 160;
constexpr float frame_travel = 40;
constexpr Point purse_corner{635, 5};

} // namespace

void leave_for_map(GameScene& scene, Arcade& arcade, MapMaker& make, const std::string& onward) {
    const Sitting& sitting = scene.sitting();
    const bool left = attempt_start(arcade, [&] {
        scene.replace_with(make(arcade, sitting.game, sitting.mode, {sitting.level, onward}),
                           {Transition::Kind::backward});
    });
    if (!left) {
        scene.leave_for_title();
    }
}

LevelMap::LevelMap(Arcade& arcade, std::string name, const Game& game, const Mode& mode, Purse purse)
    : Scene(arcade.context, std::move(name)), arcade_(arcade), game_(game), mode_(mode),
      purse_(std::move(purse)), stars_(timeline_, purse_.earned),
      frame_(timeline_.add({.value = 1, .layer = Actor::unseen_layer})) {}

Rect LevelMap::purse_rect() const {
    const int width = purse_.possible < 100 ? 79 : 91;
    return {purse_corner.x - width, purse_corner.y, width, 21};
}

void LevelMap::bring_stars(Vec from, int count) {
    stars_.add(-count, 0);
    for (int star = 0; star < count; ++star) {
        timeline_.spawn({.sprite = "ui/star", .position = from, .scale = {0, 0}, .layer = flying_layer},
                        seq({wait(arrival_ms / 2 + 150 * star), scale_to(1, 160, Ease::out_back),
                             swoop(from, purse_star(), context_.random, 520), cue(star_landed)}));
    }
}

void LevelMap::on_cue(const Cue& cue) {
    if (cue.is(star_landed)) {
        stars_.add(1, 60);
        play(purse_.sound);
    }
}

void LevelMap::visit(const std::function<std::unique_ptr<Scene>()>& make) {
    attempt_start(arcade_, [&] {
        open(make());
        timeline_.run(frame_, value_to(0, frame_ms, Ease::in_quad));
    });
}

void LevelMap::on_reveal() {
    timeline_.run(frame_, value_to(1, frame_ms, Ease::out_quad));
}

void LevelMap::resume() {
    continue_in_place(*this, arcade_, game_, mode_);
}

void LevelMap::on_back() {
    close({Transition::Kind::backward});
}

Rect LevelMap::bar_slot(int index) {
    return column_of({bar.x + 12, bar.y + 5, bar.w - 24, button_height}, index, 5);
}

Widget LevelMap::back_button() {
    return back_widget(context_.strings, bar_slot(0), [this] { on_back(); });
}

Widget LevelMap::continue_button() {
    return continue_widget(
        context_.strings, bar_slot(4), [this] { resume(); }, /*preferred=*/false);
}

float LevelMap::presence(const Painter& painter) const {
    return static_cast<float>(shown(painter, frame_).value);
}

void LevelMap::draw_heading(Painter& painter, const std::string& heading) const {
    const Painter::Scope raised = painter.slide({0, -frame_travel}, presence(painter));
    const Rect ribbon{5, 4, painter.width(heading, Font::display) + 52, 28};
    painter.panel("ui/ribbon", ribbon);
    painter.label(heading, {ribbon.x, ribbon.y, ribbon.w, ribbon.h - 4}, heading_style);
    const Rect purse = purse_rect();
    painter.panel(purse_.panel, purse);
    painter.sprite("ui/star", purse_star() + stars_.hop());
    painter.label(text("shell.map.stars", {{"earned", stars_.shown()}, {"possible", purse_.possible}}),
                  {purse.x + 20, purse.y, purse.w - 24, purse.h},
                  {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
}

void LevelMap::draw_bar(Painter& painter, const std::vector<Prompt>& prompts) const {
    const Painter::Scope lowered = painter.slide({0, frame_travel}, presence(painter));
    painter.panel("ui/bar", bar);
    draw_widgets(painter);
    if (context_.device != Device::mouse) {
        for (const Widget& widget : widgets()) {
            if (widget.focusable && widget.shortcut != Control::none) {
                draw_control(painter, widget.shortcut, widget.rect.origin() + Point{-5, -2}, Align::left);
            }
        }
        draw_prompts(painter, prompts, {bar_slot(3).x + 4, bar.centre().y}, Align::left);
    }
}

void LevelMap::draw_frame(Painter& painter, const std::string& heading,
                          const std::vector<Prompt>& prompts) const {
    draw_heading(painter, heading);
    draw_bar(painter, prompts);
    draw_layer(painter, flying_layer);
}

} // namespace fourcade
