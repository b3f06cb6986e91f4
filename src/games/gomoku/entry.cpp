#include "games/gomoku/entry.hpp"

#include "content/problems.hpp"
#include "games/gomoku/engine/opponents.hpp"
#include "games/gomoku/engine/puzzles.hpp"
#include "games/gomoku/engine/standard_tables.hpp"
#include "games/gomoku/record_commands.hpp"
#include "games/gomoku/rules/bots.hpp"
#include "games/gomoku/rules/save.hpp"
#include "games/gomoku/solve_command.hpp"
#include "games/gomoku/view/club/club.hpp"
#include "games/gomoku/view/club/lobby_scene.hpp"
#include "games/gomoku/view/miniature.hpp"
#include "games/gomoku/view/play/play_scene.hpp"
#include "games/gomoku/view/puzzles/attempt.hpp"
#include "games/gomoku/view/puzzles/puzzle_book.hpp"
#include "games/gomoku/view/puzzles/puzzle_scene.hpp"
#include "games/gomoku/view/puzzles/puzzles_screen.hpp"
#include "games/gomoku/view/review/library_screen.hpp"
#include "games/gomoku/view/review/review_scene.hpp"
#include "games/gomoku/view/scenery.hpp"

namespace fourcade::gomoku {
namespace {

/// The bot meets `greedy`, and the seed decides who has Black. Its score is the game's length, or
/// in a puzzle the number of its right moves.
TrialResult simulate(const AssetStack& assets, const Trial& trial) {
    const auto bot = static_cast<Bot>(Field::of(trial.bot, "--bot").choice(bot_names));
    Random random(trial.seed);
    if (trial.mode == "puzzles") {
        const Attempt attempt =
            attempt_by(bot, puzzle_called(engine::load_puzzles(assets), trial.level), random);
        return {.won = attempt.solved(), .score = attempt.turns(), .final_state = attempt.save().dump()};
    }
    const Side side = random.chance(50) ? Side::black : Side::white;
    const Match match =
        side == Side::black ? play_out(bot, Bot::greedy, random) : play_out(Bot::greedy, bot, random);
    return {.won = match.winner() == side, .score = match.move_count(), .final_state = save(match).dump()};
}

std::unique_ptr<GameScene> open(Arcade& arcade, const Sitting& sitting) {
    return sitting.mode.id == "puzzles" ? open_puzzle(arcade, sitting) : open_table(arcade, sitting);
}

Mode at_a_table(std::string id, decltype(Mode::lobby) lobby) {
    return {.id = std::move(id),
            .lobby = std::move(lobby),
            .rated = true,
            .abandon_warning = abandon_warning,
            .on_abandon = abandon};
}

std::vector<std::string> opponent_ids(const AssetStack& assets) {
    std::vector<std::string> ids;
    for (const engine::Opponent& opponent : engine::load_opponents(assets)) {
        ids.push_back(opponent.id);
    }
    return ids;
}

void check_files(const AssetStack& assets, Problems& problems) {
    problems.attempt([&] { engine::load_opponents(assets); });
    problems.attempt([&] { engine::load_puzzles(assets); });
}

std::vector<ChoiceOption> choice_options() {
    std::vector<ChoiceOption> options{{.name = option::opponent,
                                       .read_values = opponent_ids,
                                       .help = "an opponent's id",
                                       .modes = {"computer"}}};
    for (const Option& term : option::terms) {
        options.push_back({.name = std::string(term.name),
                           .values = {term.values.begin(), term.values.end()},
                           .modes = {"computer", "two-player"}});
    }
    return options;
}

} // namespace

Game catalogue_entry() {
    return {
        .id = "gomoku",
        .modes = {at_a_table("two-player", make_two_player_lobby),
                  at_a_table("computer", make_computer_lobby),
                  {.id = "puzzles", .lobby = make_puzzles_screen, .one_ranking = true}},
        .levels = puzzle_levels,
        .options = choice_options(),
        .has_standard_rules = engine::has_standard_rules,
        .check_files = check_files,
        .open = open,
        .title_backdrop = make_veranda,
        .miniature = make_miniature,
        .title_items = {{"library", "gomoku/icon/library", make_library_screen}},
        .landmarks = opponents_as_landmarks,
        .open_file = review_file,
        .help_topics = {"goal", "threats", "rules", "swap2", "rating"},
        .controls = {{Control::up, "aim"},
                     {Control::confirm, "place"},
                     {Control::action, "undo"},
                     {Control::next, "redo"},
                     {Control::extra, "hint"},
                     {Control::cycle, "resign"},
                     {Control::previous, "aids"}},
        .medals = {{{"bronze", "opponents-beaten", 2},
                    {"silver", "opponents-beaten", 4},
                    {"gold", "opponents-beaten", 7}}},
        .achievements = {{"first-bow", "computer-wins", 1},
                         {"second-to-none", "white-wins", 1},
                         {"on-the-slant", "diagonals", 3},
                         {"cold-tea", "long-games", 1},
                         {"by-the-book", "renju-wins", 1},
                         {"fair-share", "swap2-wins", 1},
                         {"regular", "rated-games", 25},
                         {"rising-star", "best-rating", 1400},
                         {"puzzler", "puzzles-solved", 20},
                         {"top-table", "opponents-beaten", 8}},
        .stats = {"games", "computer-wins", "opponents-beaten", "best-rating", "puzzles-solved"},
        .bots = {bot_names.begin(), bot_names.end()},
        .simulate = simulate,
        .subcommands = {show_command(), solve_command(), convert_command()},
    };
}

} // namespace fourcade::gomoku
