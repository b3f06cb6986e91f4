// A moving picture that takes no input, such as a cabinet's miniature or a title's backdrop. Every scene
// is one too. Each step advances its timeline, hands it the cues, and then calls update.
#pragma once

#include "anim/timeline.hpp"
#include "stage/painter.hpp"

namespace fourcade {

class Vignette {
public:
    explicit Vignette(Context& context) : context_(context), timeline_(context.comfort) {}
    virtual ~Vignette() = default;

    void step(int ms);
    virtual void draw(Painter& painter) const = 0;

protected:
    virtual void on_cue(const Cue& /*cue*/) {}
    virtual void update(int /*ms*/) {}

    std::string text(std::string_view key, std::initializer_list<Blank> blanks = {}) const {
        return context_.strings(key, blanks);
    }
    LiveText live_text(std::string_view key, std::initializer_list<Blank> blanks = {}) const {
        return context_.strings.live(key, blanks);
    }
    void play(std::string sound, int semitones = 0, float volume = 1) const;
    /// Milliseconds since it was made, not counting time spent covered: the age for looping sprites.
    std::int64_t clock() const { return clock_; }
    /// An actor as it should be drawn in this frame.
    Actor shown(const Painter& painter, ActorId id) const { return timeline_.between(id, painter.blend()); }
    void draw_layer(Painter& painter, int layer) const;

    Context& context_;
    Timeline timeline_;

private:
    std::int64_t clock_ = 0;
};

} // namespace fourcade
