#include "app/bench.hpp"
#include "app/bench_rig.hpp"
#include "content/sprite_image.hpp"
#include "core/files.hpp"
#include "platform/images.hpp"

#include <fmt/core.h>

#include <ctime>
#include <set>

namespace fourcade {
namespace {

constexpr int copies = 10;

/// The mod takes seconds, in which the clock on the wall would also count other programs' turns.
std::int64_t processor_ns() {
    return static_cast<std::int64_t>(static_cast<double>(std::clock()) * 1e9 / CLOCKS_PER_SEC);
}

void refuse_faults(Problems& problems) {
    if (const std::vector<std::string> faults = problems.take_new(); !faults.empty()) {
        throw Error(faults.front());
    }
}

/// Parses every sheet and decodes every image, which play does bit by bit.
std::int64_t load_built_in(const AssetStack& built_in) {
    Problems problems;
    const std::int64_t start = processor_ns();
    const SpriteBook book(built_in, problems, image_codec());
    std::set<SharedImage> images;
    for (const std::string& name : book.names()) {
        if (const SharedImage& image = book.find(name)->frames.front().image;
            image && images.insert(image).second) {
            pixels_of(*image, image_codec(), problems);
        }
    }
    refuse_faults(problems);
    return processor_ns() - start;
}

/// A book decodes all of a mod's art as it opens.
std::int64_t load_with_mod(const AssetStack& assets) {
    Problems problems;
    const std::int64_t start = processor_ns();
    const SpriteBook book(assets, problems, image_codec());
    refuse_faults(problems);
    return processor_ns() - start;
}

} // namespace

Figures bench_large_mod(const AssetStack& assets, const std::vector<Game>& /*games*/) {
    const AssetStack built_in = assets.layers().front();
    const TemporaryFolder mod;
    for (const std::string& path : built_in.list("sprites", "")) {
        const std::string bytes = built_in.read(path);
        for (int copy = 0; copy < copies; ++copy) {
            write_file(fmt::format("{}/sprites/{}{}", mod.path(), copy, path.substr(path.find('/'))), bytes);
        }
    }
    const AssetStack modded({built_in.origin(), mod.path()});
    std::vector<std::int64_t> alone{load_built_in(built_in), load_built_in(built_in)};
    const std::int64_t with_mod = load_with_mod(modded);
    alone.push_back(load_built_in(built_in));
    return {{.id = "large-mod",
             .measured = {fmt::format("a mod of {} times the art", copies), with_mod},
             .baseline = {"the built-in art", median(alone)},
             .limit = 12}};
}

} // namespace fourcade
