// Everything that a player has earned, in one SQLite file. A change shows at once to every read, and
// reaches the disk on a worker after the next commit. No fault of the disk stops play.
#pragma once

#include "store/names.hpp"
#include "store/records.hpp"

#include <memory>
#include <string_view>

namespace fourcade {

class Store {
public:
    static constexpr int max_profiles = 100;

    /// Plays as the profile used last. A first run makes one called `first_name`. If no profile can have
    /// that name, it throws Error before anything is made.
    Store(const std::string& data_folder, std::string_view first_name);
    /// Commits, and waits for the disk.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    const std::string& folder() const;

    const Profile& profile() const;
    /// Adds the profile if it is new. Throws Error for a name that no profile can have.
    void play_as(std::string_view name);
    /// Oldest first.
    std::vector<Profile> profiles() const;
    /// Whether a new profile, or the one with this id, could take the name.
    NameFault judge_name(std::string_view typed, std::int64_t for_profile = 0) const;
    /// These three throw Error for a profile that is gone, a refused name, or deleting the only profile.
    void switch_profile(std::int64_t id);
    void edit_profile(const Profile& edited);
    /// Takes its games, scores and awards with it.
    void delete_profile(std::int64_t id);

    std::optional<std::string> saved_game(std::string_view game, std::string_view slot) const;
    void save_game(std::string_view game, std::string_view slot, std::string text);
    void forget_game(std::string_view game, std::string_view slot);
    /// Frees the slot of an unreadable game, keeping its text.
    void set_aside_game(std::string_view game, std::string_view slot);

    /// 0 until it is first changed.
    std::int64_t stat(std::string_view name) const;
    void add_stat(std::string_view name, std::int64_t amount);
    void raise_stat(std::string_view name, std::int64_t at_least);

    bool has_award(std::string_view id) const;
    /// When any profile earned it, in seconds since 1970.
    std::optional<std::int64_t> award_time(std::string_view id, std::int64_t profile) const;
    void award(std::string_view id);

    /// Replaces the run's earlier score.
    void record_score(const Board& board, std::string_view run, std::int64_t score);
    /// This profile's.
    std::optional<std::int64_t> best_score(const Board& board) const;
    std::optional<BestRun> best_run(const Board& board) const;
    /// Across profiles.
    Ranking ranking(const Board& board, int most, std::string_view marked_run = {}) const;
    /// Those that have a score.
    std::vector<Board> boards() const;

    /// A run's first result for a profile stands, and later ones are ignored. A profile that is
    /// gone is passed over, here and in keep_game.
    void record_rated(std::string_view game, std::int64_t profile, RatedResult result);
    bool has_rated_result(std::string_view game, std::int64_t profile, std::string_view run) const;
    /// Of the profiles that have played a rated game, highest first.
    std::vector<Rating> ratings(std::string_view game) const;
    std::optional<Rating> rating(std::string_view game, std::int64_t profile) const;
    /// The latest ones, oldest first.
    std::vector<RatedResult> rated_results(std::string_view game, std::int64_t profile, int most) const;

    /// Replaces the run's earlier text.
    void keep_game(std::string_view game, std::int64_t profile, std::string_view run, std::string text);
    /// This profile's, newest first. It reads them from the disk, so ask once for a screen.
    std::vector<KeptGame> kept_games(std::string_view game) const;

    /// Call once a step: the changes since the last call are written together or not at all.
    void commit();
    /// True from a change until it is on disk, or has failed to get there.
    bool saving() const;
    /// Commits, and waits until nothing is saving.
    void finish();
    /// As finish, but it also does now what commits do once a second: it tries a failed disk again, and
    /// takes in other copies' changes.
    void sync();

    /// Why changes are not reaching the disk, for as long as they are not.
    std::optional<StoreNotice> failure() const;
    std::vector<StoreNotice> take_notices();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace fourcade
