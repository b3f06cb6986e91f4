#include "content/sheets/aseprite.hpp"
#include "content/sheets/fields.hpp"
#include "content/sheets/formats.hpp"
#include "core/base64.hpp"
#include "core/decimal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace fourcade {
namespace {

double read_scale(const Field& field) {
    constexpr double least = 1 / max_sheet_scale;
    if (!field.is_text()) {
        return field.number(least, max_sheet_scale);
    }
    const double scale = parse_decimal(trimmed(field.text())).value_or(0);
    if (const bool in_range = scale >= least && scale <= max_sheet_scale; !in_range) {
        field.fail(fmt::format("expected a number from {} to {}", least, max_sheet_scale));
    }
    return scale;
}

std::string read_data_uri(const Field& field, std::string_view uri) {
    constexpr std::string_view mark = ";base64,";
    const std::size_t start = uri.find(mark);
    auto bytes =
        start == std::string_view::npos ? std::nullopt : decode_base64(uri.substr(start + mark.size()));
    if (!bytes || bytes->empty()) {
        field.fail("the embedded image is not valid base64");
    }
    return std::move(*bytes);
}

/// From `meta`, or from one of Phaser's `textures`.
void describe_page(const Field& field, SheetPage& page) {
    if (const auto image = field.find("image")) {
        page.image = image->text();
        if (page.image.starts_with("data:")) {
            page.embedded = read_data_uri(*image, std::exchange(page.image, {}));
        }
    }
    if (const auto size = field.find("size")) {
        page.size = read_size(*size);
    }
    if (const auto scale = field.find("scale")) {
        page.scale = read_scale(*scale);
    }
    for (const std::string_view key : {"premultiplyAlpha", "premultipliedAlpha"}) {
        if (const auto premultiplied = field.find(key)) {
            page.premultiplied = premultiplied->boolean();
        }
    }
}

void read_frames(const Field& frames, SheetDraft& draft) {
    if (frames.is_array()) {
        for (const Field& frame : frames.items(0, max_sheet_frames)) {
            const auto name = frame.find("filename");
            require(frame, draft.add_frame(read_json_frame(name ? name->text() : "", frame)));
        }
        return;
    }
    for (auto& [name, frame] : frames.members()) {
        // First, since the name is part of every message about the frame.
        require(frames, sprite_name_fault(name));
        require(frame, draft.add_frame(read_json_frame(std::move(name), frame)));
    }
}

bool writes_default_pivots(const Field& meta) {
    const auto app = meta.find("app");
    const std::string name = app && app->is_text() ? ascii_lower(app->text()) : "";
    return name.find("texturepacker") != std::string::npos ||
           name.find("free-tex-packer") != std::string::npos;
}

[[noreturn]] void refuse_other_json(const Field& root) {
    if (root.is_object() && (root.find("layers") || root.find("tilewidth"))) {
        root.fail("not a sprite sheet: it is a Tiled map or tileset");
    }
    if (root.is_object() && root.find("ATLAS")) {
        root.fail(
            "Adobe Animate's texture atlas cannot be read; use Generate Sprite Sheet, as Starling or JSON");
    }
    root.fail(
        R"(not a sprite sheet: it has no "frames" or "textures"; export it as JSON (Hash) or JSON (Array))");
}

/// One file, or all those of a multipack.
class AtlasReader {
public:
    Sheet read(const AssetFile& file, std::string_view bytes) {
        files_ = {file};
        read_file(file, bytes);
        for (std::size_t next = 1; next < files_.size(); ++next) {
            read_sibling(AssetFile(files_[next]));
        }
        read_animations();
        return std::move(draft_.sheet);
    }

private:
    void read_file(const AssetFile& file, std::string_view bytes) {
        bulk_.add(file, bytes, ',');
        const Field root = Field::parse_keeping_repeats(bytes, file.name());
        if (!root.is_object() || !(root.find("frames") || root.find("textures"))) {
            refuse_other_json(root);
        }
        const std::size_t first_frame = draft_.sheet.frames.size();
        const auto meta = root.find("meta");
        read_pages(root, meta, file);
        if (const auto animations = root.find("animations")) {
            animation_tables_.push_back(*animations);
        }
        if (meta) {
            if (writes_default_pivots(*meta)) {
                draft_.drop_default_pivots(first_frame);
            }
            read_aseprite_meta(*meta, first_frame, draft_);
            note_siblings(*meta, file);
        }
    }

    void read_pages(const Field& root, const std::optional<Field>& meta, const AssetFile& file) {
        SheetPage common{.file = file};
        if (meta) {
            describe_page(*meta, common);
        }
        if (const auto frames = root.find("frames")) {
            require(root, draft_.add_page(std::move(common)));
            read_frames(*frames, draft_);
            return;
        }
        for (const Field& texture : root["textures"].items(1, max_sheet_pages)) {
            SheetPage page{.file = file, .scale = common.scale, .premultiplied = common.premultiplied};
            describe_page(texture, page);
            require(texture, draft_.add_page(std::move(page)));
            read_frames(texture["frames"], draft_);
        }
    }

    void note_siblings(const Field& meta, const AssetFile& file) {
        const auto names = meta.find("related_multi_packs");
        for (const Field& name : names ? names->items(0, max_sheet_pages) : std::vector<Field>()) {
            // Siblings are always written side by side, whatever folder a name has.
            const std::string written = name.text();
            const AssetFile sibling = file.beside(written.substr(written.find_last_of("/\\") + 1));
            const auto is_same = [&sibling](const AssetFile& known) {
                return file_name_of(known) == file_name_of(sibling);
            };
            if (std::none_of(files_.begin(), files_.end(), is_same)) {
                if (files_.size() == max_sheet_pages) {
                    name.fail(fmt::format("a multipack may have at most {} files", max_sheet_pages));
                }
                files_.push_back(sibling);
            }
        }
    }

    static std::string file_name_of(const AssetFile& file) {
        return ascii_lower(file.path().substr(file.path().find_last_of("/\\") + 1));
    }

    void read_sibling(const AssetFile& file) {
        if (file.exists()) {
            read_file(file, file.read());
            return;
        }
        lacks_sibling_ = true;
        draft_.sheet.warnings.push_back(fmt::format("{}: its multipack also names {}, which is missing",
                                                    files_.front().name(), shortened(file.name(), 200)));
    }

    void read_animations() {
        if (animation_tables_.empty()) {
            return;
        }
        for (std::size_t index = 0; index < draft_.sheet.frames.size(); ++index) {
            frame_numbers_[draft_.sheet.frames[index].name] = index;
        }
        // Every file of a multipack may repeat the table.
        std::set<std::string> seen;
        for (const Field& table : animation_tables_) {
            for (const auto& [name, frames] : table.members()) {
                require(table, sprite_name_fault(name));
                if (seen.insert(name).second) {
                    read_animation(name, frames);
                }
            }
        }
    }

    void read_animation(const std::string& name, const Field& frames) {
        SheetAnimation animation{name};
        for (const Field& frame : frames.items(1, max_animation_frames)) {
            const auto found = frame_numbers_.find(frame.text());
            if (found == frame_numbers_.end() && lacks_sibling_) {
                return;
            }
            if (found == frame_numbers_.end()) {
                frame.fail("the frame " + unknown_name(frame.text(), frame_names()));
            }
            animation.frames.push_back(found->second);
        }
        require(frames, draft_.add_animation(std::move(animation)));
    }

    std::vector<std::string_view> frame_names() const {
        std::vector<std::string_view> names;
        names.reserve(frame_numbers_.size());
        for (const auto& [name, number] : frame_numbers_) {
            names.push_back(name);
        }
        return names;
    }

    SheetDraft draft_;
    std::vector<AssetFile> files_;
    SheetBulk bulk_;
    bool lacks_sibling_ = false;
    /// Read last, since they may name frames of any file.
    std::vector<Field> animation_tables_;
    std::map<std::string_view, std::size_t> frame_numbers_;
};

} // namespace

Sheet read_json_atlas(const AssetFile& file, std::string_view bytes) {
    return AtlasReader().read(file, bytes);
}

} // namespace fourcade
