// The shape of a catalogue entry: all that the hall, the shared screens and the command line know of a game.
//
// Only `id` and `open` are needed, with the texts GAME.name, GAME.tagline and GAME.intro. The rest is found
// by name, and shell/stock.hpp stands in for what is not there. "Adding a game" in docs/architecture.md lists
// it.
#pragma once

#include "stage/input.hpp"
#include "store/records.hpp"

#include <array>
#include <functional>
#include <map>
#include <memory>

namespace fourcade {

class AssetStack;
class GameScene;
class Problems;
class Scene;
class Vignette;
struct Arcade;
struct Context;
struct Game;
struct Sitting;

struct Mode {
    std::string id;
    Order order = Order::highest_first;
    /// A screen for choosing what to play, which Start opens in place of a game. It calls launch_game.
    std::function<std::unique_ptr<Scene>(Arcade&, const Game&, const Mode&)> lobby;

    /// Its levels share one ranking.
    bool one_ranking = false;
    /// Its level is a day's name (core/days.hpp), today's unless one is chosen, so each day has a ranking.
    bool dated = false;
    /// It records no scores. The rankings, its card and the cabinet show the game's ratings instead.
    bool rated = false;
    /// A statistic that its card shows, where one level's best score would say little.
    std::string card_stat;
    /// What giving up this saved game would cost, for the question before it is replaced; empty if nothing.
    std::function<std::string(const Arcade&, const Sitting&)> abandon_warning;
    /// A new game is taking this saved one's place, in the same transaction. Both hooks may throw Error.
    std::function<void(Arcade&, const Sitting&)> on_abandon;
};

/// What to play. An empty level is the mode's first, and the game gives each absent option its default.
struct Choice {
    std::string level;
    std::map<std::string, std::string> options;
    /// In place of the arcade's next.
    std::optional<std::uint64_t> seed;
};

/// One of a Choice's options that the command line can set too, as --NAME.
struct ChoiceOption {
    std::string name;
    std::vector<std::string> values;
    /// In place of `values`, where a table lists them.
    std::function<std::vector<std::string>(const AssetStack&)> read_values;
    /// For --help, which otherwise lists `values`.
    std::string help;
    /// The ids of those that take it; empty for all.
    std::vector<std::string> modes;
    /// Whether `fourcade simulate` takes it too.
    bool simulated = false;

    /// Its flag takes no value, and sets it to "yes".
    bool is_switch() const { return values.empty() && !read_values; }
};

/// A screen of the game's own on its title's bar, under the text GAME.title.ID.
struct TitleItem {
    std::string id;
    std::string icon;
    std::function<std::unique_ptr<Scene>(Arcade&, const Game&)> open;
};

struct Level {
    std::string id;
    /// A string key.
    std::string name;
    std::string mode;
};

/// Earned when one of the game's statistics reaches `need`.
struct Goal {
    std::string id;
    std::string stat;
    std::int64_t need = 1;
};

/// A fixed rating for a player to measure against, such as a computer opponent's.
struct Landmark {
    std::string name;
    int rating = 0;
};

struct ControlHint {
    Control control = Control::none;
    std::string name;
};

/// One game played by a bot, for `fourcade simulate`.
struct Trial {
    std::string mode;
    std::string level;
    std::string bot;
    std::uint64_t seed = 0;
    /// As in a Choice.
    std::map<std::string, std::string> options;
};

struct TrialResult {
    bool won = false;
    std::int64_t score = 0;
    /// Goes into the signature.
    std::string final_state;
    /// What it was played with, such as "charm/dice". The report counts the won games that had each.
    std::vector<std::string> marks;
};

/// `fourcade GAME NAME ...`. It returns what to print, or throws Error.
struct Subcommand {
    struct Parameter {
        /// "--json" is a flag, "--rule=" an option with a value, and "FILE" a required argument.
        std::string name;
        std::string help;
        /// What the help calls an option's value.
        std::string value = "VALUE";
    };
    /// By the parameters' names; what was not given is absent.
    using Arguments = std::map<std::string, std::string>;

    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    std::function<std::string(const AssetStack&, const Arguments&)> run;
};

inline constexpr Size miniature_size{112, 63};
/// The statistic behind the stock medals. GameScene counts it for a game that has them.
inline constexpr const char* games_finished = "games-finished";

struct Game {
    std::string id;
    /// The first is the default.
    std::vector<Mode> modes{Mode{"classic"}};
    /// In playing order. Empty for a game without levels.
    std::function<std::vector<Level>(const AssetStack&)> levels;
    /// Whether `--level` may also name a file.
    bool takes_level_files = false;
    std::vector<ChoiceOption> options;
    /// False when the tables that a new game would use are not the shipped ones.
    std::function<bool(const AssetStack&, const std::string& level)> has_standard_rules;
    /// Reads every file of rules/ID/ and levels/ID/ that play would, and reports each fault.
    std::function<void(const AssetStack&, Problems&)> check_files;
    /// The sprites that the kinds in its tables need, for `mod check` to look for. It may throw Error.
    std::function<std::vector<std::string>(const AssetStack&)> sprites_needed;
    /// A text that changes when the tables of a new game of this mode and level do. It may throw Error.
    std::function<std::string(const AssetStack&, const Mode&, const std::string& level)> rules_in_force;

    /// Throws Error for a saved game or a table that cannot be used.
    std::function<std::unique_ptr<GameScene>(Arcade&, const Sitting&)> open;
    /// Fills the screen behind the logo and the menu, and makes no sound.
    std::function<std::unique_ptr<Vignette>(Context&)> title_backdrop;
    /// Draws from (0, 0) to miniature_size, and makes no sound. It may throw Error when it is made.
    std::function<std::unique_ptr<Vignette>(Context&)> miniature;

    std::vector<TitleItem> title_items;
    /// For the graph of a game with rated modes. It may throw Error.
    std::function<std::vector<Landmark>(const Context&)> landmarks;
    /// The scene for a file dropped on the window, which then lies directly on the title. Throws Error if it
    /// is no record of this game.
    std::function<std::unique_ptr<Scene>(Arcade&, const Game&, const std::string& path)> open_file;

    std::vector<std::string> help_topics;
    std::vector<ControlHint> controls;

    /// With the ids "bronze", "silver" and "gold".
    std::array<Goal, 3> medals{
        {{"bronze", games_finished, 3}, {"silver", games_finished, 15}, {"gold", games_finished, 50}}};
    std::vector<Goal> achievements;
    /// The statistics worth showing to the player.
    std::vector<std::string> stats;

    /// For `fourcade simulate`. A game has both of these or neither.
    std::vector<std::string> bots;
    std::function<TrialResult(const AssetStack&, const Trial&)> simulate;
    std::vector<Subcommand> subcommands;

    /// The settings have a switch that hides it, explained by the text GAME.hide-hint.
    bool can_be_hidden = false;

    /// A string key, a statistic or an award of this game: "fruit.pops" for "pops".
    std::string key(std::string_view name) const { return std::string(id).append(".").append(name); }
    std::string key(const Mode& mode, std::string_view name) const {
        return key("modes." + mode.id + ".").append(name);
    }
    std::string sprite(std::string_view name) const { return std::string(id).append("/").append(name); }

    /// Empty in a mode without levels.
    std::vector<std::string> level_ids(const AssetStack& assets, const Mode& mode) const;
    std::string first_level(const AssetStack& assets, const Mode& mode) const;
    Board board(const Mode& mode, std::string level, bool modded = false) const;
};

} // namespace fourcade
