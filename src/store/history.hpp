// Rated results and kept games. They grow without limit, so they stay on the disk and are read when asked
// for. A result adds its change to the rating as it then stands, so two copies' results both count, each
// once.
#pragma once

#include "store/changes.hpp"
#include "store/sqlite.hpp"

#include <initializer_list>
#include <set>

namespace fourcade {

/// The history at one moment.
class History {
public:
    /// `unwritten` is oldest first, and must outlive this. The database may or may not hold those changes
    /// yet: an answer is the same either way.
    explicit History(Database& database, std::initializer_list<const ChangeList*> unwritten = {});

    bool has_result(std::string_view game, std::int64_t profile, std::string_view run);
    /// Of those profiles that have one, highest first. It reads one row for each.
    std::vector<Rating> ratings(std::string_view game, const std::vector<Profile>& profiles);
    /// The latest ones, oldest first.
    std::vector<RatedResult> results(std::string_view game, std::int64_t profile, int most);
    /// Newest first.
    std::vector<KeptGame> kept_games(std::string_view game, std::int64_t profile);

private:
    bool is_stored(std::string_view game, std::int64_t profile, std::string_view run);
    /// The rating after each of the last `most` stored results and each unwritten one, oldest first.
    std::vector<Rating> steps(std::string_view game, std::int64_t profile, int most);

    Database& database_;
    Transaction moment_;
    std::vector<const Change*> unwritten_;
    /// Their stored rows are void, even if a new profile has taken the id.
    std::set<std::int64_t> deleted_profiles_;
};

/// Call inside a transaction. It does nothing if the owner has a result for that run.
void write_result(Database& database, const Profile& owner, const change::Rate& rate, std::int64_t time);

} // namespace fourcade
