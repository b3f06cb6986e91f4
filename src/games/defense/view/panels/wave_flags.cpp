#include "games/defense/view/panels/wave_flags.hpp"

#include "games/defense/rules/commands.hpp"
#include "games/defense/view/field/shots.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::defense {
namespace {

/// Entrances nearer than this are one.
constexpr float elbow_room = 38;
constexpr int flag_side = 32;
constexpr int portrait_side = 22;
/// The card shows any more.
constexpr int most_portraits = 4;

Point entrance_of(const Route& route) {
    int distance = 0;
    while (distance < route.length() && !screen.contains(in_pixels(route.at(distance)).rounded())) {
        distance += 4 * fine;
    }
    return in_pixels(route.at(distance)).rounded();
}

/// The flag goes as near to its entrance as it can, and its portraits run from it whichever way is free.
void place(WaveFlags::Flag& flag, int portraits, Room& room) {
    constexpr std::array ways{Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}};
    const int length = portraits * portrait_side;
    std::vector<Room::Shape> shapes;
    shapes.reserve(ways.size());
    for (const Point way : ways) {
        shapes.push_back({{flag_side + std::abs(way.x) * length, flag_side + std::abs(way.y) * length},
                          flag.entrance + way * (length / 2)});
    }
    const Room::Spot spot = room.claim(shapes);
    flag.room = spot.rect;
    flag.step = ways.at(spot.shape) * portrait_side;
    flag.at = spot.rect.centre() - ways.at(spot.shape) * (length / 2);
}

} // namespace

WaveFlags::WaveFlags(Context& context, const Battle& battle, Room& room)
    : Vignette(context), battle_(battle), room_(room) {
    for (const Route& route : battle.level->site.routes) {
        const Point entrance = entrance_of(route);
        const auto shared = std::find_if(flags_.begin(), flags_.end(), [&](const Flag& flag) {
            return length_of(flag.entrance - entrance) < elbow_room;
        });
        flag_of_route_.push_back(static_cast<std::size_t>(shared - flags_.begin()));
        if (shared == flags_.end()) {
            flags_.push_back({.entrance = entrance, .badge = timeline_.add({.scale = {0, 0}})});
        }
    }
    std::vector<int> kinds(flags_.size());
    for (const Wave& wave : battle.level->waves.waves) {
        const std::vector<Makeup> makeups = makeups_of(wave);
        for (std::size_t index = 0; index < flags_.size(); ++index) {
            kinds[index] = std::max(kinds[index], static_cast<int>(makeups[index].size()));
        }
    }
    for (std::size_t index = 0; index < flags_.size(); ++index) {
        place(flags_[index], std::min(kinds[index], most_portraits), room);
    }
    follow_battle();
}

std::vector<Makeup> WaveFlags::makeups_of(const Wave& wave) const {
    std::vector<Makeup> makeups(flags_.size());
    for (const Group& group : wave.groups) {
        makeups[flag_of_route_[group.route]][group.enemy] += group.count;
    }
    return makeups;
}

void WaveFlags::update(int /*ms*/) {
    follow_battle();
}

void WaveFlags::follow_battle() {
    const Wave* wave = battle_.coming_wave();
    std::vector<Makeup> makeups = makeups_of(wave != nullptr && !battle_.result ? *wave : Wave{});
    int raised = 0;
    for (std::size_t index = 0; index < flags_.size(); ++index) {
        Flag& flag = flags_[index];
        const bool wanted = !makeups[index].empty();
        if (wanted != flag.raised()) {
            timeline_.run(flag.badge,
                          wanted ? scale_to(1, 250, Ease::out_back) : scale_to(0, 180, Ease::in_back));
        }
        flag.id.clear();
        if (wanted) {
            flag.makeup = std::move(makeups[index]);
            flag.id = raised == 0 ? "next-wave" : "next-wave/" + std::to_string(raised);
            first_ = raised++ == 0 ? index : first_;
        }
    }
}

void WaveFlags::draw(Painter& painter) const {
    for (const Flag& flag : flags_) {
        if (const Vec scale = shown(painter, flag.badge).scale; scale.x > 0) {
            draw_portraits(painter, flag, scale);
            draw_flag(painter, flag, false);
        }
    }
}

void WaveFlags::draw_ways(Painter& painter, std::string_view id) const {
    const Wave* wave = battle_.coming_wave();
    if (wave == nullptr || id.empty()) {
        return;
    }
    constexpr int pitch = 24 * fine;
    constexpr int march_ms = 500;
    const int lead = static_cast<int>(clock() % march_ms) * pitch / march_ms;
    for (std::size_t index = 0; index < flag_of_route_.size(); ++index) {
        const bool used = std::any_of(wave->groups.begin(), wave->groups.end(), [&](const Group& group) {
            return group.route == static_cast<int>(index);
        });
        if (!used || flags_[flag_of_route_[index]].id != id) {
            continue;
        }
        const Route& route = battle_.level->site.routes[index];
        for (int distance = lead; distance < route.length(); distance += pitch) {
            const Vec at = in_pixels(route.at(distance));
            const float turn =
                turn_of(in_pixels(route.at(distance + 3 * fine) - route.at(distance - 3 * fine)));
            painter.sprite(pointing("chevron", turn, 16), at);
        }
    }
}

void WaveFlags::draw_aimed(Painter& painter, std::string_view id) const {
    for (const Flag& flag : flags_) {
        if (flag.raised() && flag.id == id) {
            draw_flag(painter, flag, true);
            draw_wave_card(painter, room_, flag.rect().grown(3), battle_, flag.makeup);
        }
    }
}

void WaveFlags::draw_flag(Painter& painter, const Flag& flag, bool aimed) const {
    const Vec scale = shown(painter, flag.badge).scale;
    // The arrow is drawn pointing left, and turns by quarters toward the entrance.
    const int quarters = nearest(turn_of(flag.entrance - flag.at) * 4) % 4;
    const Point way = std::array{Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}.at(quarters);
    painter.sprite("defense/hud/wave-arrow", flag.at + way * (18 + static_cast<int>(clock() / 300 % 2)),
                   {.scale = scale, .rotation = 90.0F * ((quarters + 2) % 4)});
    painter.sprite(aimed ? "defense/hud/wave-flag-focus" : "defense/hud/wave-flag", flag.at,
                   {.age = clock(), .scale = scale});
    if (context_.device != Device::mouse && flag.id == "next-wave") {
        draw_control(painter, Control::action, flag.at + Point{-4, -11}, Align::right);
    }
    const std::optional<int> left = battle_.countdown();
    if (!left || !flag.raised()) {
        return;
    }
    const int rest = std::max(1, battle_.level->waves.waves[battle_.wave - 1].rest);
    painter.sprite("defense/hud/countdown", flag.at,
                   {.phase = 1 - static_cast<float>(*left) / rest, .scale = scale});
    if (const int bonus = early_bonus(battle_); bonus > 0) {
        painter.text(text("defense.hud.gain", {{"gold", bonus}}), flag.at + Point{0, 6},
                     {.font = Font::bold,
                      .color = palette::gold4,
                      .align = Align::centre,
                      .outline = palette::night0});
    }
}

void WaveFlags::draw_portraits(Painter& painter, const Flag& flag, Vec scale) const {
    const int kinds = static_cast<int>(flag.makeup.size());
    const int pictured = kinds > most_portraits ? most_portraits - 1 : kinds;

    const Painter::Scope faded = painter.fade(std::min(scale.x, 1.0F));
    auto entry = flag.makeup.begin();
    for (int index = 0; index < std::min(kinds, most_portraits); ++index, ++entry) {
        const Point at = (Vec(flag.at) + Vec(flag.step) * ((index + 1.25F) * scale.x)).rounded();
        painter.panel("defense/hud/price", Rect::around(at, {portrait_side, portrait_side}));
        if (index < pictured) {
            painter.sprite(sprite_of(battle_.level->enemies[entry->first], "portrait"), at);
            painter.text(std::to_string(entry->second), at + Point{11, 1},
                         {.font = Font::bold, .align = Align::right, .outline = palette::night0});
        } else {
            painter.text(text("defense.card.more", {{"amount", kinds - pictured}}), at - Point{0, 6},
                         {.font = Font::bold, .align = Align::centre});
        }
    }
}

} // namespace fourcade::defense
