#include "platform/audio_mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fourcade {
namespace {

constexpr int widest_shift = 24;
/// A repeat this soon is detuned by up to `most_detune` steps either way, and never as the last one was.
constexpr int repeat_window_ms = 1500;
constexpr int most_detune = 2;
constexpr int cents_in_a_detune = 25;
/// The music's gain under a fanfare, which may be in another key: -12 dB.
constexpr float ducked = 0.25F;
/// A fanfare's end is only its echo, which the music and the next fanfare may overlap.
constexpr int fanfare_tail_ms = 400;
constexpr float full_scale = 32767;

double speed_of(int cents) {
    return std::exp2(cents / 1200.0);
}

void add(Stereo& sum, Stereo frame, float gain) {
    sum = {sum.left + frame.left * gain, sum.right + frame.right * gain};
}

/// Two pieces on this curve keep their joint loudness through a cross-fade; straight lines would dip.
float equal_power(float progress) {
    return progress < 1 ? std::sin(progress * std::numbers::pi_v<float> / 2) : 1;
}

} // namespace

float Mixer::Fader::advance() {
    if (value != goal) {
        const float step = 1.0F / static_cast<float>(frames_in(ms));
        value = std::clamp(goal, value - step, value + step);
    }
    return value;
}

double Mixer::Voice::frames_left() const {
    return (static_cast<double>(clip->size()) - 1 - position) / speed;
}

bool Mixer::Voice::is_fanfare() const {
    return clip->size() >= frames_in(fanfare_ms);
}

void Mixer::set_volumes(float music, float effects) {
    music_volume_.goal = std::clamp(music, 0.0F, 1.0F);
    effects_volume_.goal = std::clamp(effects, 0.0F, 1.0F);
}

void Mixer::set_paused(bool paused) {
    awake_.goal = paused ? 0 : 1;
}

void Mixer::play(const SoundClip& clip, int semitones, float volume) {
    drop_finished();
    const int cents = 100 * std::clamp(semitones, -widest_shift, widest_shift);
    Voice voice{.clip = clip, .speed = speed_of(cents), .volume = std::clamp(volume, 0.0F, 1.0F)};
    if (voice.is_fanfare()) {
        play_fanfare(std::move(voice));
        return;
    }
    const auto [place, is_first] = last_plays_.try_emplace(clip);
    LastPlay& last = place->second;
    if (!is_first && frame_ - last.frame < frames_in(least_repeat_gap_ms)) {
        return;
    }
    int detune = 0;
    if (!is_first && frame_ - last.frame < frames_in(repeat_window_ms) && semitones == last.semitones) {
        detune = random_.between(-most_detune, most_detune - 1);
        detune += detune >= last.detune ? 1 : 0;
    }
    last = {frame_, semitones, detune};
    voice.speed = speed_of(cents + detune * cents_in_a_detune);
    make_room_for(clip);
    voices_.push_back(std::move(voice));
}

void Mixer::play_fanfare(Voice voice) {
    for (const Voice& other : voices_) {
        const double wait = other.frames_left() - frames_in(fanfare_tail_ms);
        if (other.is_fanfare() && wait > 0) {
            if (other.clip == voice.clip) {
                return;
            }
            voice.position = std::min(voice.position, -wait * voice.speed);
        }
    }
    voices_.push_back(std::move(voice));
}

void Mixer::make_room_for(const SoundClip& clip) {
    const auto keep_under = [this](int limit, const auto& counts) {
        if (std::count_if(voices_.begin(), voices_.end(), counts) >= limit) {
            Voice& oldest = *std::find_if(voices_.begin(), voices_.end(), counts);
            oldest.fade.goal = 0;
            if (oldest.position == 0) {
                // It has made no sound yet, so there is nothing to fade.
                oldest.fade.value = 0;
            }
        }
    };
    keep_under(most_voices_of_one_effect,
               [&](const Voice& each) { return each.is_active() && each.clip == clip; });
    keep_under(most_voices, [](const Voice& each) { return each.is_active() && !each.is_fanfare(); });
}

void Mixer::cross_fade_to(MusicStream music) {
    for (Deck& deck : decks_) {
        deck.fade.goal = 0;
    }
    drop_finished();
    if (music) {
        decks_.push_back({std::move(music)});
    }
}

void Mixer::drop_finished() {
    std::erase_if(decks_, [](const Deck& deck) { return deck.fade.is_out(); });
    std::erase_if(voices_,
                  [](const Voice& voice) { return voice.fade.is_out() || voice.frames_left() <= 0; });
}

void Mixer::add_music(SoundBlock& block) {
    SoundBlock music{};
    for (Deck& deck : decks_) {
        if (!deck.fade.is_out()) {
            SoundBlock piece{};
            deck.music(piece);
            for (std::size_t i = 0; i < piece.size(); ++i) {
                add(music[i], piece[i], equal_power(deck.fade.advance()));
            }
        }
    }
    const bool fanfare = std::any_of(voices_.begin(), voices_.end(), [](const Voice& voice) {
        return voice.is_fanfare() && voice.frames_left() > frames_in(fanfare_tail_ms);
    });
    // A fanfare that has been turned down pushes the music aside that much less.
    const float effects = effects_volume_.goal;
    const float weight = effects < music_volume_.goal ? effects / music_volume_.goal : 1;
    duck_.goal = fanfare ? std::lerp(1.0F, ducked, weight) : 1;
    for (std::size_t i = 0; i < block.size(); ++i) {
        add(block[i], music[i], music_volume_.advance() * duck_.advance());
    }
}

void Mixer::add_effects(SoundBlock& block) {
    SoundBlock effects{};
    for (Voice& voice : voices_) {
        const std::vector<Stereo>& clip = *voice.clip;
        const double end = static_cast<double>(clip.size()) - 1;
        for (std::size_t i = 0; i < effects.size() && voice.position < end; ++i) {
            const float gain = voice.volume * voice.fade.advance();
            if (voice.position >= 0) {
                const auto index = static_cast<std::size_t>(voice.position);
                const auto past = static_cast<float>(voice.position - static_cast<double>(index));
                add(effects[i], clip[index], gain * (1 - past));
                add(effects[i], clip[index + 1], gain * past);
            }
            voice.position += voice.speed;
        }
    }
    for (std::size_t i = 0; i < block.size(); ++i) {
        add(block[i], effects[i], effects_volume_.advance());
    }
}

SoundBlock Mixer::mix() {
    SoundBlock block{};
    if (!awake_.is_out()) {
        add_music(block);
        add_effects(block);
        frame_ += static_cast<std::int64_t>(block.size());
    }
    for (Stereo& frame : block) {
        const float gain = awake_.advance();
        frame = {frame.left * gain, frame.right * gain};
    }
    return limiter_.pass(block);
}

void Mixer::render(std::span<std::int16_t> samples) {
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        if (frames_taken_ == block_.size()) {
            block_ = mix();
            frames_taken_ = 0;
        }
        const Stereo frame = block_[frames_taken_++];
        samples[i] = static_cast<std::int16_t>(std::lround(frame.left * full_scale));
        samples[i + 1] = static_cast<std::int16_t>(std::lround(frame.right * full_scale));
    }
}

} // namespace fourcade
