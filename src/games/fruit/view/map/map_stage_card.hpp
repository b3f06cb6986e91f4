// What a stage of Orchard asks and what this profile has made of it, shown beside the map before it is
// played.
#pragma once

#include "games/fruit/rules/orchard_stage.hpp"
#include "shell/arcade.hpp"
#include "stage/text.hpp"

namespace fourcade {
class Strings;
}

namespace fourcade::fruit {

struct StageCard {
    orchard::Stage stage;
    /// Its place on the map, such as "Spring 3".
    std::string heading;
    int stars = 0;
    std::optional<std::int64_t> best;
    Align side = Align::right;
    std::function<void()> play;
    /// Empty unless a game of this stage is in progress.
    std::function<void()> resume;
};

/// A stage that a mod gives no name goes by its id.
std::string stage_name(const Strings& strings, const std::string& stage);

std::unique_ptr<Scene> make_stage_card(Arcade& arcade, const StageCard& card);

} // namespace fourcade::fruit
