#include "store/changes.hpp"

#include <algorithm>
#include <limits>

namespace fourcade {
namespace {

using change::Stat;

/// Equal for two changes to the same thing; empty for a change that nothing replaces.
std::string subject_of(const Change& change) {
    const std::string owner = std::to_string(change.owner.id);
    if (const auto* save = std::get_if<change::SaveGame>(&change.edit)) {
        return "game " + owner + '\0' + save->game + '\0' + save->slot;
    }
    if (const auto* stat = std::get_if<Stat>(&change.edit)) {
        return "stat " + owner + '\0' + stat->name;
    }
    if (const auto* score = std::get_if<change::Score>(&change.edit)) {
        return "score " + score->run;
    }
    return {};
}

/// Makes `later` do the work of both, if one change can.
bool absorb(Change& later, const Change& earlier) {
    auto* stat = std::get_if<Stat>(&later.edit);
    const auto* before = std::get_if<Stat>(&earlier.edit);
    if (stat == nullptr || before == nullptr) {
        return true;
    }
    if (stat->how != before->how) {
        return false;
    }
    stat->amount = stat->applied_to(before->amount);
    return true;
}

} // namespace

std::int64_t Stat::applied_to(std::int64_t value) const {
    using Limits = std::numeric_limits<std::int64_t>;
    switch (how) {
    case How::raise: return std::max(value, amount);
    case How::set: return amount;
    case How::add: break;
    }
    return amount +
           (amount > 0 ? std::min(value, Limits::max() - amount) : std::max(value, Limits::min() - amount));
}

void ChangeList::add(Change change) {
    if (std::holds_alternative<change::DeleteProfile>(change.edit)) {
        // What comes after a deletion starts from nothing.
        latest_.clear();
    }
    ++count_;
    if (const std::string subject = subject_of(change); !subject.empty()) {
        std::int64_t& latest = latest_[subject];
        const auto earlier = changes_.find(latest);
        // Another owner's change may be the only one that adds that profile.
        if (earlier != changes_.end() && earlier->second.owner.id == change.owner.id &&
            absorb(change, earlier->second)) {
            changes_.erase(earlier);
        }
        latest = count_;
    }
    changes_.emplace(count_, std::move(change));
}

void ChangeList::add(ChangeList later) {
    for (auto& numbered : later.changes_) {
        add(std::move(numbered.second));
    }
}

void ChangeList::drop_owner(std::int64_t profile) {
    std::erase_if(changes_, [profile](const auto& numbered) { return numbered.second.owner.id == profile; });
}

} // namespace fourcade
