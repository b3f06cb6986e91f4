#include "launcher/cabinet.hpp"

#include "content/problems.hpp"
#include "shell/personal_best.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/sitting.hpp"
#include "shell/stock.hpp"
#include "stage/passage.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

// From the middle of the foot, as assets/source/art/hall/cabinet.py draws them.
constexpr Rect outline{-76, -206, 152, 206};
constexpr Rect glass{-miniature_size.w / 2, -144, miniature_size.w, miniature_size.h};
constexpr Rect score_strip{-58, -58, 116, 12};
constexpr Rect marquee{-59, -184, 118, 24};
/// These two stand this far out from the middle of the hall.
constexpr int strip_jut = 6;
constexpr int marquee_jut = 3;
constexpr Rect tag{-36, -159, 72, 16};
constexpr Rect closed_sign{-29, -126, 58, 17};
constexpr Point first_medal{-39, -24};
constexpr Point medal_pitch{20, 0};

constexpr std::array glints{Point{-72, -204}, Point{66, -208}, Point{-46, -212}, Point{52, -197}};

constexpr int lift = 4;
/// So that a focus which sweeps to and fro does not make the cabinets flash.
constexpr int afterglow_ms = 400;
constexpr int steps_to_a_still = 200;
constexpr int glint_ms = 350;
constexpr int glint_period_ms = 2600;

std::unique_ptr<Vignette> make_miniature(Context& context, const Game& game) {
    try {
        return miniature_of(context, game);
    } catch (const Error& error) {
        context.problems.report(error.what());
        return nullptr;
    }
}

/// -1 on the left of the hall, and 1 on the right.
int outward(Point foot) {
    return foot.x < screen.centre().x ? -1 : 1;
}

std::string stock_cabinet(Point foot) {
    return outward(foot) < 0 ? "hall/stock/left" : "hall/stock/right";
}

/// From 0 to 1 and back, once in `period_ms`.
float pulse(std::int64_t clock, int period_ms) {
    return std::abs(static_cast<float>(2 * (clock % period_ms) - period_ms)) / static_cast<float>(period_ms);
}

} // namespace

Standing standing_in(const Arcade& arcade, const Game& game) {
    const Context& context = arcade.context;
    const Mode& mode = game.modes.front();
    std::optional<std::string> best;
    context.problems.attempt(
        [&] { best = personal_best(arcade, game, mode, game.first_level(context.assets, mode)); });
    Standing standing{.best = best.value_or(context.strings("launcher.no-score")),
                      .has_score = best.has_value()};
    std::ranges::transform(game.medals, standing.medals.begin(),
                           [&](const Goal& medal) { return arcade.store.has_award(game.key(medal.id)); });
    const auto begun = std::find_if(game.modes.begin(), game.modes.end(), [&](const Mode& played) {
        return has_game_in_progress(arcade, game, played);
    });
    standing.in_progress = begun != game.modes.end() ? &*begun : nullptr;
    return standing;
}

Cabinet::Cabinet(Context& context, const Game& game, Point foot)
    : Vignette(context), game_(game), foot_(foot), is_stock_(!context.sprites.has("hall/cabinet/" + game.id)),
      sprite_(is_stock_ ? stock_cabinet(foot) : "hall/cabinet/" + game.id),
      miniature_(make_miniature(context, game)), body_(timeline_.add({.opacity = 0})) {}

Rect Cabinet::rect() const {
    return outline.moved(foot_);
}

Rect Cabinet::tag_rect() const {
    return Rect{tag.x, tag.y - lift, tag.w, tag.h + lift}.moved(foot_);
}

Rect Cabinet::portal(Point foot) {
    return glass.moved(foot - Point{0, lift});
}

void Cabinet::set_lit(bool lit) {
    if (std::exchange(lit_, lit) == lit) {
        return;
    }
    const Action hop = seq({offset_to({0, -lift - 3}, 110, Ease::out_quad), offset_to({0, -lift}, 110)});
    timeline_.stop(body_);
    timeline_.run(body_,
                  lit ? par({hop, fade_to(1, 110)})
                      : par({offset_to({}, 200, Ease::out_bounce), fade_to(0, afterglow_ms, Ease::in_quad)}));
}

void Cabinet::play_miniature(int ms) {
    if (miniature_ && !context_.comfort.reduced_motion) {
        miniature_->step(ms);
        miniature_has_run_ = true;
    } else if (miniature_ && !std::exchange(miniature_has_run_, true)) {
        // It runs ahead, unseen, to a moment with something on show, and stays there.
        for (int done = 0; done < steps_to_a_still; ++done) {
            miniature_->step(ms);
        }
    }
}

void Cabinet::draw(Painter& painter) const {
    const Actor body = shown(painter, body_);
    const float light = body.opacity;
    painter.sprite(sprite_ + "/glow", foot_, {.opacity = mix(0.24F, 0.08F, light), .additive = true});
    painter.sprite(sprite_ + "/shadow", foot_);

    const Painter::Scope placed = painter.shift(foot_ + body.offset.rounded());
    painter.sprite(
        sprite_ + "/halo", {},
        {.opacity = light *
                    mix(0.85F, 1.0F, pulse(context_.comfort.motion(context_.comfort.flash(clock())), 1400))});
    painter.sprite(sprite_ + "/dim", {});
    painter.sprite(sprite_, {}, {.opacity = light});
    painter.sprite(sprite_ + "/ornaments", {}, {.age = clock()});
    for (const Point glint : glints) {
        painter.sprite("hall/glint", glint,
                       {.age = clock() + std::abs(glint.x + glint.y) * 13, .opacity = light});
    }
    if (is_stock_) {
        draw_name(painter, light);
    }
    draw_screen(painter, light);
    draw_score(painter, light);
    draw_medals(painter, light);
    if (standing_.in_progress != nullptr) {
        draw_continue_tag(painter);
    }
}

void Cabinet::draw_name(Painter& painter, float light) const {
    const std::string name = text(game_.key("name"));
    TextStyle style = heading_style;
    style.lower = mix(palette::gold3, palette::gold4, light);
    draw_large_label(painter, name, marquee.moved({outward(foot_) * marquee_jut, 0}), style);
}

void Cabinet::draw_screen(Painter& painter, float light) const {
    if (miniature_) {
        const Painter::Scope clipped = painter.clip(glass);
        const Painter::Scope shifted = painter.shift(glass.origin());
        miniature_->draw(painter);
    } else {
        painter.label(text("launcher.out-of-order"), glass, {.color = palette::red3, .align = Align::centre});
    }
    painter.fill(glass, palette::night0.faded(0.14F * (1 - light)));
    painter.sprite("hall/glass", glass.origin());
}

void Cabinet::draw_score(Painter& painter, float light) const {
    const bool bold = standing_.has_score && painter.width(standing_.best, Font::bold) <= score_strip.w;
    const Color color = standing_.has_score ? mix(palette::gold3, palette::gold4, light)
                                            : mix(palette::stone4, palette::stone5, light);
    painter.label(standing_.best, score_strip.moved({outward(foot_) * strip_jut, 0}),
                  {.font = bold ? Font::bold : Font::regular,
                   .color = color,
                   .align = Align::centre,
                   .shadow = palette::night0});
}

/// A glint runs along those that are won.
void Cabinet::draw_medals(Painter& painter, float light) const {
    for (int place = 0; place < std::ssize(standing_.medals); ++place) {
        const Point at = first_medal + medal_pitch * place;
        const bool won = standing_.medals.at(place);
        painter.sprite("ui/medal/" + game_.medals.at(place).id + (won ? "" : "-locked"), at);
        const std::int64_t age = clock() % glint_period_ms - std::int64_t{glint_ms} * place;
        if (won && !context_.comfort.reduced_motion && age >= 0 && age < glint_ms) {
            painter.sprite("ui/sparkle", at + Point{4, -2}, {.age = age, .opacity = light});
        }
    }
}

void Cabinet::draw_continue_tag(Painter& painter) const {
    constexpr int arrow_room = 13;
    painter.panel(tag_focused_ ? "hall/tag-focus" : "hall/tag", tag);
    painter.sprite("hall/tag-arrow", Point{tag.x + 9 + nearest(pulse(context_.comfort.motion(clock()), 700)),
                                           tag.centre().y - 1});
    painter.label(text("launcher.continue"), {tag.x + arrow_room, tag.y, tag.w - arrow_room - 3, tag.h - 1},
                  {.font = Font::bold, .color = palette::wood0, .align = Align::centre});
    if (tag_focused_) {
        painter.panel("ui/focus", tag.grown(3), {.age = clock()});
    }
}

void draw_dust_sheet(Painter& painter, Point foot) {
    painter.sprite(stock_cabinet(foot) + "/shadow", foot);
    painter.sprite("hall/dust-sheet", foot, {.flipped = outward(foot) < 0});
    painter.label(
        painter.context().strings("launcher.closed"), closed_sign.moved(foot),
        {.font = Font::bold, .color = palette::wood4, .align = Align::centre, .shadow = palette::wood0});
}

} // namespace fourcade
