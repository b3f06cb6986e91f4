#include "platform/audio_files.hpp"

#include "core/error.hpp"
#include "core/files.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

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

/// SDL2_mixer streams only one piece at a time, and a cross-fade needs two.
class VorbisLoop {
public:
    explicit VorbisLoop(const std::string& path) : bytes_(read_file(path)), reader_(reader_of(bytes_)) {
        if (!reader_ || ov_open_callbacks(reader_.get(), &file_, nullptr, 0, reader_callbacks) != 0) {
            throw Error(fmt::format("{}: not an Ogg Vorbis file", path));
        }
        closer_.reset(&file_);
        const vorbis_info& format = *ov_info(&file_, 0);
        if (ov_pcm_total(&file_, 0) <= 0) {
            throw Error(fmt::format("{}: holds no sound", path));
        }
        if (format.rate >= lowest_rate && format.rate <= highest_rate) {
            converter_.reset(SDL_NewAudioStream(AUDIO_S16SYS, static_cast<Uint8>(format.channels),
                                                static_cast<int>(format.rate), AUDIO_F32SYS, 2, sample_rate));
        }
        if (!converter_) {
            throw Error(
                fmt::format("{}: cannot play {} channels at {} Hz", path, format.channels, format.rate));
        }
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
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converter_{nullptr, SDL_FreeAudioStream};
    bool broken_ = false;
};

} // namespace

SoundClip load_effect(const std::string& path) {
    const std::string bytes = read_file(path);
    // Ours to close, since SDL2_mixer forgets to when a file is too short.
    const Reader reader = reader_of(bytes);
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV_RW(reader.get(), 0),
                                                                     Mix_FreeChunk);
    if (!chunk) {
        throw Error(fmt::format("{}: not a readable sound: {}", path, Mix_GetError()));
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

MusicStream open_music(const std::string& path) {
    return [loop = std::make_shared<VorbisLoop>(path)](SoundBlock& block) { loop->read(block); };
}

} // namespace fourcade
