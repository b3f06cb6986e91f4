// One playing of one mode, from its start to its result, however often it is put down and resumed; and
// the envelope that it is saved in (see docs/saves.md).
#pragma once

#include "core/json.hpp"
#include "shell/game.hpp"

namespace fourcade {

struct Sitting {
    const Game& game;
    const Mode& mode;
    /// An id, a file's path, or empty in a mode without levels.
    std::string level;
    bool level_is_file = false;
    /// From the lobby; a restart keeps them.
    std::map<std::string, std::string> options;
    /// For a new game.
    std::uint64_t seed = 0;
    /// For a resumed one: what its scene's snapshot gave.
    std::optional<Field> saved;
    /// Its one entry in the ranking goes by this.
    std::string run;
    bool modded = false;
    /// The signature of the rules that were in force when it was started, or last resumed.
    std::string rules;
    /// Where it is saved: its mode's id, which is what Continue opens, or a side slot.
    std::string slot;

    Board board() const { return game.board(mode, level, modded); }
    std::string envelope(Json snapshot, bool begun) const;
};

/// It takes the place of the mode's game in progress, unless it is of a level file.
Sitting new_sitting(Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice = {});
/// The same, but a game in progress on another level is left alone: this one is saved beside it.
Sitting new_side_sitting(Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice);
std::string new_run_id();
/// Whether a saved game of this mode holds anything that its player would miss.
bool has_game_in_progress(const Arcade& arcade, const Game& game, const Mode& mode);
/// The level of such a game; empty if there is none, or it cannot be read.
std::string level_in_progress(const Arcade& arcade, const Game& game, const Mode& mode);

/// These two call the mode's hooks if the slot holds a game in progress that can be read.
std::string abandon_warning(const Arcade& arcade, const Game& game, const Mode& mode,
                            const std::string& slot);
void abandon_game_replaced_by(Arcade& arcade, const Sitting& fresh);

/// The saved game, of the level that `choice` names if it names one; or else a new game. One in which
/// nothing has been done gives way to a seed, an option or other rules. An unreadable save is set aside and
/// the player told. Throws Error if a new game cannot be made either.
std::unique_ptr<GameScene> resume_or_start(Arcade& arcade, const Game& game, const Mode& mode,
                                           const Choice& choice = {}, bool seeded = false);

} // namespace fourcade
