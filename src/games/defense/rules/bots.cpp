#include "games/defense/rules/bots.hpp"

#include "games/defense/rules/planner.hpp"
#include "games/defense/rules/planner_tactics.hpp"
#include "games/defense/rules/tick.hpp"

namespace fourcade::defense {
namespace {

/// About as often as a quick player could act.
constexpr int ticks_between_commands = 30;

std::vector<Command> only_allowed(const Battle& battle, std::vector<Command> commands) {
    std::erase_if(commands, [&](const Command& command) { return !allowed(battle, command); });
    return commands;
}

/// Every command that neither spends nor sells, with `at` for those that take a point.
std::vector<Command> free_commands(const Battle& battle, Point at) {
    std::vector<Command> all{Command::call_wave(), Command::move_hero(at)};
    for (int spell = 0; spell < static_cast<int>(battle.spells.size()); ++spell) {
        all.push_back(Command::cast(spell, at));
    }
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        all.push_back(Command::rally(plot, at));
        for (std::size_t rule = 0; rule < targeting_names.size(); ++rule) {
            all.push_back(Command::aim(plot, static_cast<Targeting>(rule)));
        }
    }
    return all;
}

std::optional<Command> choose_greedily(const Battle& battle) {
    if (!only_allowed(battle, purchases(battle)).empty()) {
        if (const std::optional<Command> purchase = greedy_purchase(battle)) {
            return purchase;
        }
    }
    return battle.wave == 0 ? Command::call_wave() : spell_order(battle);
}

} // namespace

std::string_view Bot::family() const {
    constexpr std::string_view prefix = "only-";
    const std::string_view name = names.at(static_cast<std::size_t>(style_));
    return name.starts_with(prefix) ? name.substr(prefix.size()) : std::string_view{};
}

Events Bot::play(Battle& battle) {
    Events events;
    play(battle, events);
    return events;
}

void Bot::play(Battle& battle, Events& events) {
    if (battle.tick % ticks_between_commands == 0 && !battle.result) {
        if (const std::optional<Command> command = choose(battle)) {
            const Events done = perform(battle, *command);
            events.insert(events.end(), done.begin(), done.end());
        }
    }
    tick(battle, events);
}

std::optional<Command> Bot::choose(const Battle& battle) {
    if (style_ == Style::random) {
        return choose_at_random(battle);
    }
    return style_ == Style::greedy ? choose_greedily(battle) : choose_by_plan(battle);
}

std::optional<Command> Bot::choose_at_random(const Battle& battle) {
    std::vector<Command> choices = only_allowed(battle, purchases(battle));
    if (choices.empty()) {
        const int x = random_.below(field_size.w);
        const int y = random_.below(field_size.h);
        choices = only_allowed(battle, free_commands(battle, {x, y}));
    }
    return choices.empty() ? std::nullopt : std::optional(random_.pick(choices));
}

std::optional<Command> Bot::choose_by_plan(const Battle& battle) {
    if (planned_in_wave_ != battle.wave) {
        planned_in_wave_ = battle.wave;
        wish_ = planned_purchase(battle, family());
        rallies_ = rally_orders(battle);
    }
    if (const std::optional<Command> spell = spell_order(battle)) {
        return spell;
    }
    if (wish_ && allowed(battle, *wish_)) {
        planned_in_wave_ = none;
        return wish_;
    }
    if (!rallies_.empty()) {
        const Command rally = rallies_.back();
        rallies_.pop_back();
        return rally;
    }
    if (battle.coming_wave() != nullptr && battle.enemies.empty()) {
        return Command::call_wave();
    }
    return hero_order(battle);
}

Battle play_out(Battle battle, Bot bot) {
    for (Events events; !battle.result; events.clear()) {
        bot.play(battle, events);
    }
    return battle;
}

} // namespace fourcade::defense
