#include "stage/vignette.hpp"

namespace fourcade {

void Vignette::step(int ms) {
    clock_ += ms;
    for (const Cue& cue : timeline_.advance(ms)) {
        if (cue.sound.empty()) {
            on_cue(cue);
        } else {
            play(cue.sound, cue.detail);
        }
    }
    update(ms);
}

void Vignette::play(std::string sound, int semitones, float volume) const {
    context_.sounds.push_back({std::move(sound), semitones, volume});
}

void Vignette::draw_layer(Painter& painter, int layer) const {
    for (const ActorId id : timeline_.on_layer(layer)) {
        painter.actor(shown(painter, id));
    }
}

} // namespace fourcade
