#include "content/sheets/aseprite.hpp"

#include "content/sheets/fields.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <numeric>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// `owner` is for the message: `the tag "walk"`.
std::size_t frame_number(const Field& field, std::size_t frames, std::string_view owner) {
    const auto number = static_cast<std::size_t>(field.integer(0, INT_MAX));
    if (frames == 0) {
        field.fail(fmt::format("{} points at frame {}, but the sheet has no frames", owner, number));
    }
    if (number >= frames) {
        field.fail(fmt::format("{} points at frame {}, past the last frame ({}, counting from 0); export all "
                               "frames, with Ignore Empty off",
                               owner, number, frames - 1));
    }
    return number;
}

SheetAnimation read_tag(const Field& tag, std::size_t first_frame, std::size_t frames) {
    SheetAnimation animation{tag["name"].text()};
    const std::string owner = fmt::format("the tag \"{}\"", shortened(animation.name, 60));
    const std::size_t from = frame_number(tag["from"], frames, owner);
    const std::size_t to = frame_number(tag["to"], frames, owner);
    if (to < from) {
        tag.fail(fmt::format("{} ends at frame {}, before it starts at {}", owner, to, from));
    }
    std::vector<std::size_t>& order = animation.frames;
    order.resize(to - from + 1);
    std::iota(order.begin(), order.end(), first_frame + from);
    const auto written = tag.find("direction");
    const std::string_view direction = directions[written ? written->choice(directions) : 0];
    if (direction.ends_with("reverse")) {
        std::reverse(order.begin(), order.end());
    }
    if (direction.starts_with("pingpong")) {
        for (std::size_t back = order.size() - 1; back > 1; --back) {
            order.push_back(order[back - 1]);
        }
    }
    return animation;
}

struct SliceKey {
    std::size_t frame = 0;
    /// On the canvas; the other two are within it.
    Rect bounds;
    std::optional<Point> pivot;
    std::optional<Rect> stretch;
};

std::vector<SliceKey> read_keys(const Field& slice, std::size_t frames) {
    const std::string owner = fmt::format("the slice \"{}\"", shortened(slice["name"].text(), 60));
    std::vector<SliceKey> keys;
    for (const Field& field : slice["keys"].items(0, max_sheet_frames)) {
        SliceKey key{frame_number(field["frame"], frames, owner), read_rect(field["bounds"])};
        if (const auto pivot = field.find("pivot")) {
            key.pivot = read_point(*pivot);
        }
        if (const auto centre = field.find("center")) {
            key.stretch = read_stretch(*centre, key.bounds.size());
        }
        keys.push_back(key);
    }
    return keys;
}

/// Aseprite never turns a frame, so the page and the canvas differ only by a shift.
SheetFrame part_of(const SheetFrame& frame, std::string name, const SliceKey& key) {
    const Point to_page = frame.area.origin() - frame.trim;
    const Rect wanted = key.bounds.moved(to_page);
    const Rect area = wanted.intersection(frame.area);
    return {.name = std::move(name),
            .page = frame.page,
            .area = area,
            .box = wanted.size(),
            .trim = area.empty() ? Point{} : area.origin() - wanted.origin(),
            .pivot = key.pivot,
            .stretch = key.stretch};
}

/// A key holds from its frame until the next key's.
void lend_to_frames(const std::vector<SliceKey>& keys, std::span<SheetFrame> frames) {
    std::size_t begun = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        while (begun < keys.size() && keys[begun].frame <= index) {
            ++begun;
        }
        if (begun == 0) {
            continue;
        }
        const SliceKey& key = keys[begun - 1];
        SheetFrame& frame = frames[index];
        if (key.pivot) {
            frame.pivot = key.bounds.origin() + *key.pivot;
        }
        if (key.stretch && key.bounds == Rect{0, 0, frame.box.w, frame.box.h}) {
            frame.stretch = key.stretch;
        }
    }
}

void read_slices(const Field& list, std::size_t first_frame, SheetDraft& draft) {
    const std::span<SheetFrame> frames = std::span(draft.sheet.frames).subspan(first_frame);
    const std::vector<Field> slices = list.items(0, max_sheet_frames);
    for (const Field& slice : slices) {
        const std::vector<SliceKey> keys = read_keys(slice, frames.size());
        const auto shown =
            std::find_if(keys.begin(), keys.end(), [](const SliceKey& key) { return !key.bounds.empty(); });
        if (shown != keys.end()) {
            require(slice, draft.add_slice(part_of(frames[shown->frame], slice["name"].text(), *shown)));
        }
        // A slice is Aseprite's only way to give a sprite a pivot.
        if (slices.size() == 1) {
            lend_to_frames(keys, frames);
        }
    }
}

} // namespace

void read_aseprite_meta(const Field& meta, std::size_t first_frame, SheetDraft& draft) {
    const std::size_t frames = draft.sheet.frames.size() - first_frame;
    if (const auto tags = meta.find("frameTags")) {
        for (const Field& tag : tags->items(0, max_sheet_frames)) {
            require(tag, draft.add_animation(read_tag(tag, first_frame, frames)));
        }
    }
    if (const auto slices = meta.find("slices")) {
        read_slices(*slices, first_frame, draft);
    }
}

} // namespace fourcade
