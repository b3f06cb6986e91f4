#include "content/art/mod_art.hpp"

#include "content/art/art_files.hpp"
#include "content/image_header.hpp"
#include "content/problems.hpp"
#include "content/sheet.hpp"
#include "content/table_words.hpp"
#include "core/hash_mix.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::size_t most_strangers_named = 8;

/// Changes when anything does that art is fitted to.
std::uint64_t signature_of(const SpriteTable& table) {
    std::uint64_t signature = 0;
    for (const auto& [name, frame] : table.frames) {
        signature = mixed(signature, name);
        for (const int number : {frame.box.w, frame.box.h, frame.pivot.x, frame.pivot.y, frame.stretch.x,
                                 frame.stretch.y, frame.stretch.w, frame.stretch.h}) {
            signature = mixed(signature, static_cast<std::uint64_t>(number));
        }
    }
    return signature;
}

class LayerArt {
public:
    /// `sheets` gives, for the path of an image, the sheet that uses it. This layer's are added.
    LayerArt(AssetStack assets, const SpriteTable& shapes, std::map<std::string, AssetFile>& sheets,
             ArtCache& cache, Problems& problems)
        : assets_(std::move(assets)), names_(shapes), salt_(signature_of(shapes)), sheets_(sheets),
          cache_(cache), problems_(problems) {}

    void read(const std::vector<AssetFile>& files) {
        std::set<std::string> taken;
        std::vector<Found> own_sheets;
        for (const AssetFile& file : files) {
            if (has_sheet_extension(file.path()) && !taken.contains(file.path())) {
                const Found found =
                    fetch(file, 0, [&](const ArtReader& reader) { return reader.sheet(file); });
                // Even a broken sheet keeps its image from being taken for something else.
                taken.insert(namesake_png(file.path()));
                for (const std::string& path : found.supply->paths) {
                    taken.insert(path);
                    sheets_.insert_or_assign(path, file);
                }
                own_sheets.push_back(found);
            }
        }
        std::vector<Found> loose;
        for (const AssetFile& file : files) {
            if (!has_picture_extension(file.path()) || taken.contains(file.path())) {
                continue;
            }
            if (const auto sheet = sheets_.find(file.path()); sheet != sheets_.end()) {
                batches_.push_back({fetch(file, sheet->second.stamp(), [&](const ArtReader& reader) {
                    return reader.repainted(sheet->second, file);
                })});
            } else {
                loose.push_back(fetch(file, 0, [&](const ArtReader& reader) { return reader.loose(file); }));
            }
        }
        for (const Found& found : own_sheets) {
            batches_.push_back({found});
        }
        batches_.push_back(std::move(loose));
        report_strangers();
    }

    /// What is new goes into `added` too. Returns the greatest density.
    int apply(SpriteTable& table, SpriteTable& added) const {
        int density = 1;
        for (const std::vector<Found>& batch : batches_) {
            std::vector<const Replacement*> all;
            std::vector<const Replacement*> fresh;
            for (const Found& found : batch) {
                density = std::max(density, found.supply->density);
                for (const Replacement& replacement : found.supply->replacements) {
                    all.push_back(&replacement);
                    if (names_.known().model_for(replacement.slot) == nullptr) {
                        fresh.push_back(&replacement);
                    }
                }
            }
            table.apply(all);
            added.apply(fresh);
        }
        return density;
    }

private:
    struct Found {
        AssetFile file;
        /// Never null.
        std::shared_ptr<const ArtSupply> supply;
    };

    template <class Read>
    Found fetch(const AssetFile& file, std::uint64_t salt, Read read) {
        std::shared_ptr<const ArtSupply> supply;
        if (pixels_ > max_art_pixels) {
            problems_.report(
                fmt::format("{}: its sprites hold more than the limit of {} pixels, so the rest are left out",
                            file.origin(), max_art_pixels));
        } else {
            supply = cache_.fetch<ArtSupply>(
                {file.origin() + "/" + file.path(), assets_, mixed(salt_, salt)}, problems_,
                [&](ArtCache::Notes& notes) {
                    return read(ArtReader{assets_, names_, cache_.codec(), notes, room_});
                });
        }
        pixels_ += supply ? supply->pixels : 0;
        room_ -= supply ? supply->page_pixels : 0;
        return {file, supply ? supply : std::make_shared<const ArtSupply>()};
    }

    /// Whether a part of the name is new, and is one that the mod's own tables or maps use.
    bool is_meant(std::string_view name) {
        if (!words_) {
            words_ = words_in_tables(assets_.layers().back());
        }
        while (!name.empty()) {
            const std::string_view part = name.substr(0, name.find('/'));
            // An icon has a greyed twin.
            const std::string_view word = part.ends_with("-off") ? part.substr(0, part.size() - 4) : part;
            if (!names_.has_part(part) && (words_->contains(part) || words_->contains(word))) {
                return true;
            }
            name.remove_prefix(std::min(part.size() + 1, name.size()));
        }
        return false;
    }

    void report_strangers() {
        std::set<std::string_view> seen;
        for (const std::vector<Found>& batch : batches_) {
            for (const Found& found : batch) {
                for (const std::string& name : found.supply->strangers) {
                    if (!is_meant(name) && seen.insert(name).second && seen.size() <= most_strangers_named) {
                        problems_.report(fmt::format("{}: {}", found.file.name(), names_.complaint(name)));
                    }
                }
            }
        }
        if (seen.size() > most_strangers_named) {
            problems_.report(fmt::format("{}: {} more of its sprites' names replace nothing",
                                         assets_.origin(), seen.size() - most_strangers_named));
        }
    }

    AssetStack assets_;
    SpriteNames names_;
    std::uint64_t salt_;
    std::map<std::string, AssetFile>& sheets_;
    ArtCache& cache_;
    Problems& problems_;
    /// Each is applied as one, so that the files of a series come together.
    std::vector<std::vector<Found>> batches_;
    std::optional<TableWords> words_;
    std::int64_t pixels_ = 0;
    /// In mid-play, decoding a page when it is first drawn would cost a frame.
    std::int64_t room_ = cache_.is_reloading() ? max_art_pixels / 4 : 0;
};

} // namespace

std::vector<std::vector<AssetFile>> mod_art_files(const AssetStack& assets,
                                                  const std::vector<BuiltInSheet>& built_in) {
    std::set<std::string> ours;
    for (const BuiltInSheet& sheet : built_in) {
        ours.insert({sheet.file.path(), namesake_png(sheet.file.path())});
    }
    std::vector<std::vector<AssetFile>> files;
    for (const AssetStack& layer : assets.layers()) {
        files.emplace_back();
        for (const std::string& path : layer.list_deep("sprites")) {
            if ((has_picture_extension(path) || has_sheet_extension(path)) && !ours.contains(path)) {
                files.back().push_back(layer.file(path));
            }
        }
        ours.clear();
    }
    return files;
}

int apply_mod_art(SpriteTable& table, const AssetStack& assets, const std::vector<BuiltInSheet>& built_in,
                  const std::vector<std::vector<AssetFile>>& files, ArtCache& cache, Problems& problems) {
    std::map<std::string, AssetFile> sheets;
    for (const BuiltInSheet& sheet : built_in) {
        sheets.emplace(namesake_png(sheet.file.path()), sheet.file);
    }
    // Art is fitted to each sprite as it first was, so that one mod's does not depend on another's.
    SpriteTable shapes = table;
    AssetStack::Sources sources;
    int density = 1;
    for (const std::vector<AssetFile>& layer_files : files) {
        sources.push_back(assets.sources()[sources.size()]);
        if (layer_files.empty()) {
            continue;
        }
        LayerArt layer(AssetStack::of(sources), shapes, sheets, cache, problems);
        layer.read(layer_files);
        SpriteTable added;
        density = std::max(density, layer.apply(table, added));
        shapes.underlay(added);
    }
    return density;
}

} // namespace fourcade
