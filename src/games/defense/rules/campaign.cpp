#include "games/defense/rules/campaign.hpp"

#include "content/vetting.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr std::array<std::string_view, 6> track_names{"archer",   "mage",   "artillery",
                                                      "barracks", "meteor", "militia"};
constexpr std::size_t most_levels = 200;
constexpr std::size_t most_steps = 5;

CampaignLevel read_campaign_level(const Field& field) {
    field.allow_only({"id", "region", "endless"});
    const std::optional<Field> endless = field.find("endless");
    return {field["id"].text(), field["region"].text(), endless && endless->boolean()};
}

StarUpgrade read_step(const Field& field) {
    field.allow_only({"cost", "stat", "percent"});
    return {field["cost"].integer(1, 99),
            static_cast<StarUpgrade::Stat>(field["stat"].choice(StarUpgrade::stat_names)),
            field["percent"].integer(1, 90)};
}

std::vector<UpgradeTrack> read_tracks(const Field& file) {
    std::vector<UpgradeTrack> tracks;
    for (const auto& [id, steps] : file.members()) {
        if (std::find(track_names.begin(), track_names.end(), id) == track_names.end()) {
            steps.fail("a track is one of archer, mage, artillery, barracks, meteor and militia");
        }
        tracks.push_back({.id = id});
        for (const Field& step : steps.items(1, most_steps)) {
            tracks.back().steps.push_back(read_step(step));
        }
    }
    return tracks;
}

} // namespace

LevelRecord Progress::record(const std::string& level) const {
    const auto found = records.find(level);
    return found == records.end() ? LevelRecord{} : found->second;
}

int Progress::rank(const std::string& track) const {
    const auto found = ranks.find(track);
    return found == ranks.end() ? 0 : found->second;
}

void Progress::note_win(const std::string& level, int stars, bool challenge) {
    LevelRecord& best = records[level];
    if (challenge) {
        best.challenge = true;
    } else {
        best.stars = std::max(best.stars, stars);
    }
}

const CampaignLevel* Campaign::find(std::string_view level) const {
    const auto found = std::find_if(levels.begin(), levels.end(),
                                    [&](const CampaignLevel& each) { return each.id == level; });
    return found == levels.end() ? nullptr : &*found;
}

bool Campaign::is_open(const Progress& progress, const std::string& level) const {
    const CampaignLevel* found = find(level);
    return found != nullptr &&
           (found == levels.data() || found->added || progress.record((found - 1)->id).stars > 0);
}

bool Campaign::challenge_is_open(const Progress& progress, const std::string& level) const {
    return find(level) != nullptr && progress.record(level).stars >= most_stars;
}

bool Campaign::endless_is_open(const Progress& progress, const std::string& level) const {
    const CampaignLevel* found = find(level);
    return found != nullptr && found->endless &&
           (progress.record(level).stars > 0 ||
            std::none_of(levels.data(), found, [](const CampaignLevel& earlier) { return earlier.endless; }));
}

int Campaign::stars_possible() const {
    return static_cast<int>(levels.size()) * (most_stars + 1);
}

int Campaign::stars_earned(const Progress& progress) const {
    int stars = 0;
    for (const CampaignLevel& level : levels) {
        const LevelRecord record = progress.record(level.id);
        stars += std::clamp(record.stars, 0, most_stars) + (record.challenge ? 1 : 0);
    }
    return stars;
}

int Campaign::stars_left(const Progress& progress) const {
    int stars = stars_earned(progress);
    for (const UpgradeTrack& track : tracks) {
        const int bought = std::min(progress.rank(track.id), static_cast<int>(track.steps.size()));
        for (int step = 0; step < bought; ++step) {
            stars -= track.steps[step].cost;
        }
    }
    return stars;
}

bool Campaign::can_buy(const Progress& progress, const UpgradeTrack& track) const {
    const auto next = static_cast<std::size_t>(progress.rank(track.id));
    return next < track.steps.size() && track.steps[next].cost <= stars_left(progress);
}

bool Campaign::buy(Progress& progress, const UpgradeTrack& track) const {
    if (!can_buy(progress, track)) {
        return false;
    }
    ++progress.ranks[track.id];
    return true;
}

Campaign read_campaign(const AssetStack& assets) {
    const Field file = assets.read_json("rules/defense/campaign.json");
    file.allow_only({"levels", "enemy-health"});
    Campaign campaign{.tracks = read_tracks(assets.read_json("rules/defense/upgrades.json"))};
    for (const Field& field : file["levels"].items(1, most_levels)) {
        CampaignLevel level = read_campaign_level(field);
        if (campaign.find(level.id) != nullptr) {
            field["id"].fail("this level is already in the campaign");
        }
        campaign.levels.push_back(std::move(level));
    }
    for (const std::string& id : added_names(assets, "levels/defense", {".tmx", ".tmj"})) {
        if (campaign.find(id) == nullptr) {
            campaign.levels.push_back({.id = id, .region = "frontier", .added = true});
        }
        if (campaign.levels.size() > most_levels) {
            throw Error("the campaign would have more than the limit of " + std::to_string(most_levels) +
                        " levels");
        }
    }
    for (std::size_t index = 0; index < difficulty_names.size(); ++index) {
        campaign.health_percents[index] = file["enemy-health"][difficulty_names[index]].integer(10, 1000);
    }
    return campaign;
}

} // namespace fourcade::defense
