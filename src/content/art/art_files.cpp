#include "content/art/art_files.hpp"

#include "content/sheet_images.hpp"
#include "content/sprite_image.hpp"
#include "core/error.hpp"
#include "core/resample.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

std::int64_t area_of(Size size) {
    return std::int64_t{size.w} * size.h;
}

void refuse_past_limit(std::int64_t pixels, const AssetFile& file) {
    if (pixels > max_art_pixels) {
        throw Error(fmt::format("{}: its frames cover more than the limit of {} pixels", file.name(),
                                max_art_pixels));
    }
}

/// The box, pivot and nine-slice for art in a slot. A new sprite keeps its own, over `scale`.
SpriteFrame shape_for(const Slot& slot, const SpriteNames& names, const SheetFrame& own, double scale) {
    if (const SpriteFrame* const model = names.known().model_for(slot)) {
        return {.box = model->box, .pivot = model->pivot, .stretch = model->stretch};
    }
    const auto logical = [scale](int pixels) {
        return static_cast<int>(std::lround(pixels / std::max(scale, 1.0)));
    };
    const Rect box{0, 0, std::max(logical(own.box.w), 1), std::max(logical(own.box.h), 1)};
    SpriteFrame shape{.box = box.size(), .stretch = box};
    if (own.pivot) {
        shape.pivot = {logical(own.pivot->x), logical(own.pivot->y)};
    } else if (const SpriteFrame* const kin = names.kin_of(slot.name)) {
        shape.pivot = {kin->pivot.x * box.w / kin->box.w, kin->pivot.y * box.h / kin->box.h};
    }
    if (const std::optional<Rect> part = own.stretch) {
        shape.stretch = box.intersection({logical(part->x), logical(part->y), std::max(logical(part->w), 1),
                                          std::max(logical(part->h), 1)});
    }
    return shape;
}

/// Stretches `art` over the shape's box, at a whole number of pixels to a logical one, and trims it.
SpriteFrame fitted(SpriteFrame shape, const Image& art, const AssetFile& file, ArtSupply& supply) {
    const double fineness =
        std::sqrt(static_cast<double>(area_of(art.size)) / static_cast<double>(area_of(shape.box)));
    // A few pixels too many are a slip, and no reason for a finer canvas.
    constexpr double slack = 0.15;
    const int density = std::clamp(static_cast<int>(std::ceil(fineness - slack)), 1, max_density);
    const Size fine{shape.box.w * density, shape.box.h * density};
    const Image stretched = art.size == fine ? Image() : resampled(art, {0, 0, art.size.w, art.size.h}, fine);
    const Image& whole = art.size == fine ? art : stretched;

    const Rect ink = inked_area(whole);
    shape.trim = {ink.x / density, ink.y / density};
    shape.area = {0, 0, std::max((ink.right() + density - 1) / density - shape.trim.x, 1),
                  std::max((ink.bottom() + density - 1) / density - shape.trim.y, 1)};
    const Rect kept{shape.trim.x * density, shape.trim.y * density, shape.area.w * density,
                    shape.area.h * density};
    supply.density = std::max(supply.density, density);
    supply.pixels += area_of(kept.size());
    refuse_past_limit(supply.pixels, file);
    shape.image = std::make_shared<const SpriteImage>(
        SpriteImage{.files = {file},
                    .size = shape.area.size(),
                    .pixels = std::make_shared<const Image>(resampled(whole, kept, kept.size()))});
    return shape;
}

/// For art that is as large as the shape's box. A starter mod has thousands, and few of them are ever drawn.
SpriteFrame kept_compressed(SpriteFrame shape, const Image& art, const AssetFile& file, std::string bytes) {
    const Rect ink = inked_area(art);
    shape.area = ink.empty() ? Rect{0, 0, 1, 1} : ink;
    shape.trim = shape.area.origin();
    shape.image = std::make_shared<const SpriteImage>(
        SpriteImage{.files = {file}, .size = art.size, .bytes = std::move(bytes)});
    return shape;
}

/// Gives a sheet's frames their slots, and then their pixels, one page at a time.
class SheetFitter {
public:
    SheetFitter(const ArtReader& reader, const AssetFile& file) : reader_(reader), names_(reader.names) {
        reader.notes.depend_on(file.path());
        sheet_ = read_sheet(file);
        const std::string& path = file.path();
        folder_ = path.substr(path.rfind('/') + 1);
        folder_.resize(std::min(folder_.find_first_of("-."), folder_.size()));
        for (const SheetPage& page : sheet_.pages) {
            reader.notes.depend_on(page.file.path());
            supply_.paths.insert(page.file.path());
        }
        for (const std::string& warning : sheet_.warnings) {
            reader.notes.warn(warning);
        }
        assign_slots();
    }

    const std::vector<SheetPage>& pages() const { return sheet_.pages; }

    void fit_page(std::size_t index, const AssetFile& file) {
        const SheetPage& page = sheet_.pages[index];
        supply_.paths.insert(file.path());
        std::vector<Claim*> claims;
        for (Claim& claim : claims_) {
            if (claim.frame->page == index) {
                claim.made.frame = shape_for(claim.made.slot, names_, *claim.frame, page.scale);
                claims.push_back(&claim);
            }
        }
        StoredPage stored = read_page(page, file);
        std::shared_ptr<const PageImage> pixels;
        if (supply_.page_pixels < reader_.room ||
            std::ranges::any_of(claims, [&](const Claim* claim) { return needs_reshaping(*claim, page); })) {
            pixels = std::make_shared<const PageImage>(decode_page(page, stored, reader_.codec));
        }
        const Size size = pixels ? pixels->image.size : reader_.codec.check(stored.bytes, stored.source);
        const int density = page_density(page, size, stored.source);
        SpriteImage image{
            .files = {file}, .size = {size.w / density, size.h / density}, .bytes = std::move(stored.bytes)};
        if (pixels && supply_.page_pixels + area_of(size) <= reader_.room) {
            supply_.page_pixels += area_of(size);
            image.pixels = {pixels, &pixels->image};
        }
        const SharedImage whole = std::make_shared<const SpriteImage>(std::move(image));
        for (Claim* const claim : claims) {
            const SheetFrame& frame = *claim->frame;
            SpriteFrame& made = claim->made.frame;
            check_frame_fits(page, frame, size, density);
            if (needs_reshaping(*claim, page)) {
                made = reshaped(made, frame, *pixels, file);
            } else {
                supply_.density = std::max(supply_.density, density);
                made.image = whole;
                made.area = frame.area;
                made.trim = frame.trim;
            }
            made.duration = frame.duration.value_or(0);
        }
    }

    /// A series with a frame on a page that was not fitted is left out whole.
    ArtSupply finish() {
        std::set<std::string> partial;
        for (const Claim& claim : claims_) {
            if (!claim.made.frame.image && claim.made.slot.kind == Slot::Kind::series) {
                partial.insert(claim.made.slot.name);
            }
        }
        for (Claim& claim : claims_) {
            if (claim.made.frame.image && !partial.contains(claim.made.slot.name)) {
                supply_.replacements.push_back(std::move(claim.made));
            }
        }
        return std::move(supply_);
    }

private:
    struct Claim {
        const SheetFrame* frame = nullptr;
        Replacement made;
    };

    void assign_slots() {
        real_names_.reserve(sheet_.frames.size());
        for (const SheetFrame& frame : sheet_.frames) {
            const std::string real = names_.resolve(tidy_sprite_name(frame.name), folder_).value_or("");
            real_names_.push_back(names_.known().animations.contains(real) ? "" : real);
        }
        std::vector<bool> tagged(sheet_.frames.size());
        for (const SheetAnimation& animation : sheet_.animations) {
            const bool claimed = claim_animation(animation);
            for (const std::size_t index : animation.frames) {
                tagged[index] = tagged[index] || claimed;
            }
        }
        for (std::size_t index = 0; index < sheet_.frames.size(); ++index) {
            const SheetFrame& frame = sheet_.frames[index];
            if (!real_names_[index].empty()) {
                claims_.push_back({&frame, {.slot = names_.slot_of_known(real_names_[index])}});
            } else if (!tagged[index]) {
                claim_frame(frame.name, frame);
            }
        }
        for (const SheetAlias& alias : sheet_.aliases) {
            claim_frame(alias.name, sheet_.frames[alias.frame]);
        }
        for (const SheetFrame& slice : sheet_.slices) {
            if (names_.resolve(tidy_sprite_name(slice.name), folder_)) {
                claim_frame(slice.name, slice);
            }
        }
    }

    /// False if the tag means nothing to us while its frames' own names do.
    bool claim_animation(const SheetAnimation& animation) {
        const std::string tag = tidy_sprite_name(animation.name);
        const std::string first = tidy_sprite_name(sheet_.frames[animation.frames.front()].name);
        // The tag "walk" over the frames "goblin 0" and on is the goblin's walk.
        const std::string title = first.substr(0, first.find_last_not_of("0123456789 _") + 1);
        std::optional<std::string> real = names_.resolve(title + "/" + tag, folder_);
        real = real ? real : names_.resolve(tag, folder_);
        if (!real) {
            const std::optional<Slot> own = names_.slot_for(first, folder_);
            if (own && names_.known().model_for(*own) != nullptr) {
                return false;
            }
            supply_.strangers.insert(tag);
            if (!names_.slot_for(tag)) {
                return true;
            }
        }
        const bool all_named = std::none_of(animation.frames.begin(), animation.frames.end(),
                                            [&](std::size_t at) { return real_names_[at].empty(); });
        int number = 0;
        for (const std::size_t index : animation.frames) {
            const SheetFrame& frame = sheet_.frames[index];
            Replacement& made = claims_.emplace_back(Claim{&frame}).made;
            made.slot = {Slot::Kind::series, real.value_or(tag), number++};
            if (all_named) {
                made.borrowed = real_names_[index];
            }
        }
        return true;
    }

    void claim_frame(const std::string& written, const SheetFrame& frame) {
        const std::string name = tidy_sprite_name(written);
        const std::optional<Slot> slot = names_.slot_for(name, folder_);
        if (!slot || names_.known().model_for(*slot) == nullptr) {
            supply_.strangers.insert(slot ? slot->name : name);
        }
        if (slot) {
            claims_.push_back({&frame, {.slot = *slot}});
        }
    }

    /// Once the claim has its shape. A borrowed frame is fitted under its own name.
    static bool needs_reshaping(const Claim& claim, const SheetPage& page) {
        const SheetFrame& frame = *claim.frame;
        const Rect placed{frame.trim.x, frame.trim.y, frame.area.w, frame.area.h};
        return claim.made.borrowed.empty() &&
               (frame.box != claim.made.frame.box || frame.rotated || !frame.mesh.empty() ||
                page.premultiplied || placed.intersection({0, 0, frame.box.w, frame.box.h}) != placed);
    }

    SpriteFrame reshaped(const SpriteFrame& shape, const SheetFrame& frame, const PageImage& pixels,
                         const AssetFile& image) {
        const SheetPage& page = sheet_.pages[frame.page];
        cut_pixels_ += std::max(area_of(frame.box) * pixels.density * pixels.density, area_of(shape.box));
        refuse_past_limit(cut_pixels_, page.file);
        return fitted(shape, cut_frame(page, frame, pixels), image, supply_);
    }

    const ArtReader& reader_;
    const SpriteNames& names_;
    Sheet sheet_;
    /// In fruit.json and fruit-hd.json, "pear" is "fruit/pear".
    std::string folder_;
    /// For each frame, the real frame that its name means, or nothing.
    std::vector<std::string> real_names_;
    std::vector<Claim> claims_;
    ArtSupply supply_;
    std::int64_t cut_pixels_ = 0;
};

} // namespace

ArtSupply ArtReader::loose(const AssetFile& picture) const {
    notes.depend_on(picture.path());
    std::string bytes = picture.read();
    const Image art = codec.decode(bytes, picture.name());
    const std::string name = tidy_sprite_name(picture.path().substr(picture.path().find('/') + 1));
    const std::optional<Slot> slot = names.slot_for(name);
    ArtSupply supply;
    if (!slot || names.known().model_for(*slot) == nullptr) {
        supply.strangers.insert(slot ? slot->name : name);
    }
    if (slot) {
        const SpriteFrame shape = shape_for(*slot, names, {.box = art.size}, 1);
        const bool fits = art.size == shape.box && bytes.size() < sizeof(Pixel) * art.pixels.size();
        supply.replacements.push_back({.slot = *slot,
                                       .frame = fits ? kept_compressed(shape, art, picture, std::move(bytes))
                                                     : fitted(shape, art, picture, supply)});
    }
    return supply;
}

ArtSupply ArtReader::sheet(const AssetFile& file) const {
    SheetFitter fitter(*this, file);
    for (std::size_t index = 0; index < fitter.pages().size(); ++index) {
        const SheetPage& page = fitter.pages()[index];
        std::optional<AssetFile> beneath;
        bool is_beside = !page.embedded.empty();
        for (const std::string& name : page_image_names(page)) {
            const AssetFile image = page.file.beside(name);
            notes.depend_on(image.path());
            is_beside = is_beside || image.exists();
            if (!beneath && assets.has(image.path())) {
                beneath = assets.file(image.path());
            }
        }
        fitter.fit_page(index, is_beside || !beneath ? find_page_image(page) : *beneath);
    }
    return fitter.finish();
}

ArtSupply ArtReader::repainted(const AssetFile& file, const AssetFile& image) const {
    notes.depend_on(image.path());
    SheetFitter fitter(*this, file);
    for (std::size_t index = 0; index < fitter.pages().size(); ++index) {
        const SheetPage& page = fitter.pages()[index];
        const std::vector<std::string> tried = page_image_names(page);
        if (std::any_of(tried.begin(), tried.end(), [&](const std::string& name) {
                return page.file.beside(name).path() == image.path();
            })) {
            fitter.fit_page(index, image);
        }
    }
    ArtSupply supply = fitter.finish();
    // They are the lower sheet's to answer for.
    supply.strangers.clear();
    return supply;
}

} // namespace fourcade
