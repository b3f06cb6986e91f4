#include "content/tiled/cells.hpp"

#include "core/base64.hpp"
#include "core/text.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

using Gids = std::vector<std::uint32_t>;

constexpr std::size_t cell_bytes = 4;

Gids from_elements(const TiledNode& block) {
    Gids gids;
    for (TiledNode tile = block.child("tile"); tile; tile = tile.next_alike()) {
        gids.push_back(tile.gid_in(tile.text("gid", "0")));
    }
    return gids;
}

Gids from_csv(const TiledNode& block) {
    Gids gids;
    std::string_view rest = trimmed(block.content());
    while (!rest.empty()) {
        const std::string_view cell = rest.substr(0, rest.find(','));
        gids.push_back(block.gid_in(cell));
        rest.remove_prefix(std::min(cell.size() + 1, rest.size()));
    }
    return gids;
}

std::string from_base64(const TiledNode& block) {
    std::optional<std::string> bytes = decode_base64(block.content());
    if (!bytes) {
        block.fail("the tiles are not valid base64");
    }
    return std::move(*bytes);
}

/// These two give the number of bytes written, or nothing if the data is damaged or needs more room.
std::optional<std::size_t> inflate_into(std::string& room, std::string_view packed) {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    const bool whole =
        inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? std::optional(room.size() - stream.avail_out) : std::nullopt;
}

std::optional<std::size_t> unzstd_into(std::string& room, std::string_view packed) {
    const std::size_t written = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    return ZSTD_isError(written) != 0 ? std::nullopt : std::optional(written);
}

/// Never more than `count` cells, whatever the data claims.
std::string unpacked(const TiledNode& block, std::string_view compression, std::size_t count) {
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        block.fail(fmt::format(R"(the compression must be zlib, gzip or zstd, not "{}")",
                               shortened(compression, 40)));
    }
    const std::string packed = from_base64(block);
    std::string bytes(count * cell_bytes, '\0');
    const std::optional<std::size_t> written =
        (compression == "zstd" ? unzstd_into : inflate_into)(bytes, packed);
    if (!written) {
        block.fail(fmt::format("the {} data is damaged, or holds more than the {} cells that belong here",
                               compression, count));
    }
    bytes.resize(*written);
    return bytes;
}

/// The lowest byte comes first.
Gids from_bytes(const TiledNode& block, std::string_view bytes) {
    if (bytes.size() % cell_bytes != 0) {
        block.fail("the tiles end in the middle of a cell");
    }
    Gids gids(bytes.size() / cell_bytes);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        gids[at / cell_bytes] |= std::uint32_t{static_cast<unsigned char>(bytes[at])}
                                 << (at % cell_bytes * 8);
    }
    return gids;
}

/// `block` is `data` itself, or a chunk of it.
Gids decode(const TiledNode& data, const TiledNode& block, std::size_t count) {
    const std::string_view encoding = data.text("encoding");
    if (encoding.empty()) {
        return from_elements(block);
    }
    if (encoding == "csv") {
        return from_csv(block);
    }
    if (encoding != "base64") {
        data.fail(fmt::format(R"(the encoding must be csv or base64, not "{}")", shortened(encoding, 40)));
    }
    const std::string_view compression = data.text("compression");
    return from_bytes(block, compression.empty() ? from_base64(block) : unpacked(block, compression, count));
}

} // namespace

std::vector<Cell> read_cells(const TiledNode& layer, Size size, Allowances& allowances) {
    const TiledNode data = layer.child("data");
    std::vector<Cell> cells;
    const auto read_block = [&](const TiledNode& block, Rect area) {
        if (area.w < 0 || area.h < 0) {
            block.fail("a width or a height cannot be negative");
        }
        const std::int64_t count = std::int64_t{area.w} * area.h;
        allowances.cells.take(count, block);
        const Gids gids = decode(data, block, static_cast<std::size_t>(count));
        if (std::ssize(gids) != count) {
            block.fail(fmt::format("there are {} cells here, but there should be {}x{}", gids.size(), area.w,
                                   area.h));
        }
        allowances.tiles.take(count - std::count(gids.begin(), gids.end(), 0U), block);
        for (int index = 0; index < count; ++index) {
            if (gids[index] != 0) {
                cells.push_back({area.origin() + Point{index % area.w, index / area.w}, gids[index]});
            }
        }
    };
    for (TiledNode chunk = data.child("chunk"); chunk; chunk = chunk.next_alike()) {
        read_block(chunk, {chunk.whole("x"), chunk.whole("y"), chunk.size().w, chunk.size().h});
    }
    // An infinite map's empty layer has data with nothing in it.
    if (data.first_child() && !data.child("chunk")) {
        read_block(data, {0, 0, layer.whole("width", size.w), layer.whole("height", size.h)});
    }
    return cells;
}

} // namespace fourcade
