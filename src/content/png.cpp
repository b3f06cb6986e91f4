#include "content/png.hpp"

#include "core/error.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <cstring>

namespace fourcade {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
/// A chunk is its data's length, its name, the data, and a checksum of those two.
constexpr std::size_t word_bytes = 4;
constexpr std::size_t chunk_frame_bytes = 3 * word_bytes;
constexpr std::size_t colour_type_at = 25;
constexpr unsigned palette_type = 3;
constexpr unsigned alpha_bit = 4;

struct Chunk {
    std::string_view body() const { return whole.substr(word_bytes, whole.size() - 2 * word_bytes); }
    std::string_view name() const { return body().substr(0, word_bytes); }
    std::string_view data() const { return body().substr(word_bytes); }

    std::string_view whole;
};

std::string word_of(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string checksum_of(std::string_view body) {
    return word_of(crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size())));
}

std::string chunk_of(std::string_view name, std::string_view data) {
    const std::string body = std::string(name).append(data);
    return word_of(data.size()) + body + checksum_of(body);
}

[[noreturn]] void refuse(std::string_view source, std::string_view cause) {
    throw Error(fmt::format("{}: not a readable image: {}", source, cause));
}

unsigned colour_type_of(std::string_view png) {
    return png.size() > colour_type_at ? static_cast<unsigned char>(png[colour_type_at]) : 0;
}

Chunk chunk_at(std::string_view png, std::size_t start, std::string_view source) {
    if (png.size() - start < chunk_frame_bytes) {
        refuse(source, "the file is cut short");
    }
    std::size_t length = 0;
    for (const char byte : png.substr(start, word_bytes)) {
        length = length << 8U | static_cast<unsigned char>(byte);
    }
    if (length > png.size() - start - chunk_frame_bytes) {
        refuse(source, "the file is cut short");
    }
    return {png.substr(start, length + chunk_frame_bytes)};
}

bool is_needed(std::string_view name, unsigned colour_type) {
    return name == "IHDR" || name == "IDAT" || name == "IEND" ||
           (name == "PLTE" && colour_type == palette_type) ||
           (name == "tRNS" && (colour_type & alpha_bit) == 0);
}

/// Calls `visit` with each chunk that the pixels need.
template <class Visit>
void walk(std::string_view png, std::string_view source, const Visit& visit) {
    if (!png.starts_with(signature)) {
        refuse(source, "its header is damaged");
    }
    for (std::size_t start = signature.size();;) {
        const Chunk chunk = chunk_at(png, start, source);
        if (is_needed(chunk.name(), colour_type_of(png))) {
            visit(chunk);
        }
        if (chunk.name() == "IEND") {
            return;
        }
        start += chunk.whole.size();
    }
}

} // namespace

std::string bare_png(std::string_view png, std::string_view source) {
    std::string bare(signature);
    bare.reserve(png.size());
    walk(png, source, [&](const Chunk& chunk) {
        if (!chunk.whole.ends_with(checksum_of(chunk.body()))) {
            refuse(source, "it is damaged");
        }
        bare.append(chunk.whole);
    });
    return bare;
}

std::optional<std::string> take_palette_alphas(std::string& image, std::string_view source) {
    if (!image.starts_with(signature) || colour_type_of(image) != palette_type) {
        return std::nullopt;
    }
    std::string alphas;
    std::string rest(signature);
    walk(bare_png(image, source), source, [&](const Chunk& chunk) {
        if (chunk.name() == "tRNS") {
            alphas = chunk.data();
        } else {
            rest.append(chunk.whole);
        }
    });
    image = std::move(rest);
    return alphas;
}

std::string png_of_pixel_art(const Image& image) {
    constexpr int quick_level = 3;
    // Each row starts with a zero, which names no filter.
    const std::size_t row_bytes = sizeof(Pixel) * image.size.w;
    std::vector<Bytef> rows((row_bytes + 1) * image.size.h);
    for (int y = 0; y < image.size.h; ++y) {
        std::memcpy(&rows[(row_bytes + 1) * y + 1], &image.at(0, y), row_bytes);
    }
    uLongf size = compressBound(static_cast<uLong>(rows.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(),
                  static_cast<uLong>(rows.size()), quick_level) != Z_OK) {
        throw Error("cannot make a PNG: there is too little memory");
    }
    packed.resize(size);
    const std::string eight_bit_rgba("\x08\x06\0\0\0"sv);
    return std::string(signature) +
           chunk_of("IHDR", word_of(image.size.w) + word_of(image.size.h) + eight_bit_rgba) +
           chunk_of("IDAT", packed) + chunk_of("IEND", "");
}

} // namespace fourcade
