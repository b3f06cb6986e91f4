#include "games/defense/view/panels/ring_menu.hpp"

#include "games/defense/view/field/range.hpp"
#include "games/defense/view/looks.hpp"

#include <cmath>
#include <numbers>

namespace fourcade::defense {
namespace {

using Verb = Command::Verb;

constexpr int radius = 38;
/// From the ring's centre to the far edge of a button.
constexpr int reach = radius + 20;
constexpr int bar_height = 24;
/// Places on the ring are turns clockwise from its top.
constexpr float orders_turn = 0.29F;
constexpr float sale_turn = 0.5F;

Point on_ring(Point centre, float turn) {
    const float angle = turn * 2 * std::numbers::pi_v<float>;
    return centre + Vec(radius * std::sin(angle), -radius * std::cos(angle)).rounded();
}

/// One of several that share the top of the ring.
float top_turn(std::size_t place, std::size_t count) {
    return (static_cast<float>(place) - static_cast<float>(count - 1) / 2) / 5;
}

/// A shockwave may be made to spread beyond where it is set off.
int reach_of(const TowerKind& kind) {
    return kind.shot.kind == ShotKind::shockwave ? std::max(kind.range, kind.shot.area) : kind.range;
}

std::string targeting_name(Targeting rule) {
    return std::string(targeting_names.at(static_cast<std::size_t>(rule)));
}

void draw_pips(Painter& painter, const RingChoice& choice, Point at) {
    constexpr int pitch = 7;
    if (choice.ranks > 0) {
        painter.panel("defense/hud/price", Rect::around(at + Point{0, -15}, {pitch * choice.ranks + 5, 9}));
    }
    for (int pip = 0; pip < choice.ranks; ++pip) {
        painter.sprite(pip < choice.rank ? "defense/hud/pip" : "defense/hud/pip-empty",
                       at + Point{pitch * pip - pitch * (choice.ranks - 1) / 2, -15});
    }
}

} // namespace

RingMenu::RingMenu(const Context& context, const Battle& battle, int plot, const Room& room, Rect avoided)
    : context_(context), battle_(battle), plot_(plot) {
    const Point foot = battle.level->site.plots[plot];
    centre_ = {std::clamp(foot.x, reach + 6, screen.w - reach - 6),
               std::clamp(foot.y - (battle.towers[plot] ? 14 : 4), reach + bar_height,
                          screen.h - reach - bar_height)};
    refresh();
    int tallest = 0;
    for (const RingChoice& choice : choices_) {
        tallest = std::max(tallest, height_of(context, card_for(&choice).value_or(Card{})));
    }
    // The card keeps off the ring, and off most of any range that it shows.
    berth_ = find_berth(room, Rect::around(centre_ + Point{0, 4}, {2 * reach + 44, 2 * reach + 12}), tallest,
                        avoided);
}

void RingMenu::refresh() {
    choices_.clear();
    add_towers();
    if (const std::optional<Tower>& tower = battle_.towers[plot_]) {
        add_orders(*tower);
    }
}

void RingMenu::add(RingChoice choice, float turn) {
    const std::string icon = "defense/icon/" + choice.icon;
    choice.icon = context_.sprites.has(icon) ? icon : "defense/icon/upgrade";
    choice.at = on_ring(centre_, turn);
    choices_.push_back(std::move(choice));
}

void RingMenu::add_purchase(RingChoice choice, std::optional<int> price, float turn) {
    choice.enabled = allowed(battle_, choice.command);
    if (price) {
        choice.tag = std::to_string(*price);
        choice.too_dear = *price > battle_.gold;
    }
    add(std::move(choice), turn);
}

void RingMenu::add_towers() {
    const std::optional<Tower>& tower = battle_.towers[plot_];
    const std::vector<int>& kinds = tower ? tower->figures->upgrades : battle_.level->towers.first;
    for (std::size_t place = 0; place < kinds.size(); ++place) {
        const TowerKind& offer = battle_.tower_kind(kinds[place]);
        const float evenly = (static_cast<float>(place) - 0.5F) / static_cast<float>(kinds.size());
        add_purchase({.id = tower ? "upgrade/" + offer.name : "build/" + offer.family,
                      .command = Command::buy(plot_, kinds[place]),
                      .icon = tower ? offer.name : offer.family},
                     is_offered(kinds[place]) ? std::optional(offer.cost) : std::nullopt,
                     tower ? top_turn(place, kinds.size()) : evenly);
    }
}

void RingMenu::add_orders(const Tower& tower) {
    const std::vector<Ability>& abilities = tower.figures->abilities;
    const bool top_is_free = choices_.empty();
    for (std::size_t place = 0; place < abilities.size(); ++place) {
        const Rank* next = next_rank(battle_, plot_, static_cast<int>(place));
        const float turn = top_turn(place, abilities.size());
        add_purchase({.id = "ability/" + abilities[place].name,
                      .command = Command::learn(plot_, static_cast<int>(place)),
                      .icon = abilities[place].name,
                      .rank = tower.ranks.at(place),
                      .ranks = static_cast<int>(abilities[place].ranks.size())},
                     next != nullptr ? std::optional(next->cost) : std::nullopt,
                     top_is_free ? turn : 0.72F + turn * 0.8F);
    }
    if (!tower.figures->shoots()) {
        add({.id = "rally",
             .command = Command::rally(plot_, in_pixels(tower.rally).rounded()),
             .icon = "rally"},
            orders_turn);
    } else if (tower.figures->shot.kind != ShotKind::shockwave) {
        const auto next = (static_cast<std::size_t>(tower.targeting) + 1) % targeting_names.size();
        add({.id = "targeting",
             .command = Command::aim(plot_, static_cast<Targeting>(next)),
             .icon = "target-" + targeting_name(tower.targeting),
             .tag = context_.strings("defense.targeting." + targeting_name(tower.targeting) + ".tag")},
            orders_turn);
    }
    add({.id = "sell",
         .command = Command::sell(plot_),
         .icon = "sell",
         .tag = context_.strings("defense.hud.gain", {{"gold", refund(battle_, tower)}})},
        sale_turn);
}

bool RingMenu::is_offered(int kind) const {
    const auto offered = offers(battle_, plot_);
    return std::find(offered.begin(), offered.end(), kind) != offered.end();
}

const RingChoice* RingMenu::find(std::string_view id) const {
    const auto found = std::find_if(choices_.begin(), choices_.end(),
                                    [&](const RingChoice& choice) { return choice.id == id; });
    return found == choices_.end() ? nullptr : &*found;
}

void RingMenu::draw_ranges(Painter& painter, std::string_view aim, float openness, std::int64_t age) const {
    if (const RingChoice* choice = find(aim); choice != nullptr && choice->is(Verb::buy)) {
        draw_range(painter, battle_.level->site.plots[plot_],
                   reach_of(battle_.tower_kind(choice->command.kind)) * openness,
                   battle_.towers[plot_] ? RangeLook::offered : RangeLook::present, age);
    }
    draw_reach(painter, battle_, plot_, openness, age);
}

void RingMenu::draw(Painter& painter, std::string_view aim, float openness) const {
    const Painter::Scope faded = painter.fade(std::min(openness, 1.0F));
    const float spread = painter.comfort().reduced_motion ? 1 : openness;
    painter.sprite("defense/hud/ring", centre_, {.scale = {spread, spread}});
    for (const RingChoice& choice : choices_) {
        const bool aimed = choice.id == aim;
        const bool locked = choice.is(Verb::buy) && choice.tag.empty();
        const std::string off = choice.too_dear || locked ? "-off" : "";
        const Point at = mix(Vec(centre_), Vec(choice.at), spread).rounded() - Point{0, aimed ? 1 : 0};
        painter.sprite("defense/hud/button" + off + (aimed ? "-focus" : ""), at);
        painter.sprite(choice.is(Verb::sell) && sale_armed ? "defense/icon/confirm" : choice.icon + off, at);
        draw_pips(painter, choice, at);
        if (locked) {
            painter.sprite("ui/icon/lock", at + Point{0, 13});
        } else if (!choice.tag.empty()) {
            const Rect tag = Rect::around(at + Point{0, 16}, {painter.width(choice.tag, Font::bold) + 7, 13});
            const Color ink = choice.is(Verb::aim) ? palette::blue4 : palette::gold4;
            painter.panel("defense/hud/price", tag);
            painter.text(choice.tag, {tag.x + 4, tag.y},
                         {.font = Font::bold, .color = choice.too_dear ? palette::red3 : ink});
            if (choice.too_dear) {
                painter.sprite("defense/hud/dear", Point{tag.right(), tag.y + 1});
            }
        }
    }
}

void RingMenu::draw_card(Painter& painter, std::string_view aim) const {
    if (const std::optional<Card> card = card_for(find(aim))) {
        defense::draw_card(painter, berth_, *card);
    }
}

std::optional<Card> RingMenu::card_for(const RingChoice* choice) const {
    const Strings& strings = context_.strings;
    const std::optional<Tower>& tower = battle_.towers[plot_];
    if (choice != nullptr && choice->is(Verb::buy)) {
        Card card = tower_card(choice->command.kind);
        card.before = tower ? tower_card(tower->kind, tower->ranks).figures : Figures{};
        card.note = is_offered(choice->command.kind) ? card.note : strings("defense.card.locked");
        return card;
    }
    if (!tower) {
        return std::nullopt;
    }
    Card card = tower_card(tower->kind, tower->ranks);
    if (choice == nullptr) {
        return card;
    }
    if (choice->is(Verb::learn)) {
        return ability_card(*tower, choice->command.kind);
    }
    if (choice->is(Verb::sell)) {
        card.note = strings(sale_armed ? "defense.sell.confirm" : "defense.sell.offer",
                            {{"gold", refund(battle_, *tower)}});
    } else {
        card.note =
            strings(choice->is(Verb::aim) ? "defense.targeting." + targeting_name(tower->targeting) + ".text"
                                          : "defense.card.rally");
    }
    return card;
}

Card RingMenu::tower_card(int kind, Ranks ranks) const {
    const Strings& strings = context_.strings;
    const TowerKind& tower = battle_.tower_kind(kind);
    return {.heading = title_of(strings, "towers", tower.name),
            .note = note_on(strings, "towers", tower.name),
            .figures = figures_of(strings, tower, battle_.level->fighters, ranks)};
}

Card RingMenu::ability_card(const Tower& tower, int ability) const {
    const Strings& strings = context_.strings;
    const Ability& kind = tower.figures->abilities[ability];
    const int bought = tower.ranks.at(ability);
    const int shown = std::min(bought + 1, static_cast<int>(kind.ranks.size()));
    return {.heading = strings(shown == bought ? "defense.card.mastered" : "defense.card.rank",
                               {{"name", title_of(strings, "abilities", kind.name)}, {"rank", shown}}),
            .note = note_on(strings, "abilities", kind.name),
            .figures = figures_of(strings, kind.ranks[shown - 1]),
            .before = bought > 0 ? figures_of(strings, kind.ranks[bought - 1]) : Figures{}};
}

void draw_reach(Painter& painter, const Battle& battle, int plot, float openness, std::int64_t age) {
    if (const std::optional<Tower>& tower = battle.towers[plot]) {
        draw_range(painter, battle.level->site.plots[plot], reach_of(*tower->figures) * openness,
                   RangeLook::present, age);
        if (!tower->figures->shoots()) {
            painter.sprite("defense/rally-flag", in_pixels(tower->rally), {.age = age});
        }
    }
}

} // namespace fourcade::defense
