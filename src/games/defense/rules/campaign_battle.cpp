#include "games/defense/rules/campaign_battle.hpp"

#include "core/error.hpp"
#include "core/signature.hpp"
#include "games/defense/rules/endless.hpp"

#include <algorithm>
#include <functional>

namespace fourcade::defense {
namespace {

/// A test gives the new one after a change.
constexpr std::string_view standard_signature = "38a42df68a4ad2e8";

Modifier modifier_for(const Level& level, const std::string& track, const StarUpgrade& step) {
    using Stat = Modifier::Stat;
    const bool spell = index_of(level.spells, track) != none;
    switch (step.stat) {
    case StarUpgrade::Stat::damage: return {track, Stat::damage, step.percent};
    case StarUpgrade::Stat::range: return {track, Stat::range, step.percent};
    case StarUpgrade::Stat::area: return {track, Stat::area, step.percent};
    case StarUpgrade::Stat::health: return {track, Stat::health, step.percent};
    case StarUpgrade::Stat::armour: return {track, Stat::armour, 0, step.percent};
    case StarUpgrade::Stat::price: return {track, Stat::cost, -step.percent};
    case StarUpgrade::Stat::haste: break;
    }
    const Stat wait = track == "barracks" ? Stat::respawn : Stat::reload;
    return {track, spell ? Stat::cooldown : wait, -step.percent};
}

std::string first_hero(const Level& level) {
    const auto found =
        std::find_if(level.fighters.begin(), level.fighters.end(), std::mem_fn(&FighterKind::hero));
    return found == level.fighters.end() ? "" : found->name;
}

} // namespace

Orders orders_for(std::string level, std::string_view mode, const std::map<std::string, std::string>& options,
                  UpgradeRanks ranks) {
    Orders orders{.level = std::move(level), .endless = mode == "endless", .ranks = std::move(ranks)};
    for (const auto& [name, value] : options) {
        if (name == "difficulty") {
            orders.difficulty = static_cast<Difficulty>(Field::of(value, name).choice(difficulty_names));
        } else if (name == "hero") {
            orders.hero = value;
        } else if (name == "challenge") {
            orders.challenge = value == "yes";
        }
    }
    return orders;
}

std::vector<std::string> hero_names(const AssetStack& assets) {
    std::vector<std::string> names;
    for (const auto& hero : assets.read_json("rules/defense/heroes.json").members()) {
        names.push_back(hero.first);
    }
    return names;
}

SharedLevel level_for(const Campaign& campaign, const Level& level, const Orders& orders) {
    const auto difficulty = static_cast<std::size_t>(orders.difficulty);
    Terms terms{.hero = orders.hero.empty() ? first_hero(level) : orders.hero,
                .difficulty = std::string(difficulty_names.at(difficulty)),
                .challenge = orders.challenge};
    if (const int percent = campaign.health_percents.at(difficulty) - 100; percent != 0) {
        terms.modifiers.push_back({"enemies", Modifier::Stat::health, percent});
    }
    const Progress bought{.ranks = orders.ranks};
    for (const UpgradeTrack& track : campaign.tracks) {
        const int rank = std::min(bought.rank(track.id), static_cast<int>(track.steps.size()));
        for (int step = 0; step < rank; ++step) {
            terms.modifiers.push_back(modifier_for(level, track.id, track.steps[step]));
        }
    }
    if (orders.endless) {
        terms.endless = endless_waves(level.files.waves);
    }
    return with_terms(level, std::move(terms));
}

Battle make_battle(const AssetStack& assets, const Orders& orders, std::uint64_t seed) {
    return {level_for(read_campaign(assets), *read_level(assets, orders.level), orders), seed};
}

std::string campaign_signature(const AssetStack& assets) {
    std::string rules = assets.read_json("rules/defense/campaign.json").copy().dump();
    rules += assets.read_json("rules/defense/upgrades.json").copy().dump();
    for (const CampaignLevel& level : read_campaign(assets).levels) {
        if (!level.added) {
            rules += rules_signature(*read_level(assets, level.id));
        }
    }
    return signature_of(rules);
}

int score_percent(Difficulty difficulty) {
    constexpr std::array percents{70, 100, 140};
    return percents.at(static_cast<std::size_t>(difficulty));
}

std::int64_t ranked_score(const Battle& battle, const Orders& orders) {
    return orders.endless ? battle.wave : std::int64_t{battle.score} * score_percent(orders.difficulty) / 100;
}

bool has_standard_rules(const AssetStack& assets, const std::string& level) {
    try {
        const Campaign campaign = read_campaign(assets);
        const CampaignLevel* const listed = campaign.find(level);
        return listed != nullptr && !listed->added && campaign_signature(assets) == standard_signature;
    } catch (const Error&) {
        // A broken level is reported when it is opened.
        return false;
    }
}

} // namespace fourcade::defense
