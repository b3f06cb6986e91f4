#include "games/gomoku/view/club.hpp"

#include "core/signature.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/elo.hpp"
#include "shell/sitting.hpp"
#include "stage/context.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr std::string_view game_id = "gomoku";

engine::Opponent chosen_opponent(const std::vector<engine::Opponent>& club, const Options& options) {
    const auto chosen = std::ranges::find(club, text_in(options, option::opponent), &engine::Opponent::id);
    return chosen != club.end() ? *chosen : club.front();
}

Table table_as_given(const Arcade& arcade, const Sitting& sitting) {
    const bool against_computer = sitting.mode.id == "computer";
    const std::vector<engine::Opponent> club =
        against_computer ? engine::load_opponents(arcade.context.assets) : std::vector<engine::Opponent>();
    if (sitting.saved) {
        return load_table(*sitting.saved, club);
    }
    return new_table(sitting.options,
                     against_computer ? std::optional(chosen_opponent(club, sitting.options)) : std::nullopt,
                     sitting.seed);
}

/// A resumed game meets the opponents as they are now, whatever they were when it began.
bool has_changed_rules(const Arcade& arcade, const Sitting& sitting, const Table& table) {
    const Game& game = sitting.game;
    return sitting.modded || (table.computer && game.has_standard_rules &&
                              !game.has_standard_rules(arcade.context.assets, sitting.level));
}

bool is_at_stake(const Arcade& arcade, const Sitting& sitting, const Table& table) {
    return table.stakes == Stakes::rated &&
           !arcade.store.has_rated_result(game_id, arcade.store.profile().id, sitting.run);
}

/// Nothing unless both have a rating.
std::optional<RatedResult> result_for(const Member& member, const Member& rival, Verdict verdict,
                                      const std::string& run) {
    if (!member.rating || !rival.rating) {
        return std::nullopt;
    }
    const Score score =
        verdict == Verdict::win ? Score::win : (verdict == Verdict::loss ? Score::loss : Score::draw);
    return RatedResult{.run = run,
                       .verdict = verdict,
                       .opponent = rival.name,
                       .before = *member.rating,
                       .after = rating_after(*member.rating, *rival.rating, score, member.rated_games)};
}

Verdict verdict_for(const Contest& contest, Player player) {
    if (!contest.winner()) {
        return Verdict::draw;
    }
    return contest.winner() == player ? Verdict::win : Verdict::loss;
}

} // namespace

Member profile_member(const Arcade& arcade, std::int64_t profile) {
    const std::vector<Profile> profiles = arcade.store.profiles();
    const auto found = std::ranges::find(profiles, profile, &Profile::id);
    if (found == profiles.end()) {
        return {.name = arcade.context.strings("gomoku.books.guest"), .likeness = "guest"};
    }
    const std::optional<Rating> rating = arcade.store.rating(game_id, profile);
    return {found->name, rating ? rating->points() : first_rating, profile, rating ? rating->games() : 0,
            "avatar/" + found->avatar};
}

Member opponent_member(const Strings& strings, const engine::Opponent& opponent) {
    return {.name = opponent_name(strings, opponent.id), .rating = opponent.rating, .likeness = opponent.id};
}

Member member_at(const Arcade& arcade, const Table& table, Player player) {
    if (table.computer && player != table.own) {
        return opponent_member(arcade.context.strings, *table.computer);
    }
    return profile_member(arcade, player == table.own ? arcade.store.profile().id : table.rival_profile);
}

std::string opponent_name(const Strings& strings, const std::string& id) {
    const std::string key = "gomoku.opponents." + id + ".name";
    return strings.has(key) ? strings(key) : id;
}

std::vector<Landmark> opponents_as_landmarks(const Context& context) {
    std::vector<Landmark> landmarks;
    for (const engine::Opponent& opponent : engine::load_opponents(context.assets)) {
        landmarks.push_back({opponent_name(context.strings, opponent.id), opponent.rating});
    }
    return landmarks;
}

std::string beaten_stat(const std::string& opponent) {
    return "beaten." + opponent;
}

Table table_for(const Arcade& arcade, const Sitting& sitting) {
    Table table = table_as_given(arcade, sitting);
    if (table.rival_profile == arcade.store.profile().id ||
        profile_member(arcade, table.rival_profile).profile == 0) {
        table.rival_profile = 0;
    }
    if (table.stakes != Stakes::rated) {
        return table;
    }
    if (!is_at_stake(arcade, sitting, table)) {
        table.stakes = Stakes::settled;
    } else if ((!table.computer && table.rival_profile == 0) || has_changed_rules(arcade, sitting, table)) {
        table.stakes = Stakes::unrated;
    }
    return table;
}

std::vector<RatingChange> enter_result(Arcade& arcade, const Sitting& sitting, const Table& table) {
    const Member own = member_at(arcade, table, table.own);
    const Member rival = member_at(arcade, table, other(table.own));
    const bool own_black = table.contest.side_of(table.own) == Side::black;
    const std::string record =
        write_sgf({table.match(), own_black ? own.name : rival.name, own_black ? rival.name : own.name});
    // A game that is taken back and ends another way must not displace the ending that was rated.
    const std::string ending = sitting.run + "/" + signature_of(record);
    const bool rated = is_at_stake(arcade, sitting, table);

    std::vector<RatingChange> changes;
    const auto enter = [&](const Member& member, const Member& opposite, Player player) {
        arcade.store.keep_game(game_id, member.profile, ending, record);
        const std::optional<RatedResult> result =
            result_for(member, opposite, verdict_for(table.contest, player), sitting.run);
        if (rated && result) {
            arcade.store.record_rated(game_id, member.profile, *result);
            changes.push_back({member.name, result->before, result->after});
        }
    };
    enter(own, rival, table.own);
    if (rival.profile != 0) {
        enter(rival, own, other(table.own));
    }
    return changes;
}

std::string describe_change(const Strings& strings, const RatingChange& change) {
    return strings("gomoku.books.change", {{"name", change.name},
                                           {"rating", std::to_string(change.after)},
                                           {"change", fmt::format("{:+}", change.after - change.before)}});
}

std::string abandon_warning(const Arcade& arcade, const Sitting& sitting) {
    const Table table = table_for(arcade, sitting);
    const Member own = member_at(arcade, table, table.own);
    const Member rival = member_at(arcade, table, other(table.own));
    const std::optional<RatedResult> loss = result_for(own, rival, Verdict::loss, sitting.run);
    if (table.stakes != Stakes::rated || !loss) {
        return {};
    }
    return arcade.context.strings("gomoku.books.abandon", {{"name", own.name},
                                                           {"rival", rival.name},
                                                           {"before", std::to_string(loss->before)},
                                                           {"after", std::to_string(loss->after)}});
}

void abandon(Arcade& arcade, const Sitting& sitting) {
    Table table = table_for(arcade, sitting);
    if (table.stakes != Stakes::rated) {
        return;
    }
    table.contest.resign(table.own);
    for (const std::string_view feat : feats_of(table)) {
        arcade.store.add_stat(sitting.game.key(feat), 1);
    }
    const Strings& strings = arcade.context.strings;
    for (const RatingChange& change : enter_result(arcade, sitting, table)) {
        arcade.toasts.post({.icon = "gomoku/icon/resign",
                            .heading = strings.live("gomoku.books.resigned"),
                            .text = describe_change(strings, change)});
    }
}

} // namespace fourcade::gomoku
