#include "games/gomoku/view/board/seats.hpp"

#include "content/asset_stack.hpp"
#include "games/gomoku/rules/contest.hpp"
#include "games/gomoku/view/layout.hpp"
#include "stage/passage.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

constexpr int change_ms = 180;
constexpr Point portrait_inset{9, 22};

/// By bearing.
constexpr std::array colour_moods{"waiting", "thinking", "won", "lost", "waiting"};
constexpr std::array own_moods{"idle", "thinking", "happy", "sad", "idle"};
constexpr std::array statuses{"waiting", "to-move", "won", "lost", "drew"};

int whole_seconds(int ms) {
    return (ms + 999) / 1000;
}

void draw_clock(Painter& painter, int ms, Rect box, Color colour) {
    const std::string face = fmt::format("{}:{:02}", whole_seconds(ms) / 60, whole_seconds(ms) % 60);
    draw_large_label(
        painter, face, box,
        {.color = ms <= Terms::short_of_time_ms ? palette::red2 : colour, .align = Align::centre});
}

void draw_pad_badge(Painter& painter, int number, Point centre) {
    const Rect badge = Rect::around(centre, {34, 17});
    painter.panel("ui/well", badge);
    painter.sprite("ui/gamepad", Point{badge.x + 12, centre.y});
    painter.label(std::to_string(number), {badge.x + 22, badge.y, 10, badge.h},
                  {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
}

} // namespace

Bearing bearing_of(const Match& match, Side side, bool to_act) {
    if (const auto winner = match.winner()) {
        return winner == side ? Bearing::won : Bearing::lost;
    }
    if (match.result()) {
        return Bearing::drew;
    }
    return to_act ? Bearing::acting : Bearing::waiting;
}

std::string portrait_sprite(const Context& context, const Occupant& occupant, Side side) {
    const auto bearing = static_cast<std::size_t>(occupant.bearing);
    const std::string& likeness = occupant.computer.empty() ? occupant.likeness : occupant.computer;
    // A mod's opponent may come with one portrait, or none.
    for (const char* const mood : {own_moods.at(bearing), own_moods.front()}) {
        if (std::string own = fmt::format("gomoku/portrait/{}/{}", likeness, mood);
            context.sprites.has(own)) {
            return own;
        }
    }
    return fmt::format("gomoku/player/{}/{}", name_of(side), colour_moods.at(bearing));
}

std::string voice_of(const Context& context, const std::string& opponent) {
    const std::string voice = "gomoku/voice-" + opponent;
    return context.assets.has("sounds/" + voice + ".ogg") ? voice : "";
}

std::string status_of(const Strings& strings, const Occupant& occupant) {
    const bool ponders = occupant.bearing == Bearing::acting && !occupant.computer.empty();
    const char* const status = ponders ? "thinking" : statuses.at(static_cast<std::size_t>(occupant.bearing));
    return strings(fmt::format("gomoku.status.{}", status));
}

void draw_portrait(Painter& painter, const std::string& sprite, Point at, const SpriteStyle& style) {
    painter.sprite("gomoku/player/frame", at, style);
    painter.sprite(sprite, at, style);
}

Seats::Seats(Context& context) : Vignette(context) {
    for (const Side side : {Side::black, Side::white}) {
        Place& place = places_[static_cast<int>(side)];
        place.plaque = timeline_.add({.layer = Actor::unseen_layer});
        place.bubble = timeline_.add({.opacity = 0, .layer = Actor::unseen_layer});
    }
}

void Seats::seat(Side side, Occupant occupant) {
    Place& place = places_[static_cast<int>(side)];
    const Occupant before = std::exchange(place.occupant, std::move(occupant));
    const Bearing bearing = place.occupant.bearing;
    if (const int left = place.occupant.time_left.value_or(INT32_MAX);
        left <= Terms::short_of_time_ms &&
        whole_seconds(left) < whole_seconds(before.time_left.value_or(0))) {
        play("gomoku/clock");
    }
    if (place.occupant.saying != before.saying) {
        speak(place);
    }
    if (bearing == before.bearing) {
        return;
    }
    const bool lit = bearing == Bearing::acting || bearing == Bearing::won;
    timeline_.run(place.plaque, par({value_to(lit ? 1 : 0, change_ms),
                                     offset_to({0, lit ? -3 : 0}, change_ms, Ease::out_back)}));
}

void Seats::speak(const Place& place) {
    timeline_.stop(place.bubble);
    if (place.occupant.saying.empty()) {
        timeline_.run(place.bubble, fade_to(0, change_ms));
        return;
    }
    timeline_[place.bubble].text = place.occupant.saying;
    timeline_.run(
        place.bubble,
        seq({offset_to({0, 8}), par({fade_to(1, change_ms / 2), offset_to({}, change_ms, Ease::out_back)})}));
    if (std::string voice = voice_of(context_, place.occupant.computer); !voice.empty()) {
        play(std::move(voice));
    }
}

void Seats::draw_speech(Painter& painter) const {
    for (const Side side : {Side::black, Side::white}) {
        const Actor bubble = shown(painter, places_[static_cast<int>(side)].bubble);
        if (bubble.opacity == 0) {
            continue;
        }
        const Rect plaque = seat_of(side).plaque.moved(bubble.offset.rounded());
        const Size words = balanced_size(context_.metrics, bubble.text, plaque.w - 16);
        const int height = words.h + 10;
        const Rect box{plaque.x + 2, plaque.y - 9 - height, plaque.w - 4, height};
        const Painter::Scope fading = painter.fade(bubble.opacity);
        painter.panel("gomoku/speech", box);
        painter.sprite("gomoku/speech-tail",
                       Point{plaque.x + portrait_inset.x + portrait_side / 2, box.bottom() - 1});
        painter.paragraph(bubble.text, {box.centre().x - words.w / 2, box.y + 4, words.w, words.h},
                          {.color = palette::wood0, .align = Align::centre});
    }
}

void Seats::draw(Painter& painter) const {
    draw_plaque(painter, Side::black);
    draw_plaque(painter, Side::white);
}

void Seats::draw_plaque(Painter& painter, Side side) const {
    const Place& place = places_[static_cast<int>(side)];
    const Occupant& occupant = place.occupant;
    const Actor plaque = shown(painter, place.plaque);
    const auto light = static_cast<float>(plaque.value);
    const Rect area = seat_of(side).plaque.moved(plaque.offset.rounded());
    painter.panel("gomoku/plaque/dim", area, {.opacity = light < 1 ? 1.0F : 0.0F});
    painter.panel("gomoku/plaque/lit", area, {.opacity = light});

    const Point portrait = area.origin() + portrait_inset;
    const SpriteStyle shading{.age = clock(), .tint = mix(Color{225, 215, 228}, Color{}, light)};
    draw_portrait(painter, portrait_sprite(context_, occupant, side), portrait, shading);
    if (occupant.pad != 0) {
        draw_pad_badge(painter, occupant.pad, portrait + Point{portrait_side / 2, portrait_side});
    }

    const Color ink = mix(palette::stone4, palette::wood0, light);
    const int line = line_height(Font::bold);
    painter.label(occupant.name, {area.x + 9, area.y + 7, area.w - 32, line},
                  {.font = Font::bold, .color = ink});
    if (occupant.time_left) {
        painter.sprite("gomoku/stone/small-" + std::string(name_of(side)),
                       Point{area.right() - 15, area.y + 13}, shading);
    }

    const int left = portrait.x + portrait_side + 3;
    const Rect column{left, portrait.y - 1, area.right() - 7 - left, line};
    painter.label(occupant.detail, column, {.color = ink, .align = Align::centre});
    if (occupant.time_left) {
        draw_clock(painter, *occupant.time_left, {column.x, column.y + 14, column.w, 20}, ink);
    } else {
        const bool hop = light == 1 && context_.comfort.motion(clock()) / 400 % 2 == 0;
        painter.sprite("gomoku/stone/" + std::string(name_of(side)),
                       Point{column.centre().x, column.y + (hop ? 24 : 25)}, shading);
    }
    painter.label(
        status_of(context_.strings, occupant), column.moved({0, 38}),
        {.font = Font::bold, .color = mix(palette::stone3, palette::red1, light), .align = Align::centre});
}

} // namespace fourcade::gomoku
