#include "content/sprite_book.hpp"

#include "content/art/mod_art.hpp"
#include "content/lights.hpp"
#include "content/problems.hpp"
#include "content/sprite_image.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <utility>

namespace fourcade {
namespace {

struct LooseImage {
    AssetFile file;
    Size size;
    std::optional<Color> transparent;

    /// All but the file.
    std::array<int, 3> form() const {
        return {size.w, size.h,
                transparent ? (transparent->r << 16) + (transparent->g << 8) + transparent->b : -1};
    }
    bool operator<(const LooseImage& other) const {
        return file == other.file ? form() < other.form() : file < other.file;
    }
};

SharedImage fetch_loose(const LooseImage& wanted, const AssetStack& assets, ArtCache& cache,
                        Problems& problems) {
    const AssetFile& file = wanted.file;
    const auto [width, height, color] = wanted.form();
    const bool in_stack = !file.origin().empty() && assets.has(file.path());
    const std::vector<AssetFile> files = in_stack ? assets.versions(file.path()) : std::vector{file};
    const std::string key = fmt::format("image {}x{} {} {}", width, height, color, file.path());
    const std::uint64_t salt = files.front().stamp() ^ std::hash<std::string>{}(files.front().origin());
    return cache.fetch<SpriteImage>({key, assets, salt}, problems, [&](ArtCache::Notes& /*notes*/) {
        SpriteImage image{.files = files, .size = wanted.size, .transparent = wanted.transparent};
        if (cache.holds(key)) {
            image.pixels = std::make_shared<const Image>(
                decode_sized(files.front(), wanted.size, cache.codec(), wanted.transparent));
        }
        return image;
    });
}

} // namespace

struct SpriteBook::Reprinter::Memory {
    explicit Memory(ImageCodec codec) : cache(std::move(codec)) {}

    ArtCache cache;
    /// Guards `loose`: the images that earlier books were asked for, which the next has ready.
    std::mutex mutex;
    std::set<LooseImage> loose;
};

struct SpriteBook::Pages {
    AssetStack assets;
    Reprinter reprinter;
    SpriteTable::Sprites sprites;
    /// Those of `sprites` that have been looked up, as a thousand may be in a frame.
    std::unordered_map<std::string_view, const Sprite*> asked_for;
    std::vector<BuiltInSheet> waiting;
    /// Spares another search of the waiting sheets.
    std::set<std::string, std::less<>> absent;
    std::map<LooseImage, SharedImage> loose;
    int density = 1;
    /// Read when first wanted, which is only with flashes off.
    std::optional<Lights> lights;

    ArtCache& cache() const { return reprinter.memory_->cache; }

    SpriteTable parse(const BuiltInSheet& sheet, Problems& problems) const {
        const auto table = parse_built_in(sheet, assets.layers().front(), cache(), problems);
        return table ? *table : SpriteTable();
    }

    void load(Problems& problems) {
        const AssetStack bottom = assets.layers().front();
        waiting = built_in_sheets(bottom, cache(), problems);
        if (!cache().codec().decode) {
            return;
        }
        const std::vector<std::vector<AssetFile>> files = mod_art_files(assets, waiting);
        if (!cache().is_reloading() &&
            std::all_of(files.begin(), files.end(), [](const auto& layer) { return layer.empty(); })) {
            return;
        }
        SpriteTable table;
        for (const BuiltInSheet& sheet : waiting) {
            table.underlay(parse(sheet, problems));
        }
        if (!files.front().empty()) {
            table.underlay(read_boxes(bottom, problems));
        }
        density = apply_mod_art(table, assets, std::exchange(waiting, {}), files, cache(), problems);
        sprites = table.sprites();
    }

    /// Sheets that are named after the sprite's first folder are searched first.
    std::vector<BuiltInSheet>::iterator waiting_sheet_with(std::string_view name) {
        const std::string likely = fmt::format("sprites/{}", name.substr(0, name.find('/')));
        std::stable_partition(waiting.begin(), waiting.end(), [&likely](const BuiltInSheet& sheet) {
            return sheet.file.path().starts_with(likely);
        });
        return std::ranges::find_if(waiting, [name](BuiltInSheet& sheet) { return sheet.mentions(name); });
    }

    const Sprite* look_up(std::string_view name, Problems& problems) {
        if (const auto known = asked_for.find(name); known != asked_for.end()) {
            return known->second;
        }
        auto found = sprites.find(name);
        while (found == sprites.end()) {
            if (waiting.empty() || absent.contains(name)) {
                return nullptr;
            }
            const auto holder = waiting_sheet_with(name);
            if (holder == waiting.end()) {
                absent.emplace(name);
                return nullptr;
            }
            // Merging leaves the sprites that are there already, and so every pointer that was handed out.
            sprites.merge(parse(*holder, problems).sprites());
            waiting.erase(holder);
            found = sprites.find(name);
        }
        return asked_for[found->first] = &found->second;
    }
};

SpriteBook::SpriteBook(const AssetStack& assets, Problems& problems, const Reprinter& reprinter)
    : pages_(std::make_unique<Pages>(Pages{.assets = assets, .reprinter = reprinter})), problems_(problems) {
    Reprinter::Memory& memory = *reprinter.memory_;
    memory.cache.begin_book();
    pages_->load(problems);
    std::unique_lock lock(memory.mutex);
    const std::set<LooseImage> wanted = memory.loose;
    lock.unlock();
    for (const LooseImage& image : wanted) {
        if (image.file.origin().empty() || assets.has(image.file.path())) {
            loose_image(image.file, image.size, image.transparent);
        }
    }
    memory.cache.end_book();
}

SpriteBook::SpriteBook(const AssetStack& assets, Problems& problems, const ImageCodec& codec)
    : SpriteBook(assets, problems, [&codec] {
          Reprinter first;
          first.memory_ = std::make_shared<Reprinter::Memory>(codec);
          return first;
      }()) {}

SpriteBook::SpriteBook(const AssetStack& assets, Problems& problems)
    : SpriteBook(assets, problems, ImageCodec{}) {}

SpriteBook::SpriteBook(SpriteBook&& other) noexcept = default;
SpriteBook::~SpriteBook() = default;

SpriteBook SpriteBook::Reprinter::operator()(const AssetStack& assets, Problems& problems) const {
    return {assets, problems, *this};
}

SpriteBook::Reprinter SpriteBook::reprinter() const {
    return pages_->reprinter;
}

void SpriteBook::swap_art(SpriteBook& other) {
    pages_.swap(other.pages_);
    ++edition_;
}

bool SpriteBook::has(std::string_view name) const {
    return pages_->look_up(name, problems_) != nullptr;
}

const Sprite* SpriteBook::find(std::string_view name) const {
    const Sprite* const sprite = pages_->look_up(name, problems_);
    if (sprite == nullptr || !sprite->frames.front().image) {
        problems_.report(fmt::format("the sprite \"{0}\" is not in sprites/{1}.json or any other sheet; a "
                                     "mod can add it as sprites/{0}.png",
                                     name, name.substr(0, name.find('/'))));
    }
    return sprite;
}

Size SpriteBook::size(std::string_view name) const {
    const Sprite* const sprite = find(name);
    return sprite != nullptr ? sprite->frames.front().box : placeholder_size;
}

int SpriteBook::duration(std::string_view name) const {
    constexpr int placeholder_ms = 100;
    const Sprite* const sprite = find(name);
    return sprite != nullptr ? sprite->duration() : placeholder_ms;
}

const Lights& SpriteBook::lights() const {
    if (!pages_->lights) {
        pages_->lights.emplace();
        problems_.attempt(
            [&] { pages_->lights = Lights(pages_->assets.layers().front().file("sprites/lights.txt")); });
    }
    return *pages_->lights;
}

std::vector<std::string> SpriteBook::names() const {
    for (const BuiltInSheet& sheet : std::exchange(pages_->waiting, {})) {
        pages_->sprites.merge(pages_->parse(sheet, problems_).sprites());
    }
    std::vector<std::string> listed;
    for (const auto& [name, sprite] : pages_->sprites) {
        if (!sprite.is_part) {
            listed.push_back(name);
        }
    }
    return listed;
}

SharedImage SpriteBook::loose_image(const AssetFile& file, Size size,
                                    std::optional<Color> transparent) const {
    const auto [place, is_new] = pages_->loose.try_emplace({file, size, transparent});
    if (is_new) {
        place->second = fetch_loose(place->first, pages_->assets, pages_->cache(), problems_);
        Reprinter::Memory& memory = *pages_->reprinter.memory_;
        const std::scoped_lock lock(memory.mutex);
        memory.loose.insert(place->first);
    }
    return place->second;
}

int SpriteBook::density() const {
    return pages_->density;
}

} // namespace fourcade
