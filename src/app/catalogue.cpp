#include "app/catalogue.hpp"

#include "games/defense/entry.hpp"
#include "games/fruit/entry.hpp"
#include "games/gomoku/entry.hpp"
#include "shell/game_check.hpp"

#ifndef FOURCADE_WITHOUT_LUCKY_FOUR
#include "games/slots/entry.hpp"
#endif

namespace fourcade {

std::vector<Game> catalogue() {
    std::vector<Game> games;
    games.push_back(gomoku::catalogue_entry());
    games.push_back(fruit::catalogue_entry());
#ifndef FOURCADE_WITHOUT_LUCKY_FOUR
    games.push_back(slots::catalogue_entry());
#endif
    games.push_back(defense::catalogue_entry());
    check_catalogue(games);
    return games;
}

} // namespace fourcade
