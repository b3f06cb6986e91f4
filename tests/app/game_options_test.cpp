#include "app/game_options.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

std::vector<Game> two_games() {
    const auto never = [](const AssetStack&) -> std::vector<std::string> {
        throw std::logic_error("the assets were read");
    };
    return {{.id = "lamps",
             .modes = {{"easy"}, {"timed"}},
             .options = {{.name = "grid", .values = {"4", "5", "6"}, .simulated = true},
                         {.name = "dark", .help = "no moon", .modes = {"timed"}}}},
            {.id = "moths",
             .options = {{.name = "grid", .values = {"8", "9"}},
                         {.name = "moth", .read_values = never, .help = "a moth's id"}}}};
}

std::string listing(const Parameters& parameters) {
    std::string text;
    for (const Subcommand::Parameter& parameter : parameters) {
        text += parameter.name + " " + parameter.help + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("each option of a game is a flag with help, and namesakes share one") {
    CHECK(listing(play_option_parameters(two_games())) == "--grid= For lamps: 4, 5 or 6. For moths: 8 or 9\n"
                                                          "--dark For lamps's timed mode: no moon\n"
                                                          "--moth= For moths: a moth's id\n");
    CHECK(listing(simulated_option_parameters(two_games())) == "--grid= For lamps: 4, 5 or 6\n");
}

TEST_CASE("a flag is held to the game and the mode that it is given for") {
    const std::vector<Game> games = two_games();
    const auto chosen = [&](const Arguments& arguments, int mode) {
        return game_options_of(arguments, games, games[0], games[0].modes[mode]);
    };
    CHECK(chosen({{"--grid=", "5"}, {"--dark", ""}}, 1) == Arguments{{"dark", "yes"}, {"grid", "5"}});
    CHECK_THROWS_AS(chosen({{"--grid=", "8"}}, 1), UsageError);
    CHECK_THROWS_WITH(chosen({{"--moth=", "luna"}}, 1), "--moth: lamps has no such option");
    CHECK_THROWS_WITH(chosen({{"--dark", ""}}, 0),
                      R"(--dark: the mode "easy" has no such option; try --mode timed)");
}

TEST_CASE("a game without bots says that it cannot be simulated") {
    CHECK_THROWS_WITH(bot_of({}, Game{.id = "lamps"}), "lamps has no bots, so it cannot be simulated");
}

} // namespace fourcade
