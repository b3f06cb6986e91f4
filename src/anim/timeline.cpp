#include "anim/timeline.hpp"

#include "anim/calm.hpp"
#include "anim/tween.hpp"

#include <algorithm>
#include <stdexcept>

namespace fourcade {
namespace {

constexpr std::array interpolated{Property::position, Property::offset,  Property::scale,
                                  Property::rotation, Property::opacity, Property::value};

constexpr Comfort lively;

struct TimedCue {
    int time = 0;
    Cue cue;
};

/// How far an action has got in starting its steps.
struct Playhead {
    Action action;
    bool looping = false;
    int time = 0;
    std::size_t next = 0;

    const Phrase& phrase() const { return looping ? action.loop() : action.once(); }
    bool started_all() const { return next == phrase().steps.size(); }
    int until_event() const {
        return (started_all() ? phrase().duration : phrase().steps[next].start) - time;
    }
    bool ended() const { return started_all() && until_event() == 0 && !action.endless(); }
};

} // namespace

/// One actor's playback. It jumps from event to event, so the size of an advance cannot matter.
struct Timeline::Track {
    const Comfort* comfort = nullptr;
    ActorId id{};
    Actor actor;
    std::array<Numbers, 8> before{};
    std::vector<Playhead> playheads;
    std::vector<Tween> tweens;
    bool gone = false;

    void remember(Property property) { before[static_cast<int>(property)] = read(actor, property); }

    void remember_all() {
        for (const Property property : interpolated) {
            remember(property);
        }
    }

    bool busy() const {
        return std::any_of(playheads.begin(), playheads.end(),
                           [](const Playhead& head) { return !head.looping; });
    }

    bool is_event() const {
        return std::any_of(playheads.begin(), playheads.end(),
                           [](const Playhead& head) { return !head.action.endless(); });
    }

    void play(int ms, std::vector<TimedCue>& cues) {
        for (int time = 0;;) {
            start_due_steps(time, cues);
            if (gone || time == ms) {
                return;
            }
            const int stride = until_event(ms - time);
            pass(stride);
            time += stride;
        }
    }

    int until_event(int at_most) const {
        for (const Playhead& head : playheads) {
            at_most = std::min(at_most, head.until_event());
        }
        for (const Tween& tween : tweens) {
            at_most = std::min(at_most, tween.remaining());
        }
        return at_most;
    }

    void pass(int ms) {
        actor.age += ms;
        for (Playhead& head : playheads) {
            head.time += ms;
        }
        for (Tween& tween : tweens) {
            const Numbers earlier = tween.sample();
            tween.elapsed += ms;
            apply(tween, earlier);
        }
        std::erase_if(tweens, [](const Tween& tween) { return tween.remaining() == 0; });
    }

    void apply(const Tween& tween, const Numbers& earlier) {
        const Property property = tween.step->property;
        Numbers value = tween.sample();
        for (std::size_t i = 0; tween.adds() && i < value.size(); ++i) {
            const double increment = value[i] - earlier[i];
            value[i] = read(actor, property)[i] + increment;
            for (Tween& other : tweens) {
                other.drift[i] += !other.adds() && other.step->property == property ? increment : 0;
            }
        }
        write(actor, property, value);
    }

    void start_due_steps(int time, std::vector<TimedCue>& cues) {
        for (Playhead& head : playheads) {
            while (!gone && !head.ended() && head.until_event() == 0) {
                if (head.started_all()) {
                    head = {.action = head.action, .looping = true};
                } else {
                    start(head.phrase().steps[head.next++], head, time, cues);
                }
            }
        }
        std::erase_if(playheads, [](const Playhead& head) { return head.ended(); });
    }

    void start(const Step& step, const Playhead& head, int time, std::vector<TimedCue>& cues) {
        if (head.looping && comfort->reduced_motion) {
            return;
        }
        if (step.kind == Step::Kind::cue || step.kind == Step::Kind::sound) {
            cues.push_back({time, {step.cue, step.detail, id, step.name}});
            return;
        }
        if (step.kind == Step::Kind::vanish) {
            gone = true;
            return;
        }
        const Playing playing = playing_of(step, head.action, actor, *comfort);
        if (playing == Playing::left_out) {
            return;
        }
        Tween tween{.step = &step, .action = head.action, .as_fade = playing == Playing::as_fade};
        if (!tween.adds()) {
            std::erase_if(tweens, [&](const Tween& other) { return other.step->property == step.property; });
            tween.from = read(actor, step.property);
        }
        if (step.kind == Step::Kind::show) {
            actor.sprite = step.name;
            actor.age = 0;
            actor.phase = -1;
        } else if (step.duration == 0 || playing == Playing::cut) {
            tween.elapsed = step.duration;
            apply(tween, {});
            // A jump cut must not be drawn as a sweep.
            remember(step.property);
        } else {
            tweens.push_back(std::move(tween));
        }
    }
};

Timeline::Timeline() : comfort_(lively) {}
Timeline::Timeline(const Comfort& comfort) : comfort_(comfort) {}
Timeline::~Timeline() = default;

Timeline::Track* Timeline::find(ActorId id) const {
    const auto found = std::lower_bound(tracks_.begin(), tracks_.end(), id,
                                        [](const auto& track, ActorId wanted) { return track->id < wanted; });
    return found != tracks_.end() && (*found)->id == id ? found->get() : nullptr;
}

Timeline::Track& Timeline::existing(ActorId id) const {
    Track* const track = find(id);
    if (track == nullptr) {
        throw std::logic_error("an actor was used after it had gone");
    }
    return *track;
}

ActorId Timeline::add(Actor actor) {
    Track& track = *tracks_.emplace_back(std::make_unique<Track>());
    track.comfort = &comfort_;
    track.id = ActorId{++last_id_};
    track.actor = std::move(actor);
    track.remember_all();
    return track.id;
}

ActorId Timeline::add(Actor actor, const Action& action) {
    const ActorId id = add(std::move(actor));
    run(id, action);
    return id;
}

ActorId Timeline::spawn(Actor actor, const Action& action) {
    return add(std::move(actor), seq({action, vanish()}));
}

void Timeline::run(ActorId id, const Action& action) {
    if (Track* const track = find(id)) {
        track->playheads.push_back({.action = action});
    }
}

void Timeline::stop(ActorId id) {
    if (Track* const track = find(id)) {
        track->playheads.clear();
        track->tweens.clear();
    }
}

void Timeline::finish(ActorId id) {
    Track* const track = find(id);
    if (track == nullptr) {
        return;
    }
    int longest = 0;
    for (const Playhead& head : track->playheads) {
        longest = std::max(longest, head.looping ? 0 : head.phrase().duration - head.time);
    }
    std::vector<TimedCue> cues;
    track->play(longest, cues);
    track->remember_all();
    for (TimedCue& timed : cues) {
        if (timed.cue.sound.empty()) {
            early_cues_.push_back(std::move(timed.cue));
        }
    }
    if (track->gone) {
        remove(id);
    }
}

void Timeline::remove(ActorId id) {
    std::erase_if(tracks_, [id](const auto& track) { return track->id == id; });
}

void Timeline::remove_layer(int layer) {
    std::erase_if(tracks_, [layer](const auto& track) { return track->actor.layer == layer; });
}

bool Timeline::has(ActorId id) const {
    return find(id) != nullptr;
}

Actor& Timeline::operator[](ActorId id) {
    return existing(id).actor;
}

const Actor& Timeline::operator[](ActorId id) const {
    return existing(id).actor;
}

Actor Timeline::between(ActorId id, float blend) const {
    const Track& track = existing(id);
    Actor actor = track.actor;
    for (const Property property : interpolated) {
        const Numbers& before = track.before[static_cast<int>(property)];
        const Numbers now = read(actor, property);
        write(actor, property, {mix(before[0], now[0], blend), mix(before[1], now[1], blend)});
    }
    for (const Tween& tween : track.tweens) {
        if (tween.as_fade) {
            show_as_fade(tween, actor);
        }
    }
    // What will end by itself is an event, such as a blast, and is shown through.
    actor.essential = actor.essential || (comfort_.reduced_motion && !actor.ambient && track.is_event());
    return actor;
}

std::vector<ActorId> Timeline::on_layer(int layer) const {
    std::vector<ActorId> ids;
    for (const auto& track : tracks_) {
        if (track->actor.layer == layer) {
            ids.push_back(track->id);
        }
    }
    return ids;
}

std::vector<Cue> Timeline::advance(int ms) {
    std::vector<TimedCue> timed;
    for (const auto& track : tracks_) {
        track->remember_all();
        track->play(ms, timed);
    }
    std::erase_if(tracks_, [](const auto& track) { return track->gone; });
    std::stable_sort(timed.begin(), timed.end(),
                     [](const TimedCue& a, const TimedCue& b) { return a.time < b.time; });
    std::vector<Cue> cues;
    cues.swap(early_cues_);
    for (TimedCue& entry : timed) {
        cues.push_back(std::move(entry.cue));
    }
    return cues;
}

bool Timeline::busy(ActorId id) const {
    const Track* const track = find(id);
    return track != nullptr && track->busy();
}

bool Timeline::busy() const {
    return !early_cues_.empty() || std::any_of(tracks_.begin(), tracks_.end(), [](const auto& track) {
        return !track->actor.ambient && track->busy();
    });
}

} // namespace fourcade
