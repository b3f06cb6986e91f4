#include "games/fruit/view/orchard/orchard_progress.hpp"

#include "content/asset_stack.hpp"
#include "games/fruit/rules/orchard_stage.hpp"
#include "shell/arcade.hpp"
#include "stage/context.hpp"

#include <algorithm>

namespace fourcade::fruit {

OrchardProgress::OrchardProgress(Arcade& arcade)
    : ProgressNotes(arcade.store, "fruit.progress."), stages_(orchard::stage_ids(arcade.context.assets)) {
    const std::vector<std::string> shipped = orchard::stage_ids(arcade.context.assets.layers().front());
    std::copy_if(stages_.begin(), stages_.end(), std::back_inserter(shipped_), [&](const std::string& stage) {
        return std::find(shipped.begin(), shipped.end(), stage) != shipped.end();
    });
}

int OrchardProgress::stars(const std::string& stage) const {
    return std::min(recall("stars." + stage), most_stars);
}

int OrchardProgress::stars_earned() const {
    int sum = 0;
    for (const std::string& stage : stages_) {
        sum += stars(stage);
    }
    return sum;
}

int OrchardProgress::stars_possible() const {
    return most_stars * static_cast<int>(stages_.size());
}

bool OrchardProgress::is_open(const std::string& stage) const {
    const std::string before = opened_by(stage);
    return before.empty() || stars(before) > 0 || stars(stage) > 0;
}

std::string OrchardProgress::opened_by(const std::string& stage) const {
    const auto place = std::find(shipped_.begin(), shipped_.end(), stage);
    return place == shipped_.end() || place == shipped_.begin() ? "" : *(place - 1);
}

std::string OrchardProgress::next(const std::string& stage) const {
    const auto place = std::find(stages_.begin(), stages_.end(), stage);
    return place == stages_.end() || place + 1 == stages_.end() ? "" : *(place + 1);
}

std::vector<OrchardProgress::Gain> OrchardProgress::note_win(const std::string& stage, int stars,
                                                             bool modded) {
    advance("stars." + stage, stars);
    const int gain = modded ? 0 : advance("counted." + stage, stars);
    if (gain == 0) {
        return {};
    }
    return {{"orchard-stars", gain},
            {"stages-won", int{gain == stars}},
            {"perfect-stages", int{stars == most_stars}}};
}

} // namespace fourcade::fruit
