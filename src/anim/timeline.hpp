// Actors and the actions running on them. Advancing by a and then b is the same as advancing by a + b.
// No outside code runs during an advance: what the scene should hear of comes back as cues.
//
// The timeline honours the player's comfort, so that scenes need not. With shaking off, a shake only takes
// its time. Under reduced motion a move, turn or change of size is a cut to where it ends; a long move, or
// growing from nothing or shrinking to it, is a fade; and a loop does nothing. No duration changes.
#pragma once

#include "anim/action.hpp"
#include "anim/actor.hpp"
#include "anim/comfort.hpp"

namespace fourcade {

struct Cue {
    int what = 0;
    int detail = 0;
    /// It may have vanished since.
    ActorId actor{};
    /// If not empty, this cue is only a sound to play, shifted by `detail` semitones.
    std::string sound;

    template <class Enum>
    bool is(Enum kind) const {
        return what == static_cast<int>(kind);
    }

    friend bool operator==(const Cue&, const Cue&) = default;
};

class Timeline {
public:
    Timeline();
    /// Follows `comfort` as it changes, so that must outlive it.
    explicit Timeline(const Comfort& comfort);
    ~Timeline();
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    const Comfort& comfort() const { return comfort_; }

    ActorId add(Actor actor);
    ActorId add(Actor actor, const Action& action);
    /// Adds an actor that vanishes when its action ends.
    ActorId spawn(Actor actor, const Action& action);

    /// These four do nothing for an actor that is gone. An action starts with the next advance.
    void run(ActorId id, const Action& action);
    /// Drops its actions where they stand, cues and all.
    void stop(ActorId id);
    /// Plays its actions to their ends at once. Their cues come with the next advance, but not their sounds.
    void finish(ActorId id);
    void remove(ActorId id);
    void remove_layer(int layer);

    bool has(ActorId id) const;
    /// The actor must exist. The reference holds until it is removed.
    Actor& operator[](ActorId id);
    const Actor& operator[](ActorId id) const;

    /// The actor `blend` of the way from before the last advance to now: what to draw.
    Actor between(ActorId id, float blend) const;
    /// In order of creation.
    std::vector<ActorId> on_layer(int layer) const;

    /// Returns the cues in order of time, then of their actors' creation.
    std::vector<Cue> advance(int ms);

    /// Whether an action that will end is running: on this actor, or on any that is not ambient.
    bool busy(ActorId id) const;
    bool busy() const;

private:
    struct Track;
    Track* find(ActorId id) const;
    Track& existing(ActorId id) const;

    const Comfort& comfort_;
    std::vector<std::unique_ptr<Track>> tracks_;
    std::vector<Cue> early_cues_;
    std::uint64_t last_id_ = 0;
};

} // namespace fourcade
