#include "store/store.hpp"

#include "core/dates.hpp"
#include "core/signature.hpp"
#include "core/text.hpp"
#include "store/write_behind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

using How = change::Stat::How;

/// Made from the name, so that two copies that add the same player at once add one profile.
std::int64_t new_profile_id(const Ledger& ledger, std::string_view name) {
    constexpr int hex_digits = 12;
    std::int64_t id = 1 + std::stoll(signature_of(name).substr(0, hex_digits), nullptr, 16);
    while (ledger.find(id) != nullptr) {
        ++id;
    }
    return id;
}

std::string least_used_avatar(const Ledger& ledger) {
    const auto wearers = [&ledger](std::string_view avatar) {
        return std::count_if(ledger.accounts.begin(), ledger.accounts.end(),
                             [avatar](const Account& account) { return account.profile.avatar == avatar; });
    };
    return std::string(*std::min_element(avatars.begin(), avatars.end(),
                                         [&wearers](auto a, auto b) { return wearers(a) < wearers(b); }));
}

void refuse_name(std::string_view name, NameFault fault) {
    const auto refuse = [name](const std::string& cause) {
        throw Error(fmt::format("the profile name \"{}\" {}", shortened(name, max_name_length), cause));
    };
    switch (fault) {
    case NameFault::none: break;
    case NameFault::empty: refuse("is empty"); break;
    case NameFault::too_long: refuse(fmt::format("is longer than {} characters", max_name_length)); break;
    case NameFault::unprintable: throw Error("a profile name must be UTF-8 text with no control characters");
    case NameFault::taken: refuse("is taken"); break;
    }
}

} // namespace

struct Store::State {
    explicit State(const std::string& data_folder) : data(data_folder) {}

    WriteBehind data;
    Profile profile;

    Account& account() { return data.ledger.open(profile); }
    void change(const Profile& owner, change::Edit edit) {
        data.add({owner, current_time(), std::move(edit)});
    }
    void change(change::Edit edit) { change(profile, std::move(edit)); }

    Profile profile_with(std::int64_t id) const {
        const Account* found = data.ledger.find(id);
        if (found == nullptr) {
            throw Error("that profile has been deleted");
        }
        return found->profile;
    }

    /// A player whom another copy deletes plays on, and is stored anew with the next change.
    void follow_other_copies() {
        const std::vector<std::int64_t> deleted = std::exchange(data.deleted, {});
        if (std::find(deleted.begin(), deleted.end(), profile.id) != deleted.end()) {
            data.notices.push_back({"profile-deleted", profile.name});
        }
        profile = account().profile;
    }
};

Store::Store(const std::string& data_folder, std::string_view first_name) {
    const std::string tidy = tidy_name(first_name);
    refuse_name(tidy, name_fault(tidy));
    state_ = std::make_unique<State>(data_folder);
    const Ledger& ledger = state_->data.ledger;
    if (const Account* last = ledger.find(ledger.last_used)) {
        state_->profile = last->profile;
    } else {
        play_as(first_name);
    }
}

Store::~Store() = default;

const std::string& Store::folder() const {
    return state_->data.folder().path;
}

const Profile& Store::profile() const {
    return state_->profile;
}

std::vector<Profile> Store::profiles() const {
    std::vector<Profile> list;
    for (const Account& account : state_->data.ledger.accounts) {
        list.push_back(account.profile);
    }
    return list;
}

NameFault Store::judge_name(std::string_view typed, std::int64_t for_profile) const {
    const std::string name = tidy_name(typed);
    const Account* holder = state_->data.ledger.find(name);
    return holder != nullptr && holder->profile.id != for_profile ? NameFault::taken : name_fault(name);
}

void Store::play_as(std::string_view name) {
    const Ledger& ledger = state_->data.ledger;
    const std::string tidy = tidy_name(name);
    if (const Account* known = ledger.find(tidy)) {
        switch_profile(known->profile.id);
        return;
    }
    refuse_name(tidy, name_fault(tidy));
    if (std::ssize(ledger.accounts) >= max_profiles) {
        throw Error(fmt::format("\"{}\" cannot be added: the limit is {} profiles", tidy, max_profiles));
    }
    state_->profile = {new_profile_id(ledger, tidy), tidy, least_used_avatar(ledger)};
    state_->change(change::UseProfile{});
}

void Store::switch_profile(std::int64_t id) {
    if (id != state_->profile.id) {
        state_->profile = state_->profile_with(id);
        state_->change(change::UseProfile{});
    }
}

void Store::edit_profile(const Profile& edited) {
    Profile profile = state_->profile_with(edited.id);
    if (edited.name != profile.name) {
        refuse_name(edited.name, judge_name(edited.name, edited.id));
        profile.name = tidy_name(edited.name);
    }
    profile.avatar = edited.avatar;
    state_->change(profile, change::EditProfile{});
    state_->profile = state_->account().profile;
}

void Store::delete_profile(std::int64_t id) {
    const Profile doomed = state_->profile_with(id);
    const std::vector<Account>& accounts = state_->data.ledger.accounts;
    if (accounts.size() == 1) {
        throw Error("the only profile cannot be deleted");
    }
    if (id == state_->profile.id) {
        switch_profile(accounts[accounts.front().profile.id == id ? 1 : 0].profile.id);
    }
    state_->change(doomed, change::DeleteProfile{});
}

std::optional<std::string> Store::saved_game(std::string_view game, std::string_view slot) const {
    const auto& games = state_->account().games;
    const auto found = games.find({std::string(game), std::string(slot)});
    return found == games.end() ? std::nullopt : std::optional(found->second);
}

void Store::save_game(std::string_view game, std::string_view slot, std::string text) {
    state_->change(change::SaveGame{std::string(game), std::string(slot), std::move(text)});
}

void Store::forget_game(std::string_view game, std::string_view slot) {
    state_->change(change::SaveGame{std::string(game), std::string(slot), std::nullopt});
}

void Store::set_aside_game(std::string_view game, std::string_view slot) {
    if (std::optional<std::string> text = saved_game(game, slot)) {
        state_->change(change::KeepUnreadable{std::string(game), std::string(slot), std::move(*text)});
        forget_game(game, slot);
    }
}

std::int64_t Store::stat(std::string_view name) const {
    const auto& stats = state_->account().stats;
    const auto found = stats.find(name);
    return found == stats.end() ? 0 : found->second;
}

void Store::add_stat(std::string_view name, std::int64_t amount) {
    if (amount != 0) {
        state_->change(change::Stat{std::string(name), How::add, amount});
    }
}

void Store::raise_stat(std::string_view name, std::int64_t at_least) {
    if (at_least > stat(name)) {
        state_->change(change::Stat{std::string(name), How::raise, at_least});
    }
}

bool Store::has_award(std::string_view id) const {
    return state_->account().awards.contains(id);
}

std::optional<std::int64_t> Store::award_time(std::string_view id, std::int64_t profile) const {
    const Account* account = state_->data.ledger.find(profile);
    if (account == nullptr || !account->awards.contains(id)) {
        return std::nullopt;
    }
    return account->awards.find(id)->second;
}

void Store::award(std::string_view id) {
    if (!has_award(id)) {
        state_->change(change::Award{std::string(id)});
    }
}

void Store::record_score(const Board& board, std::string_view run, std::int64_t score) {
    state_->change(change::Score{std::string(run), board, score});
}

std::optional<std::int64_t> Store::best_score(const Board& board) const {
    const std::optional<BestRun> best = best_run(board);
    return best ? std::optional(best->score) : std::nullopt;
}

std::optional<BestRun> Store::best_run(const Board& board) const {
    return state_->data.read_scores([&](Database& database, const UnwrittenScores& unwritten) {
        return read_best(database, unwritten, board, state_->profile.id);
    });
}

Ranking Store::ranking(const Board& board, int most, std::string_view marked_run) const {
    return state_->data.read_scores([&](Database& database, const UnwrittenScores& unwritten) {
        return read_ranking(database, unwritten, board, most, marked_run);
    });
}

std::vector<Board> Store::boards() const {
    return state_->data.read_scores(read_boards);
}

void Store::record_rated(std::string_view game, std::int64_t profile, RatedResult result) {
    const Account* account = state_->data.ledger.find(profile);
    if (account != nullptr && !has_rated_result(game, profile, result.run)) {
        state_->change(account->profile, change::Rate{std::string(game), std::move(result)});
    }
}

bool Store::has_rated_result(std::string_view game, std::int64_t profile, std::string_view run) const {
    return state_->data.read_history(
        [&](History& history) { return history.has_result(game, profile, run); });
}

std::vector<Rating> Store::ratings(std::string_view game) const {
    return state_->data.read_history([&](History& history) { return history.ratings(game, profiles()); });
}

std::optional<Rating> Store::rating(std::string_view game, std::int64_t profile) const {
    for (Rating& listed : ratings(game)) {
        if (listed.profile.id == profile) {
            return std::move(listed);
        }
    }
    return std::nullopt;
}

std::vector<RatedResult> Store::rated_results(std::string_view game, std::int64_t profile, int most) const {
    return state_->data.read_history([&](History& history) { return history.results(game, profile, most); });
}

void Store::keep_game(std::string_view game, std::int64_t profile, std::string_view run, std::string text) {
    if (const Account* account = state_->data.ledger.find(profile)) {
        state_->change(account->profile,
                       change::KeepGame{std::string(game), std::string(run), std::move(text)});
    }
}

std::vector<KeptGame> Store::kept_games(std::string_view game) const {
    return state_->data.read_history(
        [&](History& history) { return history.kept_games(game, state_->profile.id); });
}

void Store::commit() {
    state_->data.step();
    state_->follow_other_copies();
}

bool Store::saving() const {
    return state_->data.saving();
}

void Store::finish() {
    state_->data.finish();
    state_->follow_other_copies();
}

void Store::sync() {
    state_->data.sync();
    state_->follow_other_copies();
}

std::optional<StoreNotice> Store::failure() const {
    return state_->data.failure;
}

std::vector<StoreNotice> Store::take_notices() {
    return std::exchange(state_->data.notices, {});
}

} // namespace fourcade
