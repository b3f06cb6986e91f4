// A change to the store, as a value: it is applied to memory at once, and to the database later.
#pragma once

#include "store/records.hpp"

#include <map>
#include <variant>

namespace fourcade {

class Database;

namespace change {

struct UseProfile {};
/// Takes the owner's name and avatar.
struct EditProfile {};
struct DeleteProfile {};

struct SaveGame {
    std::string game;
    std::string slot;
    /// Nothing frees the slot.
    std::optional<std::string> state;
};

struct KeepUnreadable {
    std::string game;
    std::string slot;
    std::string state;
};

struct Stat {
    enum class How { add, raise, set };
    std::string name;
    How how = How::add;
    std::int64_t amount = 0;

    /// A sum stops at the ends of the range.
    std::int64_t applied_to(std::int64_t value) const;
};

struct Award {
    std::string id;
};

struct Score {
    std::string run;
    Board board;
    /// Nothing once its owner has been deleted.
    std::optional<std::int64_t> score;
};

struct Rate {
    std::string game;
    RatedResult result;
};

struct KeepGame {
    std::string game;
    std::string run;
    std::string text;
};

using Edit = std::variant<UseProfile, EditProfile, DeleteProfile, SaveGame, KeepUnreadable, Stat, Award,
                          Score, Rate, KeepGame>;

} // namespace change

struct Change {
    /// Any change but a deletion adds its owner if that is missing, so none can fail for want of one.
    Profile owner;
    std::int64_t time = 0;
    change::Edit edit;
};

/// Changes in order, less those that later ones undo: hours of play on a full disk stay a short list.
class ChangeList {
public:
    void add(Change change);
    void add(ChangeList later);
    void drop_owner(std::int64_t profile);

    bool empty() const { return changes_.empty(); }
    std::size_t size() const { return changes_.size(); }

    template <class Visit>
    void each(Visit visit) const {
        for (const auto& numbered : changes_) {
            visit(numbered.second);
        }
    }

private:
    std::map<std::int64_t, Change> changes_;
    /// The number of the last change to each thing.
    std::map<std::string, std::int64_t> latest_;
    std::int64_t count_ = 0;
};

/// Call inside a transaction.
void write_change(Database& database, const Change& change);

/// A score turned so that higher is better, or turned back. Unlike negation, it cannot overflow.
constexpr std::int64_t merit_of(Order order, std::int64_t score) {
    return order == Order::lowest_first ? ~score : score;
}

} // namespace fourcade
