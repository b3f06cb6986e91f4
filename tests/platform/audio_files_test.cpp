#include "platform/audio_files.hpp"

#include "core/files.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fourcade {
namespace {

std::string shipped(const std::string& name) {
    return test::shipped_assets().file(name).name();
}

std::vector<float> left_channel(const std::string& path, int ms) {
    const MusicStream music = open_music(AssetFile::on_disk(path));
    std::vector<float> samples;
    SoundBlock block{};
    while (static_cast<int>(samples.size()) < frames_in(ms)) {
        music(block);
        for (const Stereo& frame : block) {
            samples.push_back(frame.left);
        }
    }
    return samples;
}

/// The length in frames, which an Ogg file's last page gives.
std::size_t length_of(const std::string& bytes) {
    constexpr std::size_t position_offset = 6;
    const std::size_t position = bytes.rfind("OggS") + position_offset;
    std::size_t frames = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
        frames |= std::size_t{static_cast<unsigned char>(bytes[position + byte])} << (8 * byte);
    }
    return frames;
}

std::string four_bytes(unsigned number) {
    std::string bytes;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<char>(number >> shift));
    }
    return bytes;
}

} // namespace

TEST_CASE("music loops with no frame lost or added") {
    const std::string path = shipped("sounds/jingle/draw.ogg");
    const auto length = static_cast<std::ptrdiff_t>(length_of(read_file(path)));
    const std::vector<float> samples = left_channel(path, 8000);
    REQUIRE(std::ssize(samples) > 2 * length);
    CHECK(*std::max_element(samples.begin(), samples.end()) > 0.1F);
    CHECK(std::equal(samples.begin() + length, samples.end(), samples.begin()));
}

TEST_CASE("an effect has every frame of its file") {
    const std::string path = shipped("sounds/jingle/draw.ogg");
    const SoundClip clip = load_effect(AssetFile::on_disk(path));
    REQUIRE(clip->size() == length_of(read_file(path)));
    const std::vector<float> samples = left_channel(path, 200);
    CHECK(std::equal(samples.begin(), samples.end(), clip->begin(),
                     [](float sample, const Stereo& frame) { return sample == frame.left; }));
}

TEST_CASE("an effect is brought to our rate, and refused if it is too long") {
    using namespace std::string_literals;
    const test::ScratchFolder folder;
    const auto wave = [&](unsigned rate, unsigned seconds) {
        const unsigned length = seconds * rate;
        const std::string header = "RIFF" + four_bytes(36 + length) + "WAVEfmt \x10\0\0\0\1\0\1\0"s +
                                   four_bytes(rate) + four_bytes(rate) + "\1\0\x08\0data"s +
                                   four_bytes(length);
        return AssetFile::on_disk(folder.write("long.wav", header + std::string(length, '\xC0')));
    };
    for (const unsigned rate : {8000U, 22'050U, 48'000U}) {
        const SoundClip clip = load_effect(wave(rate, 1));
        REQUIRE(std::ssize(*clip) == sample_rate);
        CHECK((clip->end() - frames_in(5))->left == doctest::Approx(0.5).epsilon(0.05));
    }
    CHECK(test::mentions(test::error_of([&] { load_effect(wave(sample_rate, 121)); }),
                         "long.wav: longer than the limit of 120 seconds"));
}

TEST_CASE("music that is cut short or damaged plays what is left, or is refused by name") {
    const test::ScratchFolder folder;
    const std::string whole = read_file(shipped("music/hall.ogg"));
    for (const std::string& bytes : {std::string(), std::string("RIFF"), whole.substr(0, 100)}) {
        const std::string path = folder.write("bad.ogg", bytes);
        CHECK(test::mentions(test::error_of([&] { open_music(AssetFile::on_disk(path)); }),
                             "bad.ogg: not an Ogg Vorbis file"));
    }
    const std::string cut = whole.substr(0, 30'000);
    for (const std::string& bytes : {cut, std::string(cut).replace(12'000, 50, 50, 'x')}) {
        const std::vector<float> samples = left_channel(folder.write("cut.ogg", bytes), 8000);
        CHECK(*std::max_element(samples.end() - frames_in(500), samples.end()) > 0.02F);
    }
}

TEST_CASE("a WAV file is music too, and a file that is cut short can be told from a whole one") {
    using namespace std::string_literals;
    // Three samples of eight bits, in one channel at 44,100 Hz.
    const std::string wave = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x44\xAC\0\0\1\0\x08\0"
                             "data\3\0\0\0\xC0\x80\x40\0"s;
    const test::ScratchFolder folder;
    const std::vector<float> samples = left_channel(folder.write("tune.wav", wave), 100);
    for (std::size_t at = 0; at < samples.size(); at += 100) {
        REQUIRE(samples[at] == doctest::Approx(0.5 - 0.5 * static_cast<double>(at % 3)).epsilon(0.02));
    }
    for (const std::string& whole : {wave, read_file(shipped("music/hall.ogg"))}) {
        CHECK_NOTHROW(refuse_unfinished_sound(AssetFile::on_disk(folder.write("whole", whole))));
        for (const std::size_t length : {std::size_t{0}, whole.size() / 2, whole.size() - 9}) {
            const AssetFile cut = AssetFile::on_disk(folder.write("cut", whole.substr(0, length)));
            CHECK(test::mentions(test::error_of([&] { refuse_unfinished_sound(cut); }), "cut: not a whole"));
        }
    }
}

} // namespace fourcade
