#include "shell/game_scene.hpp"

#include "shell/changed_rules.hpp"
#include "shell/common_buttons.hpp"
#include "shell/launch.hpp"
#include "shell/screens/help_screen.hpp"
#include "shell/screens/pause_screen.hpp"
#include "shell/screens/results_screen.hpp"
#include "shell/stock.hpp"
#include "stage/lost_pad.hpp"

#include <algorithm>

namespace fourcade {

GameScene::GameScene(Arcade& arcade, const Sitting& sitting)
    : Scene(arcade.context, sitting.game.id), arcade_(arcade), sitting_(sitting),
      music_(music_if_any(context_, sitting.game.id)), recorded_(stored_score()) {}

void GameScene::on_enter() {
    if (!sitting_.saved && !over_) {
        abandon_game_replaced_by(arcade_, sitting_);
        save();
    }
    if (sitting_.saved && runs_by_itself() && in_progress()) {
        pause();
    }
    if (sitting_.saved && in_progress()) {
        sitting_.rules = offer_new_rules(arcade_, *this);
    }
    if (const std::string seen = sitting_.game.key("introduced");
        introducing_ && arcade_.store.stat(seen) == 0) {
        arcade_.store.raise_stat(seen, 1);
        open(make_intro_card(arcade_, sitting_.game));
    }
}

void GameScene::on_leave() {
    if (runs_by_itself() && !over_) {
        save();
    }
    for (Toast& toast : news_) {
        arcade_.toasts.post(std::move(toast));
    }
}

void GameScene::after_update() {
    if (!keeps_suspense()) {
        for (Toast& toast : std::exchange(news_, {})) {
            arcade_.toasts.post(std::move(toast));
        }
    }
}

void GameScene::save() {
    over_ = false;
    arcade_.store.save_game(sitting_.game.id, sitting_.slot, sitting_.envelope(snapshot(), has_begun()));
}

void GameScene::finish() {
    const bool was_over = std::exchange(over_, true);
    arcade_.store.forget_game(sitting_.game.id, sitting_.slot);
    if (!was_over && std::ranges::count(sitting_.game.medals, games_finished, &Goal::stat) > 0) {
        add_stat(games_finished);
    }
}

void GameScene::record(std::int64_t score) {
    if (!sitting_.level_is_file) {
        part_from_other_copies();
        arcade_.store.record_score(sitting_.board(), sitting_.run, score);
        recorded_ = score;
    }
}

std::optional<std::int64_t> GameScene::stored_score() const {
    const std::optional<RankedScore> entry = arcade_.store.ranking(sitting_.board(), 0, sitting_.run).marked;
    return entry ? std::optional(entry->score) : std::nullopt;
}

void GameScene::part_from_other_copies() {
    if (const std::optional<std::int64_t> stored = stored_score(); stored && stored != recorded_) {
        sitting_.run = new_run_id();
        if (!over_) {
            save();
        }
    }
}

std::optional<std::int64_t> GameScene::best_score() const {
    return arcade_.store.best_score(sitting_.board());
}

std::int64_t GameScene::stat(std::string_view name) const {
    return arcade_.store.stat(sitting_.game.key(name));
}

void GameScene::add_stat(std::string_view name, std::int64_t amount) {
    if (!sitting_.modded) {
        arcade_.store.add_stat(sitting_.game.key(name), amount);
        award_goals();
    }
}

void GameScene::raise_stat(std::string_view name, std::int64_t at_least) {
    if (!sitting_.modded) {
        arcade_.store.raise_stat(sitting_.game.key(name), at_least);
        award_goals();
    }
}

void GameScene::award_goals() {
    const Game& game = sitting_.game;
    const auto award = [&](const Goal& goal, Toast toast) {
        arcade_.store.award(game.key(goal.id));
        const LiveText condition =
            live_text(goal_key(context_.strings, game, goal, "text"), {{"need", goal.need}});
        toast.text = live_text("medals.goal-met", {{"condition", condition}});
        news_.push_back(std::move(toast));
    };
    const auto is_due = [&](const Goal& goal) {
        return stat(goal.stat) >= goal.need && !arcade_.store.has_award(game.key(goal.id));
    };
    for (const Goal& medal : game.medals) {
        if (is_due(medal)) {
            award(medal, {.icon = "ui/big-medal/" + medal.id,
                          .heading = live_text("medals.tiers." + medal.id + ".won"),
                          .sound = "jingle/medal",
                          .grand = true});
        }
    }
    for (const Goal& achievement : game.achievements) {
        if (is_due(achievement)) {
            const LiveText name = live_text(goal_key(context_.strings, game, achievement, "name"));
            award(achievement,
                  {.icon = "ui/badge", .heading = live_text("medals.achieved", {{"name", name}})});
        }
    }
}

bool GameScene::intercept(const Input& input) {
    const bool player_gone = input.kind == Input::Kind::interruption && runs_by_itself() && in_progress();
    if (input.is(Control::pause) || player_gone || (has_lost_pad(input, context_) && !over_)) {
        pause();
        return true;
    }
    return false;
}

void GameScene::on_back() {
    // A stray right click on a board should not stop the game.
    if (context_.device != Device::mouse) {
        pause();
    }
}

void GameScene::pause() {
    if (runs_by_itself() && !over_) {
        save();
    }
    open(make_pause_screen(arcade_, *this));
}

Widget GameScene::pause_button(Rect rect) {
    return pause_widget(rect, [this] { pause(); });
}

void GameScene::show_results(Outcome outcome) {
    open(make_results_screen(arcade_, *this, std::move(outcome)));
}

void GameScene::restart() {
    start_instead({sitting_.level, sitting_.options});
}

void GameScene::start_instead(const Choice& choice) {
    const bool started = attempt_start(arcade_, [&] {
        const Game& game = sitting_.game;
        replace_with(game.open(arcade_, new_side_sitting(arcade_, game, sitting_.mode, choice)),
                     {Transition::Kind::dissolve});
    });
    if (!started) {
        leave_for_title();
    }
}

void GameScene::leave_for_title() {
    close({Transition::Kind::backward});
}

void GameScene::leave_for_lobby() {
    const bool started = attempt_start(arcade_, [&] {
        replace_with(sitting_.mode.lobby(arcade_, sitting_.game, sitting_.mode),
                     {Transition::Kind::backward});
    });
    if (!started) {
        leave_for_title();
    }
}

void GameScene::leave_for_hall() {
    arcade_.heading_for_hall = true;
    close();
}

} // namespace fourcade
