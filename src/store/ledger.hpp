// All of the store but its scores and its history, held in memory so that reading it never touches the disk.
#pragma once

#include "store/changes.hpp"

namespace fourcade {

struct Account {
    Profile profile;
    /// By game and slot.
    std::map<std::pair<std::string, std::string>, std::string> games;
    std::map<std::string, std::int64_t, std::less<>> stats;
    /// When each was earned.
    std::map<std::string, std::int64_t, std::less<>> awards;
};

struct Ledger {
    /// Oldest first.
    std::vector<Account> accounts;
    std::int64_t last_used = 0;

    const Account* find(std::int64_t profile) const;
    const Account* find(std::string_view name) const;
    /// Adds the account if it is missing.
    Account& open(const Profile& profile);
    void apply(const Change& change);
};

/// Oldest first.
std::vector<Profile> read_profiles(Database& database);
/// Call inside a transaction.
Ledger read_ledger(Database& database);

/// What brings a restored backup up to all that `known` remembers.
ChangeList changes_to_catch_up(const Ledger& restored, const Ledger& known);

} // namespace fourcade
