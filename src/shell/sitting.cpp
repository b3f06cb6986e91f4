#include "shell/sitting.hpp"

#include "core/days.hpp"
#include "core/error.hpp"
#include "shell/changed_rules.hpp"
#include "shell/game_scene.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr int envelope_version = 1;

Sitting opened_envelope(const Sitting& fresh, const std::string& text) {
    const Field envelope = Field::parse(text, "saved game");
    if (envelope["version"].integer(1, INT32_MAX) > envelope_version) {
        envelope.fail("it is from a newer release");
    }
    std::map<std::string, std::string> options;
    if (const std::optional<Field> chosen = envelope.find("options")) {
        for (const auto& [name, value] : chosen->members()) {
            options[name] = value.text();
        }
    }
    const std::optional<Field> rules = envelope.find("rules");
    return {.game = fresh.game,
            .mode = fresh.mode,
            .level = envelope["level"].text(),
            .level_is_file = fresh.level_is_file,
            .options = std::move(options),
            .saved = envelope["state"],
            .run = envelope["run"].text(),
            .modded = envelope["modded"].boolean(),
            .rules = rules ? rules->text() : "",
            .slot = fresh.slot};
}

bool is_begun(const std::string& text) {
    try {
        return Field::parse(text, "saved game")["begun"].boolean();
    } catch (const Error&) {
        // Continuing it explains the fault, and keeps the text.
        return true;
    }
}

/// Empty if it cannot be read.
std::string level_of(const std::string& text) {
    try {
        return Field::parse(text, "saved game")["level"].text();
    } catch (const Error&) {
        return {};
    }
}

std::string side_slot(const Mode& mode, const std::string& level) {
    return mode.id + "/" + level;
}

Sitting unchecked_sitting(Arcade& arcade, const Game& game, const Mode& mode, const std::string& level) {
    if (mode.dated) {
        return {.game = game,
                .mode = mode,
                .level = level.empty() ? day_name(day_at(arcade.now())) : level,
                .slot = mode.id};
    }
    const std::vector<std::string> ids = game.level_ids(arcade.context.assets, mode);
    const bool is_file = !level.empty() && std::find(ids.begin(), ids.end(), level) == ids.end();
    return {.game = game,
            .mode = mode,
            .level = level.empty() && !ids.empty() ? ids.front() : level,
            .level_is_file = is_file,
            .slot = is_file ? side_slot(mode, level) : mode.id};
}

/// The slot that has a game of this level, or else one in which no game in progress would be lost.
std::string slot_sparing_others(const Arcade& arcade, const Sitting& wanted) {
    const std::optional<std::string> main = arcade.store.saved_game(wanted.game.id, wanted.slot);
    if (wanted.level.empty() || wanted.mode.dated || (main && level_of(*main) == wanted.level)) {
        return wanted.slot;
    }
    const std::string side = side_slot(wanted.mode, wanted.level);
    return (main && is_begun(*main)) || arcade.store.saved_game(wanted.game.id, side) ? side : wanted.slot;
}

void visit_game_in_progress(const Arcade& arcade, const Sitting& place,
                            const std::function<void(const Sitting&)>& visit) {
    const std::optional<std::string> text = arcade.store.saved_game(place.game.id, place.slot);
    if (!text || !is_begun(*text)) {
        return;
    }
    try {
        visit(opened_envelope(place, *text));
    } catch (const Error&) {
        // Nobody is made to pay for a game that could not have been continued.
        return;
    }
}

} // namespace

std::string Sitting::envelope(Json snapshot, bool begun) const {
    Json whole = Json::object({{"version", envelope_version},
                               {"run", run},
                               {"level", level},
                               {"modded", modded},
                               {"rules", rules},
                               {"begun", begun}});
    Json chosen = Json::object();
    for (const auto& [name, value] : options) {
        chosen.set(name, value);
    }
    return whole.set("options", std::move(chosen)).set("state", std::move(snapshot)).dump();
}

Sitting new_sitting(Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice) {
    Sitting sitting = unchecked_sitting(arcade, game, mode, choice.level);
    sitting.options = choice.options;
    sitting.seed = choice.seed.value_or(std::exchange(arcade.next_seed, Random(arcade.next_seed).next()));
    sitting.run = new_run_id();
    sitting.modded = is_modded(arcade, sitting);
    sitting.rules = rules_in_force(arcade, sitting);
    return sitting;
}

Sitting new_side_sitting(Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice) {
    Sitting sitting = new_sitting(arcade, game, mode, choice);
    sitting.slot = slot_sparing_others(arcade, sitting);
    return sitting;
}

std::string new_run_id() {
    return fmt::format("{:016x}", fresh_seed());
}

bool has_game_in_progress(const Arcade& arcade, const Game& game, const Mode& mode) {
    const std::optional<std::string> text = arcade.store.saved_game(game.id, mode.id);
    return text && is_begun(*text);
}

std::string level_in_progress(const Arcade& arcade, const Game& game, const Mode& mode) {
    const std::optional<std::string> text = arcade.store.saved_game(game.id, mode.id);
    return text && is_begun(*text) ? level_of(*text) : "";
}

std::string abandon_warning(const Arcade& arcade, const Game& game, const Mode& mode,
                            const std::string& slot) {
    std::string warning;
    if (mode.abandon_warning) {
        visit_game_in_progress(arcade, {.game = game, .mode = mode, .slot = slot},
                               [&](const Sitting& saved) { warning = mode.abandon_warning(arcade, saved); });
    }
    return warning;
}

void abandon_game_replaced_by(Arcade& arcade, const Sitting& fresh) {
    if (fresh.mode.on_abandon) {
        visit_game_in_progress(arcade, fresh, [&](const Sitting& saved) {
            if (saved.run != fresh.run) {
                fresh.mode.on_abandon(arcade, saved);
            }
        });
    }
}

std::unique_ptr<GameScene> resume_or_start(Arcade& arcade, const Game& game, const Mode& mode,
                                           const Choice& choice, bool seeded) {
    Sitting wanted = unchecked_sitting(arcade, game, mode, choice.level);
    if (!choice.level.empty()) {
        wanted.slot = slot_sparing_others(arcade, wanted);
    }
    std::string fault;
    if (const std::optional<std::string> text = arcade.store.saved_game(game.id, wanted.slot)) {
        try {
            const Sitting saved = opened_envelope(wanted, *text);
            const auto is_as_asked = [&] {
                const bool any_level = choice.level.empty() && !mode.dated;
                return !seeded && choice.options.empty() && !saved.modded &&
                       (any_level || saved.level == wanted.level) && !is_modded(arcade, wanted) &&
                       (saved.rules.empty() || saved.rules == rules_in_force(arcade, saved));
            };
            if (is_begun(*text) || is_as_asked()) {
                return game.open(arcade, saved);
            }
        } catch (const Error& error) {
            fault = error.what();
        }
    }
    // Made first: if this fails too, the fault is in the assets and the save must stay where it is.
    Sitting fresh = new_sitting(arcade, game, mode, choice);
    fresh.slot = wanted.slot;
    std::unique_ptr<GameScene> scene = game.open(arcade, fresh);
    if (!fault.empty()) {
        arcade.store.set_aside_game(game.id, wanted.slot);
        const Strings& strings = arcade.context.strings;
        arcade.toasts.post({.heading = strings.live("shell.unreadable.heading"),
                            .text = strings.live("shell.unreadable.text", {{"cause", fault}})});
    }
    return scene;
}

} // namespace fourcade
