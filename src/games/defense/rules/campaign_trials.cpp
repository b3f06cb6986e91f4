#include "games/defense/rules/campaign_trials.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

struct Column {
    std::string_view heading;
    Bot::Style style = Bot::Style::planner;
    Orders orders;
};

std::vector<Column> columns() {
    std::vector<Column> all;
    all.reserve(Bot::names.size());
    for (std::size_t style = 0; style < Bot::names.size(); ++style) {
        all.push_back({Bot::names.at(style), static_cast<Bot::Style>(style), {}});
    }
    all.push_back({"Hard", Bot::Style::planner, {.difficulty = Difficulty::hard}});
    all.push_back({"challenge", Bot::Style::planner, {.challenge = true}});
    return all;
}

/// By a specialisation's name, the battles that were won with one standing.
using Uses = std::map<std::string, int>;

void count_specialisations(const Battle& battle, Uses& uses) {
    for (const TowerKind& kind : battle.level->towers.kinds) {
        const auto is_one = [&](const std::optional<Tower>& tower) {
            return tower && tower->figures->name == kind.name;
        };
        if (!kind.abilities.empty()) {
            uses[kind.name] += std::any_of(battle.towers.begin(), battle.towers.end(), is_one) ? 1 : 0;
        }
    }
}

int count_wins(const SharedLevel& level, Bot::Style style, int games, Uses* uses) {
    int wins = 0;
    for (int seed = 1; seed <= games; ++seed) {
        const Battle battle = fight(level, style, seed);
        if (battle.result == Result::won) {
            ++wins;
            if (uses != nullptr) {
                count_specialisations(battle, *uses);
            }
        }
    }
    return wins;
}

} // namespace

Progress progress_before(const Campaign& campaign, const std::string& level, std::string_view family) {
    Progress progress;
    const CampaignLevel* reached = campaign.find(level);
    for (const CampaignLevel* won = campaign.levels.data(); reached != nullptr && won != reached; ++won) {
        progress.note_win(won->id, most_stars, false);
    }
    for (bool buying = true; buying;) {
        buying = false;
        for (const UpgradeTrack& track : campaign.tracks) {
            const bool of_use =
                family.empty() || track.id == family || track.id == "meteor" || track.id == "militia";
            buying = (of_use && campaign.buy(progress, track)) || buying;
        }
    }
    return progress;
}

SharedLevel level_for_bot(const Campaign& campaign, const Level& level, Orders orders, Bot::Style style) {
    orders.ranks = progress_before(campaign, level.id, Bot(style, 0).family()).ranks;
    return level_for(campaign, level, orders);
}

Battle fight(SharedLevel level, Bot::Style style, std::uint64_t seed) {
    return play_out(Battle(std::move(level), seed), Bot(style, ~seed));
}

std::string balance_report(const AssetStack& assets, int games) {
    const Campaign campaign = read_campaign(assets);
    std::string text = "| Level |";
    std::string rule = "\n|---|";
    for (const Column& column : columns()) {
        text += fmt::format(" {} |", column.heading);
        rule += "--:|";
    }
    text += rule;
    Uses uses;
    for (const CampaignLevel& entry : campaign.levels) {
        const SharedLevel level = read_level(assets, entry.id);
        text += fmt::format("\n| {} |", entry.id);
        for (const Column& column : columns()) {
            text += fmt::format(
                " {} |", count_wins(level_for_bot(campaign, *level, column.orders, column.style),
                                    column.style, games, column.heading == "planner" ? &uses : nullptr));
        }
    }
    text += "\n\n| Specialisation | Planner's wins on Normal with one standing |\n|---|--:|\n";
    for (const auto& [name, wins] : uses) {
        text += fmt::format("| {} | {} |\n", name, wins);
    }
    return text;
}

} // namespace fourcade::defense
