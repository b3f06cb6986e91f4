#include "platform/audio_mixer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fourcade {
namespace {

using Wave = std::vector<double>;

Stereo sine_at(int frame, double hertz, double level) {
    const auto value =
        static_cast<float>(level * std::sin(2 * std::numbers::pi * hertz * frame / sample_rate));
    return {value, value};
}

MusicStream drone(double hertz) {
    return [hertz, frame = 0](SoundBlock& block) mutable {
        std::generate(block.begin(), block.end(), [&] { return sine_at(frame++, hertz, 0.25); });
    };
}

SoundClip beep(int ms, double hertz, double level) {
    auto clip = std::make_shared<std::vector<Stereo>>();
    for (int frame = 0; frame < frames_in(ms); ++frame) {
        clip->push_back(sine_at(frame, hertz, level));
    }
    return clip;
}

/// A constant level, so that the mix tells how many are playing.
SoundClip plateau(int ms, float level) {
    return std::make_shared<std::vector<Stereo>>(frames_in(ms), Stereo{level, level});
}

/// The left channel.
Wave listen(Mixer& mixer, int ms) {
    std::vector<std::int16_t> samples(2 * frames_in(ms));
    mixer.render(samples);
    Wave wave;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        wave.push_back(samples[i] / 32767.0);
    }
    return wave;
}

void record(Wave& wave, Mixer& mixer, int ms) {
    const Wave more = listen(mixer, ms);
    wave.insert(wave.end(), more.begin(), more.end());
}

double peak(const Wave& wave) {
    const auto [low, high] = std::minmax_element(wave.begin(), wave.end());
    return std::max(-*low, *high);
}

double rms(const Wave& wave) {
    double sum = 0;
    for (const double sample : wave) {
        sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(wave.size()));
}

double steepest_step(const Wave& wave) {
    double steepest = 0;
    for (std::size_t i = 1; i < wave.size(); ++i) {
        steepest = std::max(steepest, std::abs(wave[i] - wave[i - 1]));
    }
    return steepest;
}

int cycles(const Wave& wave) {
    int count = 0;
    for (std::size_t i = 1; i < wave.size(); ++i) {
        count += wave[i - 1] < 0 && wave[i] >= 0 ? 1 : 0;
    }
    return count;
}

auto about(double value) {
    return doctest::Approx(value).epsilon(0.03).scale(0);
}

Mixer playing(MusicStream music) {
    Mixer mixer;
    mixer.cross_fade_to(std::move(music));
    listen(mixer, Mixer::cross_fade_ms + 50);
    return mixer;
}

} // namespace

TEST_CASE("a cross-fade keeps its loudness and ends on the new piece") {
    Mixer mixer = playing(drone(200));
    const double steady = rms(listen(mixer, 50));
    mixer.cross_fade_to(drone(400));
    for (int ms = 0; ms < Mixer::cross_fade_ms; ms += 50) {
        CHECK(rms(listen(mixer, 50)) == about(steady));
    }
    CHECK(cycles(listen(mixer, 500)) == about(200));
}

TEST_CASE("no change of piece, volume or pause clicks, however quickly they come") {
    Mixer mixer = playing(drone(50));
    Random random(1);
    Wave wave;
    for (int change = 0; change < 150; ++change) {
        switch (random.below(3)) {
        case 0: mixer.cross_fade_to(random.chance(80) ? drone(random.between(30, 60)) : MusicStream()); break;
        case 1: mixer.set_volumes(static_cast<float>(random.below(2)), 1); break;
        default: mixer.set_paused(random.chance(30));
        }
        record(wave, mixer, random.between(1, 80));
    }
    CHECK(peak(wave) > 0.1);
    CHECK(steepest_step(wave) < 0.005);
}

TEST_CASE("a pause is silent and loses nothing") {
    Mixer mixer = playing({});
    mixer.play(plateau(200, 0.25F));
    mixer.set_paused(true);
    listen(mixer, 30);
    CHECK(peak(listen(mixer, 500)) == 0);
    mixer.set_paused(false);
    CHECK(listen(mixer, 150).back() == about(0.25));
}

TEST_CASE("one effect stacks only a few times, and once for requests that come together") {
    Mixer mixer = playing({});
    const SoundClip clip = plateau(1000, 0.1F);
    mixer.play(clip);
    mixer.play(clip);
    CHECK(listen(mixer, 40).back() == about(0.1));
    for (int repeat = 0; repeat < 40; ++repeat) {
        mixer.play(clip);
        CHECK(listen(mixer, 40).back() ==
              about(0.1 * std::min(repeat + 2, Mixer::most_voices_of_one_effect)));
    }
}

TEST_CASE("a full mixer drops its oldest effect, not the new one") {
    Mixer mixer = playing({});
    for (int voice = 0; voice < 2 * Mixer::most_voices; ++voice) {
        mixer.play(plateau(500, 0.01F));
    }
    mixer.play(plateau(500, 0.5F));
    CHECK(listen(mixer, 40).back() == about(0.5 + 0.01 * (Mixer::most_voices - 1)));
}

TEST_CASE("an effect is shifted by semitones, and each quick repeat differs a little from the last") {
    Mixer mixer = playing({});
    const SoundClip clip = beep(250, 2000, 0.5);
    const auto pitch_of = [&](int semitones) {
        mixer.play(clip, semitones);
        listen(mixer, 10);
        const int hertz = 10 * cycles(listen(mixer, 100));
        listen(mixer, 200);
        return hertz;
    };
    CHECK(pitch_of(12) == about(4000));
    int last = pitch_of(0);
    for (int repeat = 0; repeat < 20; ++repeat) {
        const int hertz = pitch_of(0);
        CHECK(std::abs(hertz - last) >= 20);
        CHECK(std::abs(hertz - 2000) <= 70);
        last = hertz;
    }
}

TEST_CASE("a storm of loud effects is turned down, not clipped, and the level returns") {
    Mixer mixer = playing(drone(50));
    for (int voice = 0; voice < Mixer::most_voices; ++voice) {
        mixer.play(beep(400, 100, 1));
    }
    CHECK(peak(listen(mixer, 100)) <= Limiter::ceiling + 0.001);
    const Wave held = listen(mixer, 200);
    CHECK(peak(held) == about(Limiter::ceiling));
    CHECK(peak(held) / rms(held) == about(std::numbers::sqrt2));
    listen(mixer, 1500);
    CHECK(peak(listen(mixer, 100)) == about(0.25));
}

TEST_CASE("the music makes way for a fanfare, unless effects are off") {
    for (const float effects : {1.0F, 0.0F}) {
        Mixer mixer = playing(drone(200));
        mixer.set_volumes(1, effects);
        mixer.play(plateau(Mixer::fanfare_ms, 0));
        listen(mixer, 300);
        CHECK(peak(listen(mixer, 100)) == about(effects > 0 ? 0.0625 : 0.25));
        listen(mixer, Mixer::fanfare_ms);
        CHECK(peak(listen(mixer, 100)) == about(0.25));
    }
}

TEST_CASE("fanfares take turns, and none is queued twice") {
    Mixer mixer = playing({});
    const SoundClip second = plateau(2000, 0.3F);
    mixer.play(plateau(2000, 0.1F));
    mixer.play(second);
    mixer.play(second);
    CHECK(peak(listen(mixer, 1500)) == about(0.1));
    CHECK(listen(mixer, 1000).back() == about(0.3));
    CHECK(listen(mixer, 1200).back() == 0);
}

TEST_CASE("an empty effect is harmless") {
    Mixer mixer = playing({});
    mixer.play(plateau(0, 1));
    CHECK(peak(listen(mixer, 10)) == 0);
}

} // namespace fourcade
