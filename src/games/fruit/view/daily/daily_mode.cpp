#include "games/fruit/view/daily/daily_mode.hpp"

#include "games/fruit/view/daily/daily_diary.hpp"
#include "games/fruit/view/daily/daily_lobby.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::fruit {
namespace {

std::string abandon_warning(const Arcade& arcade, const Sitting& sitting) {
    const Daily daily = load_daily(sitting.saved.value());
    if (!Diary(arcade, sitting.game, sitting.mode).ranks(daily, sitting.run)) {
        return {};
    }
    const Strings& strings = arcade.context.strings;
    return strings("fruit.daily.abandon",
                   {{"score", daily.score()}, {"date", long_date(strings, daily.day)}});
}

} // namespace

Mode daily_mode() {
    return {.id = "daily", .lobby = make_daily_lobby, .dated = true, .abandon_warning = abandon_warning};
}

TrialResult simulate_daily(const Trial& trial) {
    const Daily daily = play_daily(bot_called(trial.bot), static_cast<Day>(trial.seed % (last_day + 1)));
    return {.won = daily_stars(daily.score()) >= 2,
            .score = daily.score(),
            .final_state = save_daily(daily).dump()};
}

} // namespace fourcade::fruit
