#include "platform/audio_files.hpp"

#include "core/error.hpp"

#include <SDL.h>
#include <fmt/core.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>

namespace fourcade {
namespace {

constexpr long lowest_rate = 4000;
constexpr long highest_rate = 384'000;
constexpr int max_effect_seconds = 120;

using Reader = std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)>;

Reader reader_of(const std::string& bytes) {
    return {SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose};
}

SDL_RWops* as_reader(void* source) {
    return static_cast<SDL_RWops*>(source);
}

constexpr ov_callbacks reader_callbacks{
    [](void* to, std::size_t size, std::size_t count, void* from) {
        return SDL_RWread(as_reader(from), to, size, count);
    },
    [](void* from, ogg_int64_t offset, int whence) {
        return SDL_RWseek(as_reader(from), offset, whence) < 0 ? -1 : 0;
    },
    nullptr,
    [](void* from) { return static_cast<long>(SDL_RWtell(as_reader(from))); },
};

/// Takes a file's samples, and gives them as the mixer wants them.
class Converter {
public:
    Converter(SDL_AudioFormat format, int channels, long rate, const std::string& path)
        : stream_(rate < lowest_rate || rate > highest_rate
                      ? nullptr
                      : SDL_NewAudioStream(format, static_cast<Uint8>(channels), static_cast<int>(rate),
                                           AUDIO_F32SYS, 2, sample_rate),
                  SDL_FreeAudioStream),
          frame_bytes_(channels * SDL_AUDIO_BITSIZE(format) / 8), rate_(rate),
          silence_(format == AUDIO_U8 ? 0x80 : 0) {
        if (!stream_) {
            throw Error(fmt::format("{}: cannot play {} channels at {} Hz", path, channels, rate));
        }
    }

    /// In bytes: a handy amount to put at once.
    Uint32 portion() const { return 1024 * static_cast<Uint32>(frame_bytes_); }

    bool put(const void* samples, std::size_t bytes) {
        bytes_put_ += static_cast<std::int64_t>(bytes);
        return SDL_AudioStreamPut(stream_.get(), samples, static_cast<int>(bytes)) == 0;
    }

    /// What all that was ever put comes to.
    std::int64_t frames_due() const { return bytes_put_ / frame_bytes_ * sample_rate / rate_; }

    bool can_fill(std::span<const Stereo> frames) const {
        return SDL_AudioStreamAvailable(stream_.get()) >= static_cast<int>(frames.size_bytes());
    }

    void fill(std::span<Stereo> frames) {
        std::ranges::fill(frames, Stereo{});
        SDL_AudioStreamGet(stream_.get(), frames.data(), static_cast<int>(frames.size_bytes()));
    }

    /// All that was put. The resampler holds the end back until silence follows, and a flush may lose it.
    std::vector<Stereo> drain() {
        std::vector<Stereo> frames(static_cast<std::size_t>(frames_due()));
        const std::vector<Uint8> pause(portion(), silence_);
        for (bool fed = true; fed && !can_fill(frames);) {
            fed = put(pause.data(), pause.size());
        }
        fill(frames);
        return frames;
    }

private:
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> stream_;
    int frame_bytes_;
    long rate_;
    Uint8 silence_;
    std::int64_t bytes_put_ = 0;
};

class WaveLoop {
public:
    WaveLoop(const std::string& bytes, const std::string& path) {
        SDL_AudioSpec format{};
        Uint8* samples = nullptr;
        if (SDL_LoadWAV_RW(reader_of(bytes).get(), 0, &format, &samples, &length_) == nullptr) {
            throw Error(fmt::format("{}: not a readable sound: {}", path, SDL_GetError()));
        }
        samples_.reset(samples);
        if (length_ == 0) {
            throw Error(fmt::format("{}: holds no sound", path));
        }
        converter_.emplace(format.format, format.channels, format.freq, path);
    }

    void read(SoundBlock& block) {
        for (bool fed = true; fed && !converter_->can_fill(block);) {
            position_ %= length_;
            fed = decode_more();
        }
        converter_->fill(block);
    }

    Converter& converter() { return *converter_; }

    /// False at the end.
    bool decode_more() {
        const Uint32 portion = std::min(converter_->portion(), length_ - position_);
        const Uint8* const start = samples_.get() + position_;
        position_ += portion;
        return portion > 0 && converter_->put(start, portion);
    }

private:
    std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> samples_{nullptr, SDL_FreeWAV};
    std::optional<Converter> converter_;
    /// In bytes.
    Uint32 length_ = 0;
    Uint32 position_ = 0;
};

class VorbisLoop {
public:
    VorbisLoop(std::string bytes, const std::string& path)
        : bytes_(std::move(bytes)), reader_(reader_of(bytes_)) {
        if (!reader_ || ov_open_callbacks(reader_.get(), &file_, nullptr, 0, reader_callbacks) != 0) {
            throw Error(fmt::format("{}: not an Ogg Vorbis file, nor a WAV", path));
        }
        closer_.reset(&file_);
        const vorbis_info& format = *ov_info(&file_, 0);
        if (ov_pcm_total(&file_, 0) <= 0) {
            throw Error(fmt::format("{}: holds no sound", path));
        }
        converter_.emplace(AUDIO_S16SYS, format.channels, format.rate, path);
    }

    void read(SoundBlock& block) {
        while (!broken_ && !converter_->can_fill(block)) {
            broken_ = !decode_more() && (ov_raw_seek(&file_, 0) != 0 || !decode_more());
        }
        converter_->fill(block);
    }

    Converter& converter() { return *converter_; }

    /// False at the end, or where a second stream is chained on, whose format may differ.
    bool decode_more() {
        std::array<char, 4096> piece{};
        int stream = 0;
        long size = OV_HOLE;
        while (size == OV_HOLE) {
            size = ov_read(&file_, piece.data(), static_cast<int>(piece.size()),
                           SDL_BYTEORDER == SDL_BIG_ENDIAN ? 1 : 0, sizeof(Sint16), 1, &stream);
        }
        return size > 0 && stream == 0 && converter_->put(piece.data(), static_cast<std::size_t>(size));
    }

private:
    std::string bytes_;
    Reader reader_;
    OggVorbis_File file_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> closer_{nullptr, ov_clear};
    std::optional<Converter> converter_;
    bool broken_ = false;
};

/// It is measured as it is decoded, since a small file may unpack to hours and need not say so.
template <class Loop>
SoundClip once_through(Loop&& sound, const std::string& path) {
    while (sound.decode_more()) {
        if (sound.converter().frames_due() > frames_in(1000 * max_effect_seconds)) {
            throw Error(fmt::format("{}: longer than the limit of {} seconds for an effect", path,
                                    max_effect_seconds));
        }
    }
    return std::make_shared<std::vector<Stereo>>(sound.converter().drain());
}

bool is_wave(std::string_view bytes) {
    return bytes.size() > 12 && bytes.starts_with("RIFF");
}

bool is_whole_wave(std::string_view bytes) {
    Uint32 length = 0;
    std::memcpy(&length, bytes.data() + 4, sizeof length);
    // A program that wrote to a pipe could not go back to fill the length in.
    return length == 0xFFFFFFFFU || SDL_SwapLE32(length) <= bytes.size();
}

/// Whether it has a whole page that is marked as the last.
bool is_whole_ogg(std::string_view bytes) {
    constexpr std::size_t header = 27;
    constexpr std::size_t flags = 5;
    constexpr unsigned last_page = 4;
    while (bytes.starts_with("OggS") && bytes.size() >= header) {
        const std::size_t segments = static_cast<unsigned char>(bytes[header - 1]);
        std::size_t length = header + segments;
        for (const char segment : bytes.substr(header, segments)) {
            length += static_cast<unsigned char>(segment);
        }
        if (length > bytes.size() || (static_cast<unsigned char>(bytes[flags]) & last_page) != 0) {
            return length <= bytes.size();
        }
        bytes.remove_prefix(length);
    }
    return false;
}

} // namespace

void refuse_unfinished_sound(const AssetFile& file) {
    if (const std::string bytes = file.read();
        !(is_wave(bytes) ? is_whole_wave(bytes) : is_whole_ogg(bytes))) {
        throw Error(file.name() + ": not a whole Ogg Vorbis or WAV file");
    }
}

SoundClip load_effect(const AssetFile& file) {
    std::string bytes = file.read();
    const std::string name = file.name();
    if (is_wave(bytes)) {
        return once_through(WaveLoop(bytes, name), name);
    }
    return once_through(VorbisLoop(std::move(bytes), name), name);
}

MusicStream open_music(const AssetFile& file) {
    std::string bytes = file.read();
    if (is_wave(bytes)) {
        return
            [loop = std::make_shared<WaveLoop>(bytes, file.name())](SoundBlock& block) { loop->read(block); };
    }
    return [loop = std::make_shared<VorbisLoop>(std::move(bytes), file.name())](SoundBlock& block) {
        loop->read(block);
    };
}

} // namespace fourcade
