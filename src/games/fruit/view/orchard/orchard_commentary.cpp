#include "games/fruit/view/orchard/orchard_commentary.hpp"

#include "games/fruit/view/orchard/goals_sign.hpp"
#include "games/fruit/view/signs/moves_sign.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::fruit {

void Commentary::greet() {
    const std::string key =
        run_.feats.moves > 0 ? "fruit.keeper.welcome" : "fruit.stage." + run_.stage->id + ".text";
    if (strings_.has(key)) {
        keeper_.say(strings_.live(key), 7000);
    }
}

void Commentary::on_selection(const orchard::Preview& selection, bool learner) {
    keeper_.stay("eager");
    if (std::equal(selection.gains.begin(), selection.gains.end(), run_.left.begin(), std::greater_equal{})) {
        keeper_.say(strings_.live("fruit.keeper.enough"));
    } else if (learner && run_.feats.moves < 2) {
        const char* const of_fruit = selection.reward ? "fruit.orchard.keeper.reward" : "fruit.keeper.again";
        keeper_.say(
            strings_.live(selection.blast == orchard::Blast::pop ? of_fruit : "fruit.orchard.keeper.again"),
            6000);
    } else {
        keeper_.hush();
    }
}

void Commentary::explain(orchard::Thing thing) {
    keeper_.react("puzzled", 1100);
    keeper_.say(strings_.live("fruit.orchard.keeper." + element_name(thing)), 4000);
}

void Commentary::count_last_moves() {
    if (!run_.is_over() && (run_.moves_left == MovesSign::few_moves || run_.moves_left == 1)) {
        keeper_.say(strings_.live("fruit.orchard.keeper.moves", {{"count", run_.moves_left}}));
    }
}

void Commentary::witness(const orchard::Event& event) {
    const bool won = std::holds_alternative<orchard::FinaleBegan>(event);
    if (won || std::holds_alternative<orchard::Lost>(event)) {
        keeper_.stay(won ? "cheer" : "puzzled");
        keeper_.hush();
    } else if (std::holds_alternative<orchard::Gifted>(event)) {
        exclaim("fruit.orchard.keeper.gift", 3000);
    } else if (std::holds_alternative<orchard::VineGrew>(event) && !std::exchange(warned_of_vines_, true)) {
        exclaim("fruit.orchard.keeper.spread", 4000);
    }
}

void Commentary::exclaim(std::string_view key, int ms) {
    keeper_.react("startled", 1500);
    keeper_.say(strings_.live(std::string(key)), ms);
}

} // namespace fourcade::fruit
