#include "games/gomoku/view/club/club.hpp"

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

Members members_at(const Arcade& arcade, const Table& table) {
    const Member own = profile_member(arcade, arcade.store.profile().id);
    const Member rival = table.computer ? opponent_member(arcade.context.strings, *table.computer)
                                        : profile_member(arcade, table.rival_profile);
    return table.own == Player::first ? Members{own, rival} : Members{rival, own};
}

std::string opponent_above(const Table& table, const AssetStack& assets) {
    if (!table.computer) {
        return {};
    }
    const std::vector<engine::Opponent> club = engine::load_opponents(assets);
    const auto seated = std::ranges::find(club, table.computer->id, &engine::Opponent::id);
    return club.end() - seated > 1 ? std::next(seated)->id : "";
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

Record record_of(const Table& table, const Members& members) {
    const Contest& contest = table.contest;
    return {.match = contest.match(),
            .black = members[contest.player_of(Side::black)].name,
            .white = members[contest.player_of(Side::white)].name,
            .opening_stones = std::max(contest.opening_stones(), table.given_moves)};
}

std::vector<RatingChange> enter_result(Arcade& arcade, const Sitting& sitting, const Table& table) {
    const Members members = members_at(arcade, table);
    const std::string record = write_sgf(record_of(table, members));
    // A game that is taken back and ends another way must not displace the ending that was rated.
    const std::string ending = sitting.run + "/" + signature_of(record);
    const bool rated = is_at_stake(arcade, sitting, table);

    std::vector<RatingChange> changes;
    for (const Player player : {table.own, other(table.own)}) {
        const Member& member = members[player];
        if (member.profile == 0) {
            continue;
        }
        arcade.store.keep_game(game_id, member.profile, ending, record);
        const std::optional<RatedResult> result =
            result_for(member, members[other(player)], verdict_for(table.contest, player), sitting.run);
        if (rated && result) {
            arcade.store.record_rated(game_id, member.profile, *result);
            changes.push_back({member.name, result->before, result->after});
        }
    }
    return changes;
}

std::string describe_change(const Strings& strings, const RatingChange& change) {
    return strings("gomoku.books.change", {{"name", change.name},
                                           {"rating", std::to_string(change.after)},
                                           {"change", fmt::format("{:+}", change.after - change.before)}});
}

std::string loss_warning(const Arcade& arcade, const Table& table, std::string_view key) {
    const Members members = members_at(arcade, table);
    const Member& own = members[table.own];
    const Member& rival = members[other(table.own)];
    const std::optional<RatedResult> loss = result_for(own, rival, Verdict::loss, "");
    if (table.stakes != Stakes::rated || !loss) {
        return {};
    }
    return arcade.context.strings(key, {{"name", own.name},
                                        {"rival", rival.name},
                                        {"before", std::to_string(loss->before)},
                                        {"after", std::to_string(loss->after)}});
}

std::vector<RatingChange> enter_resignation(Arcade& arcade, const Sitting& sitting, Table table) {
    table.contest.resign(table.own);
    for (const std::string_view feat : feats_of(table)) {
        arcade.store.add_stat(sitting.game.key(feat), 1);
    }
    return enter_result(arcade, sitting, table);
}

std::string abandon_warning(const Arcade& arcade, const Sitting& sitting) {
    return loss_warning(arcade, table_for(arcade, sitting), "gomoku.books.abandon");
}

void abandon(Arcade& arcade, const Sitting& sitting) {
    const Table table = table_for(arcade, sitting);
    if (table.stakes != Stakes::rated) {
        return;
    }
    const Strings& strings = arcade.context.strings;
    for (const RatingChange& change : enter_resignation(arcade, sitting, table)) {
        arcade.toasts.post({.icon = "gomoku/icon/resign",
                            .heading = strings.live("gomoku.books.resigned"),
                            .text = describe_change(strings, change)});
    }
}

} // namespace fourcade::gomoku
