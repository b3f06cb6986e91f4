// Decides what is heard and mixes it: cross-fades, voice limits, pitch variation, ducking and the limiter.
// It knows no device, and its only clock is the sound it has rendered. No gain ever jumps, so nothing
// clicks. Not thread-safe; render() neither allocates nor frees.
#pragma once

#include "core/random.hpp"
#include "platform/audio_limiter.hpp"

#include <cstdint>
#include <map>
#include <span>

namespace fourcade {

class Mixer {
public:
    static constexpr int cross_fade_ms = 700;
    static constexpr int most_voices = 24;
    static constexpr int most_voices_of_one_effect = 3;
    static constexpr int least_repeat_gap_ms = 30;
    /// An effect this long is a fanfare: the music makes way for it, and it waits for another to finish.
    static constexpr int fanfare_ms = 1300;

    /// From 0 to 1.
    void set_volumes(float music, float effects);
    void set_paused(bool paused);
    /// Past a voice limit, the oldest voice gives way, so that an input is always answered.
    void play(const SoundClip& clip, int semitones = 0, float volume = 1);
    /// An empty stream fades to silence.
    void cross_fade_to(MusicStream music);
    /// Fills with left and right samples in turn.
    void render(std::span<std::int16_t> samples);

private:
    /// A gain on its way to a goal, at a speed that would cover 0 to 1 in `ms`.
    struct Fader {
        int ms = 0;
        float value = 0;
        float goal = 1;

        float advance();
        bool is_out() const { return value == 0 && goal == 0; }
    };

    struct Deck {
        MusicStream music;
        Fader fade{.ms = cross_fade_ms};
    };

    struct Voice {
        SoundClip clip;
        double speed = 1;
        float volume = 1;
        /// In frames of the clip; negative while it waits for its turn.
        double position = 0;
        Fader fade{.ms = 8, .value = 1};

        double frames_left() const;
        bool is_fanfare() const;
        bool is_active() const { return fade.goal > 0 && frames_left() > 0; }
    };

    struct LastPlay {
        std::int64_t frame = 0;
        int semitones = 0;
        int detune = 0;
    };

    void play_fanfare(Voice voice);
    void make_room_for(const SoundClip& clip);
    void drop_finished();
    void add_music(SoundBlock& block);
    void add_effects(SoundBlock& block);
    SoundBlock mix();

    std::vector<Deck> decks_;
    /// Oldest first.
    std::vector<Voice> voices_;
    std::map<SoundClip, LastPlay> last_plays_;
    Fader music_volume_{.ms = 50};
    Fader effects_volume_{.ms = 50};
    Fader duck_{.ms = 250, .value = 1};
    Fader awake_{.ms = 20, .value = 1};
    Limiter limiter_;
    Random random_;
    std::int64_t frame_ = 0;
    SoundBlock block_{};
    std::size_t frames_taken_ = block_.size();
};

} // namespace fourcade
