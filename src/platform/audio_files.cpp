#include "platform/audio_files.hpp"

#include "core/error.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cstring>

namespace fourcade {
namespace {

constexpr long lowest_rate = 4000;
constexpr long highest_rate = 384'000;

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

using Converter = std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)>;

Converter converter_from(SDL_AudioFormat format, int channels, long rate, const std::string& path) {
    Converter converter(rate < lowest_rate || rate > highest_rate
                            ? nullptr
                            : SDL_NewAudioStream(format, static_cast<Uint8>(channels), static_cast<int>(rate),
                                                 AUDIO_F32SYS, 2, sample_rate),
                        SDL_FreeAudioStream);
    if (!converter) {
        throw Error(fmt::format("{}: cannot play {} channels at {} Hz", path, channels, rate));
    }
    return converter;
}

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
        converter_ = converter_from(format.format, format.channels, format.freq, path);
        constexpr Uint32 frames_at_once = 1024;
        portion_ = frames_at_once * format.channels * SDL_AUDIO_BITSIZE(format.format) / 8;
    }

    void read(SoundBlock& block) {
        constexpr int size = sizeof block;
        for (bool fed = true; fed && SDL_AudioStreamAvailable(converter_.get()) < size;) {
            const Uint32 portion = std::min(portion_, length_ - position_);
            fed = SDL_AudioStreamPut(converter_.get(), samples_.get() + position_,
                                     static_cast<int>(portion)) == 0;
            position_ = (position_ + portion) % length_;
        }
        block = {};
        SDL_AudioStreamGet(converter_.get(), block.data(), size);
    }

private:
    std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> samples_{nullptr, SDL_FreeWAV};
    Converter converter_{nullptr, SDL_FreeAudioStream};
    /// In bytes.
    Uint32 length_ = 0;
    Uint32 portion_ = 0;
    Uint32 position_ = 0;
};

/// SDL2_mixer streams only one piece at a time, and a cross-fade needs two.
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
        converter_ = converter_from(AUDIO_S16SYS, format.channels, format.rate, path);
    }

    void read(SoundBlock& block) {
        constexpr int size = sizeof block;
        while (!broken_ && SDL_AudioStreamAvailable(converter_.get()) < size) {
            broken_ = !decode_more() && (ov_raw_seek(&file_, 0) != 0 || !decode_more());
        }
        block = {};
        SDL_AudioStreamGet(converter_.get(), block.data(), size);
    }

private:
    /// False at the end, or where a second stream is chained on, whose format may differ.
    bool decode_more() {
        std::array<char, 4096> decoded{};
        int stream = 0;
        long size = OV_HOLE;
        while (size == OV_HOLE) {
            size = ov_read(&file_, decoded.data(), static_cast<int>(decoded.size()),
                           SDL_BYTEORDER == SDL_BIG_ENDIAN ? 1 : 0, sizeof(Sint16), 1, &stream);
        }
        return size > 0 && stream == 0 &&
               SDL_AudioStreamPut(converter_.get(), decoded.data(), static_cast<int>(size)) == 0;
    }

    std::string bytes_;
    Reader reader_;
    OggVorbis_File file_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> closer_{nullptr, ov_clear};
    Converter converter_{nullptr, SDL_FreeAudioStream};
    bool broken_ = false;
};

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
    const std::string bytes = file.read();
    // Ours to close, since SDL2_mixer forgets to when a file is too short.
    const Reader reader = reader_of(bytes);
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV_RW(reader.get(), 0),
                                                                     Mix_FreeChunk);
    if (!chunk) {
        throw Error(fmt::format("{}: not a readable sound: {}", file.name(), Mix_GetError()));
    }
    constexpr float full_scale = 32768;
    std::array<Sint16, 2> pair{};
    auto clip = std::make_shared<std::vector<Stereo>>(chunk->alen / sizeof pair);
    for (std::size_t frame = 0; frame < clip->size(); ++frame) {
        std::memcpy(pair.data(), chunk->abuf + frame * sizeof pair, sizeof pair);
        (*clip)[frame] = {pair[0] / full_scale, pair[1] / full_scale};
    }
    return clip;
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
