// All that a player, or a bot, can do. A command takes effect at once, between ticks, so also in a pause.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

struct Command {
    enum class Verb { buy, sell, learn, aim, rally, move_hero, cast, call_wave };

    Verb verb = Verb::call_wave;
    int plot = 0;
    /// Of tower, ability, targeting or spell.
    int kind = 0;
    /// In pixels, anywhere on the field: see destination().
    Point at;

    /// Builds on an empty plot, or upgrades the tower there.
    static Command buy(int plot, int kind) { return {Verb::buy, plot, kind, {}}; }
    static Command sell(int plot) { return {Verb::sell, plot, 0, {}}; }
    /// Buys the next rank of one of the tower's abilities.
    static Command learn(int plot, int ability) { return {Verb::learn, plot, ability, {}}; }
    static Command aim(int plot, Targeting rule) { return {Verb::aim, plot, static_cast<int>(rule), {}}; }
    static Command rally(int plot, Point at) { return {Verb::rally, plot, 0, at}; }
    static Command move_hero(Point at) { return {Verb::move_hero, 0, 0, at}; }
    /// Only once the first wave has begun.
    static Command cast(int spell, Point at) { return {Verb::cast, 0, spell, at}; }
    static Command call_wave() { return {Verb::call_wave, 0, 0, {}}; }
};

/// The kinds of tower that this plot could have next, gold aside, without those that the level locks.
std::span<const int> offers(const Battle& battle, int plot);
/// Null if the plot has no tower with this ability, or it has every rank.
const Rank* next_rank(const Battle& battle, int plot, int ability);
/// What selling pays: everything until the first wave, so that trying a layout is free.
int refund(const Battle& battle, const Tower& tower);
/// What calling the coming wave now pays.
int early_bonus(const Battle& battle);
/// Where a command with a point would take effect, in pixels. Fighters are sent to the nearest spot on a
/// road, and soldiers to one within their tower's range.
Point destination(const Battle& battle, const Command& command);

bool allowed(const Battle& battle, const Command& command);
/// A command that is not allowed changes nothing and gives no events.
Events perform(Battle& battle, const Command& command);

} // namespace fourcade::defense
