#include "games/fruit/view/stall/stall_scene.hpp"

#include "games/fruit/view/layout.hpp"
#include "stage/particles.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit {
namespace {

constexpr Rect prompt_strip{18, 337, 116, 20};
constexpr Rect pause_place{566, 336, 70, 22};
/// Coins wait for the splashes to open.
constexpr int coin_delay_ms = 230;
constexpr int flight_ms = 360;
constexpr int most_coins = 12;
/// Groups of these sizes draw a word from the keeper, and then a cheer and a shake of the screen.
constexpr int good_group = 4;
constexpr int great_group = 6;
constexpr int usual_hint_delay_ms = 8000;
constexpr int hint_interval_ms = 4000;

std::string cell_id(Point cell) {
    return fmt::format("cell/{}/{}", cell.x, cell.y);
}

/// Left of and below the true middle, where that falls between cells.
Point middle_cell(const std::vector<Point>& cells) {
    Point last;
    for (const Point cell : cells) {
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    const auto distance = [middle = Point{last.x / 2, (last.y + 1) / 2}](Point cell) {
        return std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
    };
    return *std::min_element(cells.begin(), cells.end(),
                             [&](Point a, Point b) { return distance(a) < distance(b); });
}

} // namespace

StallScene::StallScene(Arcade& arcade, const Sitting& sitting, std::string cursor_sprite)
    : GameScene(arcade, sitting), countryside_(context_), price_tag_(timeline_), badge_(timeline_),
      keeper_(timeline_), cursor_(timeline_, std::move(cursor_sprite)), hint_delay_ms_(usual_hint_delay_ms),
      ms_to_hint_(usual_hint_delay_ms) {
    timeline_.add({.ambient = true}, forever(seq({wait(1700), cue(Moment::glint)})));
}

void StallScene::draw(Painter& painter) const {
    countryside_.draw(painter);
    draw_signs(painter);
    countryside_.draw_boughs(painter);
    keeper_.draw(painter);
    painter.sprite("fruit/stall/frame", stall_window.origin());
    draw_board(painter);
    painter.sprite("fruit/stall/awning", {stall_name_place.x, 0}, {.age = clock()});
    painter.sprite("fruit/stall/name", stall_name_place);
    price_tag_.draw(painter);
    if (!is_covered()) {
        cursor_.draw(painter);
    }
    badge_.draw(painter);
    draw_layer(painter, layer::juice);
    draw_banner(painter);
    draw_layer(painter, layer::rewards);
    if (!is_covered()) {
        painter.panel("fruit/prompt-strip", prompt_strip);
        draw_prompts(painter, {{Control::confirm, prompt()}}, prompt_strip.centre(), Align::centre);
    }
    draw_widgets(painter);
}

std::string StallScene::prompt() const {
    return text(aims_at_highlight() ? "fruit.hud.pop" : "fruit.hud.pick");
}

void StallScene::update(int ms) {
    countryside_.step(ms);
    price_tag_.step_aside(!arcade_.toasts.texts().empty());
    hint_when_due(ms);
    aimed_ = awaits_move() ? find_aimed_cell() : std::nullopt;
    cursor_.aim(aimed_ ? std::optional(rect_of(*aimed_).centre()) : std::nullopt);
}

void StallScene::hint_when_due(int ms) {
    const bool thinking = arcade_.settings.hints && awaits_move() && highlight().empty() && !is_covered();
    ms_to_hint_ = thinking ? ms_to_hint_ - ms : hint_delay_ms_;
    if (ms_to_hint_ <= 0) {
        ms_to_hint_ = hint_interval_ms;
        give_hint();
    }
}

void StallScene::set_hint_delay(int ms) {
    hint_delay_ms_ = ms;
    ms_to_hint_ = ms;
}

void StallScene::lay_out(Widgets& widgets) {
    if (const std::vector<Point> choices = cells(); !choices.empty()) {
        const Point first_focus = highlight().empty() ? middle_cell(choices) : highlight().front();
        for (const Point cell : choices) {
            widgets.push_back({.id = cell_id(cell),
                               .rect = rect_of(cell),
                               .look = Look::custom,
                               .preferred = cell == first_focus,
                               .on_press = [this, cell] {
                                   ms_to_hint_ = hint_delay_ms_;
                                   choose_cell(cell);
                               }});
        }
    }
    widgets.push_back(pause_button(pause_place));
    widgets.back().text = text("fruit.hud.menu");
}

bool StallScene::intercept(const Input& input) {
    const bool beside_the_board = input.kind == Input::Kind::click && input.at &&
                                  !stall_window.contains(*input.at) &&
                                  widget_at(widgets(), *input.at) == nullptr;
    if ((input.kind == Input::Kind::right_click || beside_the_board || input.is(Control::back)) && let_go()) {
        play("ui/back");
        keeper_.hush();
        keeper_.stay("idle");
        return true;
    }
    return GameScene::intercept(input);
}

void StallScene::on_cue(const Cue& cue) {
    if (cue.is(Moment::glint)) {
        glint();
    }
}

void StallScene::glint() {
    if (const std::vector<Point> choices = cells(); !choices.empty()) {
        const Point at = rect_of(context_.random.pick(choices)).centre() - Point{5, 3};
        timeline_.spawn({.position = at, .layer = layer::juice, .ambient = true}, frames("ui/sparkle", 420));
    }
}

std::optional<Point> StallScene::find_aimed_cell() const {
    for (const Point cell : cells()) {
        if (is_aimed_at(cell_id(cell))) {
            return cell;
        }
    }
    return std::nullopt;
}

bool StallScene::aims_at_highlight() const {
    const Group& group = highlight();
    return aimed_ && std::find(group.begin(), group.end(), *aimed_) != group.end();
}

void StallScene::focus_cell(Point cell) {
    focus(cell_id(cell));
}

void StallScene::send_points(const Group& group, Points points, Point to) {
    const int size = static_cast<int>(group.size());
    Point sum;
    for (int index = 0; index < size; ++index) {
        const Point from = rect_of(group[index]).centre();
        sum = sum + from;
        if (index < most_coins) {
            timeline_.spawn({.position = from, .layer = layer::rewards},
                            seq({wait(coin_delay_ms + 30 * index), show("ui/coin"),
                                 swoop(from, to, context_.random, flight_ms), cue(Moment::points_arrived),
                                 sound("fruit/coin", index)}));
        }
    }
    send_number({sum.x / size, sum.y / size}, points, to);
}

void StallScene::send_number(Point from, Points points, Point to) {
    timeline_.spawn({.text = text("fruit.hud.points", {{"points", points}}),
                     .position = from,
                     .opacity = 0,
                     .tint = palette::gold3,
                     .layer = layer::rewards,
                     .large_text = true},
                    seq({wait(110), par({fade_to(1, 50), move_by({0, -16}, 240, Ease::out_cubic)}),
                         move_to(to, 240, Ease::in_quad)}));
}

void StallScene::praise(std::size_t group_size) {
    const auto size = static_cast<int>(group_size);
    keeper_.react(size >= great_group ? "cheer" : "clap", size >= good_group ? 1290 : 480);
    if (size >= good_group) {
        const char* const degree = size >= great_group ? "great" : "good";
        keeper_.say(live_text(fmt::format("fruit.keeper.{}-{}", degree, context_.random.between(1, 3))),
                    1400);
    } else {
        keeper_.hush();
    }
    if (size >= great_group) {
        shake_screen(static_cast<float>(std::min(size / 3, 5)), 260);
    }
}

void StallScene::remark_on_lone_fruit() {
    keeper_.react("puzzled", 1100);
    keeper_.say(live_text("fruit.keeper.alone"));
}

void StallScene::remark_on_reshuffle() {
    keeper_.react("startled", 1500);
    keeper_.say(live_text("fruit.keeper.reshuffle"), 3000);
}

} // namespace fourcade::fruit
