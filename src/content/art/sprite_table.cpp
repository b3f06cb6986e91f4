#include "content/art/sprite_table.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace fourcade {
namespace {

constexpr int usual_frame_ms = 100;

using Members = std::vector<const Replacement*>;

int ms_of(const SpriteTable& table, const SpriteTable::Step& step) {
    if (step.ms > 0) {
        return step.ms;
    }
    const auto frame = table.frames.find(step.frame);
    return frame != table.frames.end() && frame->second.duration > 0 ? frame->second.duration
                                                                     : usual_frame_ms;
}

/// Empty for what is not an animation.
std::vector<int> timing_of(const SpriteTable& table, const std::string& name) {
    std::vector<int> timing;
    if (const auto found = table.animations.find(name); found != table.animations.end()) {
        for (const SpriteTable::Step& step : found->second) {
            timing.push_back(ms_of(table, step));
        }
    }
    return timing;
}

/// Games time their moves by the old animation, so the new one is spread over the same while.
void keep_timing(SpriteTable::Steps& steps, const std::vector<int>& timing) {
    const std::int64_t total = std::accumulate(timing.begin(), timing.end(), std::int64_t{0});
    const std::int64_t count = std::ssize(steps);
    for (std::int64_t at = 0; at < count && total > 0; ++at) {
        const auto even = static_cast<int>(total * (at + 1) / count - total * at / count);
        steps[at].ms = steps.size() == timing.size() ? timing[at] : std::max(even, 1);
    }
}

bool bring_durations(const Members& members) {
    return std::all_of(members.begin(), members.end(),
                       [](const Replacement* member) { return member->frame.duration > 0; });
}

void replace_frame(SpriteFrame& frame, const SpriteFrame& replacement) {
    const int duration = replacement.duration > 0 ? replacement.duration : frame.duration;
    frame = replacement;
    frame.duration = duration;
}

void replace_numbered(SpriteTable& table, const std::string& name, const Members& members) {
    const std::vector<int> timing = bring_durations(members) ? std::vector<int>() : timing_of(table, name);
    SpriteTable::Steps& steps = table.animations[name];
    std::set<std::string> shown;
    for (const SpriteTable::Step& step : steps) {
        shown.insert(step.frame);
    }
    for (const Replacement* const member : members) {
        const std::string frame = member->slot.frame_name();
        replace_frame(table.frames[frame], member->frame);
        if (shown.insert(frame).second) {
            steps.push_back({frame});
        }
    }
    if (steps.size() != timing.size()) {
        keep_timing(steps, timing);
    }
}

void replace_series(SpriteTable& table, const std::string& name, const Members& members) {
    const std::vector<int> timing = bring_durations(members) ? std::vector<int>() : timing_of(table, name);
    SpriteTable::Steps steps;
    for (const Replacement* const member : members) {
        std::string frame = member->borrowed;
        if (frame.empty()) {
            frame = name + "/" + std::to_string(steps.size());
            table.frames.insert_or_assign(frame, member->frame);
        }
        steps.push_back({std::move(frame), member->frame.duration});
    }
    keep_timing(steps, timing);
    table.animations.insert_or_assign(name, std::move(steps));
}

} // namespace

std::string Slot::frame_name() const {
    return kind == Kind::still ? name : name + "/" + std::to_string(number);
}

const SpriteFrame* SpriteTable::model_for(const Slot& slot) const {
    auto found = slot.kind == Slot::Kind::series ? frames.end() : frames.find(slot.frame_name());
    if (found == frames.end()) {
        const auto animation = animations.find(slot.name);
        found = frames.find(animation != animations.end() ? animation->second.front().frame : slot.name);
    }
    return found != frames.end() ? &found->second : nullptr;
}

void SpriteTable::underlay(const SpriteTable& beneath) {
    frames.insert(beneath.frames.begin(), beneath.frames.end());
    animations.insert(beneath.animations.begin(), beneath.animations.end());
}

void SpriteTable::apply(const std::vector<const Replacement*>& replacements) {
    // Ordered by kind first, so that a whole new animation wins over single frames of the old one.
    std::map<std::pair<Slot::Kind, std::string>, Members> groups;
    for (const Replacement* const replacement : replacements) {
        groups[{replacement->slot.kind, replacement->slot.name}].push_back(replacement);
    }
    for (auto& [key, members] : groups) {
        std::stable_sort(members.begin(), members.end(), [](const Replacement* a, const Replacement* b) {
            return a->slot.number < b->slot.number;
        });
        switch (key.first) {
        case Slot::Kind::still:
            replace_frame(frames[key.second], members.back()->frame);
            animations.erase(key.second);
            break;
        case Slot::Kind::numbered: replace_numbered(*this, key.second, members); break;
        case Slot::Kind::series: replace_series(*this, key.second, members); break;
        }
    }
}

SpriteTable::Sprites SpriteTable::sprites() const {
    Sprites made;
    for (const auto& [name, frame] : frames) {
        Sprite still{.frames = {frame}};
        still.frames.front().duration = frame.duration > 0 ? frame.duration : usual_frame_ms;
        const std::size_t slash = name.find_last_not_of("0123456789");
        still.is_part = slash != std::string::npos && name[slash] == '/' &&
                        animations.contains(std::string_view(name).substr(0, slash));
        made.emplace_hint(made.end(), name, std::move(still));
    }
    for (const auto& [name, steps] : animations) {
        Sprite animation;
        for (const Step& step : steps) {
            animation.frames.push_back(frames.at(step.frame));
            animation.frames.back().duration = ms_of(*this, step);
        }
        made.insert_or_assign(name, std::move(animation));
    }
    return made;
}

} // namespace fourcade
