#include "launcher/hall_room.hpp"

#include "stage/particles.hpp"

namespace fourcade {
namespace {

enum Layer { sky, neon, dust };
enum class Happening { flicker = 1, shooting_star, mote };

constexpr Point sign_centre{screen.w / 2, 38};
constexpr Rect notice_line{screen.w / 2 - 76, 58, 152, 12};
constexpr int sign_letters = 8;
constexpr std::array window_panes{Rect{32, 24, 96, 26}, Rect{512, 24, 96, 26}};
constexpr int stars_in_a_window = 9;

/// A tube that fails twice before it catches.
Action stutter() {
    return seq({fade_to(0.2F), wait(60), fade_to(1), wait(90), fade_to(0.35F), wait(110), fade_to(1, 70)});
}

Action every(int ms, Happening happening) {
    return forever(seq({wait(ms), cue(happening)}));
}

} // namespace

HallRoom::HallRoom(Context& context)
    : Vignette(context),
      spotlight_(timeline_.add({.opacity = 0, .layer = Actor::unseen_layer, .ambient = true})) {
    add_sky();
    light_sign();
    const Actor clockwork{.layer = Actor::unseen_layer, .ambient = true};
    timeline_.add(clockwork, every(4300, Happening::flicker));
    timeline_.add(clockwork, every(9000, Happening::shooting_star));
    timeline_.add(clockwork, every(260, Happening::mote));
}

void HallRoom::add_sky() {
    Random& random = context_.random;
    for (const Rect pane : window_panes) {
        for (int star = 0; star < stars_in_a_window; ++star) {
            const Point at = somewhere_in(pane, random);
            timeline_.add({.sprite = "hall/star", .position = at, .age = random.below(2000), .layer = sky});
        }
        // It turns round while the wall hides it.
        const Action drift = seq({move_by({90, 0}, 30'000), move_by({-180, 0}), move_by({90, 0}, 30'000)});
        timeline_.add(
            {.sprite = "hall/cloud", .position = Point{pane.centre().x, pane.bottom() - 4}, .layer = sky},
            forever(drift));
    }
}

void HallRoom::light_sign() {
    for (int letter = 1; letter <= sign_letters; ++letter) {
        const Actor tube{.sprite = "hall/sign/letter-" + std::to_string(letter),
                         .position = sign_centre,
                         .opacity = 0,
                         .layer = neon};
        letters_.push_back(timeline_.add(
            tube, seq({wait(letter * 55), context_.comfort.flashes ? stutter() : fade_to(1, 330)})));
    }
}

void HallRoom::aim_spotlight(int x) {
    // It lags behind a focus that sweeps to and fro, or its pool would flash.
    const bool hurried = timeline_.busy(spotlight_);
    const int swing_ms = std::exchange(spotlight_on_, true) ? (hurried ? 450 : 240) : 0;
    timeline_.run(spotlight_,
                  par({move_to({x, hall_floor}, swing_ms, hurried ? Ease::in_out_sine : Ease::out_back),
                       fade_to(1, 300)}));
}

void HallRoom::release_mote() {
    constexpr Rect beam{-84, -200, 168, 200};
    const Vec at = timeline_[spotlight_].position + somewhere_in(beam, context_.random);
    const Action glimmer = seq({fade_to(0.8F, 600), wait(1000), fade_to(0, 800)});
    timeline_.spawn({.sprite = "hall/mote", .position = at, .opacity = 0, .layer = dust},
                    par({move_by(somewhere_in({-6, -18, 12, 10}, context_.random), 2400), glimmer}));
}

void HallRoom::on_cue(const Cue& cue) {
    Random& random = context_.random;
    if (cue.is(Happening::flicker) && context_.comfort.flashes) {
        timeline_.run(random.pick(letters_), stutter());
    } else if (cue.is(Happening::shooting_star)) {
        const Rect pane = random.pick(window_panes);
        timeline_.spawn(
            {.sprite = "hall/shooting-star", .position = pane.origin() - Point{8, 10}, .layer = sky},
            par({move_by({96, 34}, 700), fade_to(0, 700, Ease::in_cubic)}));
    } else if (cue.is(Happening::mote)) {
        release_mote();
    }
}

/// The carpet's pattern glows where the light falls.
void HallRoom::draw_floor(Painter& painter, const Actor& spotlight) const {
    painter.sprite("hall/pool", spotlight.position, {.opacity = spotlight.opacity});
    painter.sprite("hall/carpet", {}, {.opacity = 0.55F});
    for (const Size patch : {Size{200, 30}, Size{170, 50}, Size{120, 64}}) {
        const Painter::Scope lit =
            painter.clip(Rect::around(spotlight.position.rounded() + Point{0, 4}, patch));
        painter.sprite("hall/carpet", {}, {.opacity = 0.5F * spotlight.opacity});
    }
}

void HallRoom::draw(Painter& painter) const {
    painter.sprite("hall/sky", {});
    draw_layer(painter, sky);
    painter.sprite("hall/room", {});
    const Actor spotlight = shown(painter, spotlight_);
    painter.sprite("hall/beam", spotlight.position, {.opacity = 0.24F * spotlight.opacity, .additive = true});
    draw_floor(painter, spotlight);
    draw_layer(painter, dust);
    painter.sprite("hall/string-lights", {}, {.age = clock()});
    painter.sprite("hall/sign", sign_centre);
    draw_layer(painter, neon);
    painter.label(notice_(), notice_line,
                  {.color = palette::blue4, .align = Align::centre, .shadow = palette::blue0});
}

} // namespace fourcade
