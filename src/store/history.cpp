#include "store/history.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// These two keep sums in range whatever a row holds.
int as_points(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, 9999));
}

int as_count(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, 100'000'000));
}

/// The rating after each of the last `most` results, oldest first.
std::vector<Rating> stored_steps(Database& database, std::string_view game, std::int64_t profile, int most) {
    std::vector<Rating> steps;
    for (Rows rows = database.query("SELECT run, half_points, opponent, rating_before, rating_after, time, "
                                    "wins, losses, draws FROM rated_results "
                                    "WHERE profile = ? AND game = ? ORDER BY id DESC LIMIT ?",
                                    profile, game, most);
         rows.next();) {
        const auto verdict = static_cast<Verdict>(std::clamp<std::int64_t>(rows.integer(1), 0, 2));
        steps.push_back({.latest = {rows.text(0), verdict, rows.text(2), as_points(rows.integer(3)),
                                    as_points(rows.integer(4)), rows.integer(5)},
                         .wins = as_count(rows.integer(6)),
                         .losses = as_count(rows.integer(7)),
                         .draws = as_count(rows.integer(8))});
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
}

Rating next_step(const std::vector<Rating>& steps, const RatedResult& result, std::int64_t time) {
    Rating rating = steps.empty() ? Rating{} : steps.back();
    const int before = steps.empty() ? as_points(result.before) : rating.points();
    rating.latest = result;
    rating.latest.before = before;
    rating.latest.after = as_points(std::int64_t{before} + result.after - result.before);
    rating.latest.time = time;
    rating.wins += int{result.verdict == Verdict::win};
    rating.losses += int{result.verdict == Verdict::loss};
    rating.draws += int{result.verdict == Verdict::draw};
    return rating;
}

/// Null unless the change is an Edit of this game and profile.
template <class Edit>
const Edit* edit_in(const Change& change, std::string_view game, std::int64_t profile) {
    const Edit* const edit = std::get_if<Edit>(&change.edit);
    return edit != nullptr && edit->game == game && change.owner.id == profile ? edit : nullptr;
}

} // namespace

History::History(Database& database, std::initializer_list<const ChangeList*> unwritten)
    : database_(database), moment_(database, Transaction::Kind::read) {
    for (const ChangeList* changes : unwritten) {
        changes->each([this](const Change& change) {
            if (std::holds_alternative<change::DeleteProfile>(change.edit)) {
                deleted_profiles_.insert(change.owner.id);
                std::erase_if(unwritten_,
                              [&](const Change* earlier) { return earlier->owner.id == change.owner.id; });
            } else {
                unwritten_.push_back(&change);
            }
        });
    }
}

bool History::is_stored(std::string_view game, std::int64_t profile, std::string_view run) {
    return !deleted_profiles_.contains(profile) &&
           database_.integer("SELECT 1 FROM rated_results WHERE profile = ? AND game = ? AND run = ?",
                             profile, game, run) != 0;
}

bool History::has_result(std::string_view game, std::int64_t profile, std::string_view run) {
    const auto is_that = [&](const Change* change) {
        const auto* const rate = edit_in<change::Rate>(*change, game, profile);
        return rate != nullptr && rate->result.run == run;
    };
    return std::any_of(unwritten_.begin(), unwritten_.end(), is_that) || is_stored(game, profile, run);
}

std::vector<Rating> History::steps(std::string_view game, std::int64_t profile, int most) {
    std::vector<Rating> found =
        stored_steps(database_, game, profile, deleted_profiles_.contains(profile) ? 0 : most);
    for (const Change* change : unwritten_) {
        const auto* const rate = edit_in<change::Rate>(*change, game, profile);
        if (rate != nullptr && !is_stored(game, profile, rate->result.run)) {
            found.push_back(next_step(found, rate->result, change->time));
        }
    }
    return found;
}

std::vector<Rating> History::ratings(std::string_view game, const std::vector<Profile>& profiles) {
    std::vector<Rating> list;
    for (const Profile& profile : profiles) {
        if (const std::vector<Rating> last = steps(game, profile.id, 1); !last.empty()) {
            list.emplace_back(last.back()).profile = profile;
        }
    }
    std::stable_sort(list.begin(), list.end(), [](const Rating& a, const Rating& b) {
        return a.points() != b.points() ? a.points() > b.points() : a.latest.time < b.latest.time;
    });
    for (int at = 0; at < std::ssize(list); ++at) {
        const bool tied = at > 0 && list[at].points() == list[at - 1].points();
        list[at].place = tied ? list[at - 1].place : at + 1;
    }
    return list;
}

std::vector<RatedResult> History::results(std::string_view game, std::int64_t profile, int most) {
    std::vector<Rating> all = steps(game, profile, most);
    std::vector<RatedResult> latest;
    for (auto step = all.end() - std::min<std::ptrdiff_t>(most, std::ssize(all)); step != all.end(); ++step) {
        latest.push_back(std::move(step->latest));
    }
    return latest;
}

std::vector<KeptGame> History::kept_games(std::string_view game, std::int64_t profile) {
    std::vector<KeptGame> games;
    for (Rows rows = database_.query(
             "SELECT run, record, time FROM kept_games WHERE profile = ? AND game = ? ORDER BY id", profile,
             game);
         !deleted_profiles_.contains(profile) && rows.next();) {
        games.push_back({rows.text(0), rows.text(1), rows.integer(2)});
    }
    for (const Change* change : unwritten_) {
        if (const auto* const keep = edit_in<change::KeepGame>(*change, game, profile)) {
            std::erase_if(games, [keep](const KeptGame& kept) { return kept.run == keep->run; });
            games.push_back({keep->run, keep->text, change->time});
        }
    }
    std::reverse(games.begin(), games.end());
    return games;
}

void write_result(Database& database, const Profile& owner, const change::Rate& rate, std::int64_t time) {
    const Rating next = next_step(stored_steps(database, rate.game, owner.id, 1), rate.result, time);
    const RatedResult& result = next.latest;
    database.run("INSERT OR IGNORE INTO rated_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 owner.id, rate.game, result.run, static_cast<std::int64_t>(result.verdict), result.opponent,
                 result.before, result.after, time, next.wins, next.losses, next.draws);
}

} // namespace fourcade
