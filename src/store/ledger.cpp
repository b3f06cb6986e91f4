#include "store/ledger.hpp"

#include "store/sqlite.hpp"

#include <algorithm>

namespace fourcade {
namespace {

Account read_account(Database& database, const Profile& profile) {
    Account account{.profile = profile};
    for (Rows rows =
             database.query("SELECT game, slot, state FROM saved_games WHERE profile = ?", profile.id);
         rows.next();) {
        account.games[{rows.text(0), rows.text(1)}] = rows.text(2);
    }
    for (Rows rows = database.query("SELECT name, value FROM stats WHERE profile = ?", profile.id);
         rows.next();) {
        account.stats[rows.text(0)] = rows.integer(1);
    }
    for (Rows rows = database.query("SELECT id, time FROM awards WHERE profile = ?", profile.id);
         rows.next();) {
        account.awards[rows.text(0)] = rows.integer(1);
    }
    return account;
}

void catch_up(ChangeList& changes, const Account* restored, const Account& known) {
    const Profile& owner = known.profile;
    changes.add({owner, 0, change::EditProfile{}});
    if (restored != nullptr) {
        for (const auto& [place, state] : restored->games) {
            changes.add({owner, 0, change::SaveGame{place.first, place.second, std::nullopt}});
        }
    }
    for (const auto& [place, state] : known.games) {
        changes.add({owner, 0, change::SaveGame{place.first, place.second, state}});
    }
    for (const auto& [name, value] : known.stats) {
        changes.add({owner, 0, change::Stat{name, change::Stat::How::set, value}});
    }
    for (const auto& [id, time] : known.awards) {
        changes.add({owner, time, change::Award{id}});
    }
}

} // namespace

const Account* Ledger::find(std::int64_t profile) const {
    const auto found = std::find_if(accounts.begin(), accounts.end(), [profile](const Account& account) {
        return account.profile.id == profile;
    });
    return found == accounts.end() ? nullptr : &*found;
}

const Account* Ledger::find(std::string_view name) const {
    const auto found = std::find_if(accounts.begin(), accounts.end(),
                                    [name](const Account& account) { return account.profile.name == name; });
    return found == accounts.end() ? nullptr : &*found;
}

Account& Ledger::open(const Profile& profile) {
    const Account* found = find(profile.id);
    return found != nullptr ? accounts[found - accounts.data()]
                            : accounts.emplace_back(Account{.profile = profile});
}

void Ledger::apply(const Change& change) {
    Account& account = open(change.owner);
    const change::Edit& edit = change.edit;
    if (std::holds_alternative<change::UseProfile>(edit)) {
        last_used = change.owner.id;
    } else if (std::holds_alternative<change::EditProfile>(edit)) {
        account.profile = change.owner;
    } else if (std::holds_alternative<change::DeleteProfile>(edit)) {
        accounts.erase(accounts.begin() + (&account - accounts.data()));
    } else if (const auto* save = std::get_if<change::SaveGame>(&edit)) {
        if (save->state) {
            account.games[{save->game, save->slot}] = *save->state;
        } else {
            account.games.erase({save->game, save->slot});
        }
    } else if (const auto* stat = std::get_if<change::Stat>(&edit)) {
        std::int64_t& value = account.stats[stat->name];
        value = stat->applied_to(value);
    } else if (const auto* award = std::get_if<change::Award>(&edit)) {
        account.awards.emplace(award->id, change.time);
    }
}

std::vector<Profile> read_profiles(Database& database) {
    std::vector<Profile> profiles;
    for (Rows rows = database.query("SELECT id, name, avatar FROM profiles ORDER BY added"); rows.next();) {
        profiles.push_back({rows.integer(0), rows.text(1), rows.text(2)});
    }
    return profiles;
}

Ledger read_ledger(Database& database) {
    Ledger ledger;
    for (const Profile& profile : read_profiles(database)) {
        ledger.accounts.push_back(read_account(database, profile));
    }
    ledger.last_used = database.integer("SELECT id FROM profiles ORDER BY used DESC, added LIMIT 1");
    return ledger;
}

ChangeList changes_to_catch_up(const Ledger& restored, const Ledger& known) {
    ChangeList changes;
    for (const Account& account : known.accounts) {
        catch_up(changes, restored.find(account.profile.id), account);
    }
    if (const Account* last = known.find(known.last_used)) {
        changes.add({last->profile, 0, change::UseProfile{}});
    }
    return changes;
}

} // namespace fourcade
