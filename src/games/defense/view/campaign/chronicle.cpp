#include "games/defense/view/campaign/chronicle.hpp"

#include "shell/arcade.hpp"
#include "stage/context.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

std::string stars_name(const std::string& level, Difficulty difficulty) {
    return ("stars." + level + ".").append(difficulty_names.at(static_cast<std::size_t>(difficulty)));
}

} // namespace

Chronicle::Chronicle(Arcade& arcade)
    : ProgressNotes(arcade.store, "defense.progress."), campaign_(read_campaign(arcade.context.assets)) {}

Progress Chronicle::progress() const {
    Progress progress;
    for (const CampaignLevel& level : campaign_.levels) {
        progress.records[level.id] = {
            std::max({stars(level.id, Difficulty::easy), stars(level.id, Difficulty::normal),
                      stars(level.id, Difficulty::hard)}),
            recall("challenge." + level.id) > 0};
    }
    for (const UpgradeTrack& track : campaign_.tracks) {
        progress.ranks[track.id] =
            std::min(recall("upgrade." + track.id), static_cast<int>(track.steps.size()));
    }
    if (campaign_.stars_left(progress) < 0) {
        progress.ranks.clear();
    }
    return progress;
}

int Chronicle::stars_to_spend() const {
    const Progress now = progress();
    const bool useful = std::any_of(campaign_.tracks.begin(), campaign_.tracks.end(),
                                    [&](const UpgradeTrack& track) { return campaign_.can_buy(now, track); });
    return useful ? campaign_.stars_left(now) : 0;
}

int Chronicle::stars(const std::string& level, Difficulty difficulty) const {
    return std::min(recall(stars_name(level, difficulty)), most_stars);
}

bool Chronicle::is_open(const std::string& level, bool endless) const {
    return endless ? campaign_.endless_is_open(progress(), level) : campaign_.is_open(progress(), level);
}

bool Chronicle::has_met(std::string_view enemy) const {
    return recall(std::string("met.").append(enemy)) > 0;
}

void Chronicle::note_win(const std::string& level, Difficulty difficulty, int stars, bool challenge) {
    advance(challenge ? "challenge." + level : stars_name(level, difficulty), challenge ? 1 : stars);
}

void Chronicle::keep_ranks(const UpgradeRanks& ranks) {
    for (const UpgradeTrack& track : campaign_.tracks) {
        const auto bought = ranks.find(track.id);
        remember("upgrade." + track.id, bought == ranks.end() ? 0 : bought->second);
    }
}

bool Chronicle::meet(std::string_view enemy) {
    return advance(std::string("met.").append(enemy), 1) > 0;
}

} // namespace fourcade::defense
