#include "app/catalogue.hpp"

#include "games/gomoku/entry.hpp"

#include "games/fruit/entry.hpp"

#include "games/slots/entry.hpp"

#include "games/defense/entry.hpp"

namespace fourcade {

std::vector<Game> catalogue() {
    return {
        gomoku::catalogue_entry(),

        fruit::catalogue_entry(),

        slots::catalogue_entry(),

        defense::catalogue_entry(),
    };
}

} // namespace fourcade
