// Frames by name, and animations as lists of those names, so that a replaced frame shows wherever it is used.
#pragma once

#include "content/sprite.hpp"

#include <map>
#include <string_view>

namespace fourcade {

/// What a piece of art takes the place of.
struct Slot {
    enum class Kind {
        /// The frame called `name`.
        still,
        /// The frame `name`/`number` of an animation, which is added if there is none.
        numbered,
        /// One of the frames that together replace the animation, in the order of their numbers.
        series,
    };

    Kind kind = Kind::still;
    std::string name;
    int number = 0;

    /// For a still or a numbered frame.
    std::string frame_name() const;
};

struct Replacement {
    Slot slot;
    /// Its duration is 0 unless its sheet gives one.
    SpriteFrame frame;
    /// In a series: the name of a frame to show, if it is one that has a name.
    std::string borrowed;
};

struct SpriteTable {
    struct Step {
        std::string frame;
        /// 0 for the frame's own.
        int ms = 0;
    };
    using Steps = std::vector<Step>;
    using Sprites = std::map<std::string, Sprite, std::less<>>;

    std::map<std::string, SpriteFrame, std::less<>> frames;
    /// Each has at least one step, and hides a frame of its own name.
    std::map<std::string, Steps, std::less<>> animations;

    /// The frame whose box, pivot and nine-slice a replacement takes; null if it replaces nothing.
    const SpriteFrame* model_for(const Slot& slot) const;
    /// Adds the names that it lacks.
    void underlay(const SpriteTable& beneath);
    /// An animation lasts as long as it did, whatever its number of frames, unless they bring durations.
    void apply(const std::vector<const Replacement*>& replacements);
    Sprites sprites() const;
};

} // namespace fourcade
