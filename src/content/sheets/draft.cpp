#include "content/sheets/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

using Fault = SheetDraft::Fault;

std::string too_many(std::size_t limit, std::string_view things) {
    return fmt::format("a sheet may have at most {} {}", limit, things);
}

template <class Item>
Fault add_named(std::vector<Item>& items, Item item, std::string_view things) {
    if (items.size() == max_sheet_frames) {
        return too_many(max_sheet_frames, things);
    }
    if (Fault fault = sprite_name_fault(item.name)) {
        return fault;
    }
    items.push_back(std::move(item));
    return std::nullopt;
}

Fault settle_box(SheetFrame& frame) {
    const Rect area = frame.area;
    if (area.x < 0 || area.y < 0 || area.w < 0 || area.h < 0) {
        return fmt::format("its place {},{} and size {}x{} cannot be negative", area.x, area.y, area.w,
                           area.h);
    }
    if (frame.box.w <= 0 || frame.box.h <= 0) {
        const Size upright = frame.upright_size();
        frame.box = {std::max(upright.w, 1), std::max(upright.h, 1)};
    }
    if (std::int64_t{frame.box.w} * frame.box.h > max_image_pixels) {
        return fmt::format("it is {}x{}, larger than the limit of {} pixels in all", frame.box.w, frame.box.h,
                           max_image_pixels);
    }
    return std::nullopt;
}

} // namespace

Fault SheetDraft::add_page(SheetPage page) {
    if (sheet.pages.size() == max_sheet_pages) {
        return too_many(max_sheet_pages, "pages");
    }
    if (page.size.w <= 0 || page.size.h <= 0) {
        page.size = {};
    }
    sheet.pages.push_back(std::move(page));
    return std::nullopt;
}

Fault SheetDraft::add_frame(SheetFrame frame) {
    frame.page = sheet.pages.size() - 1;
    const Fault fault = settle_box(frame);
    return fault ? fault : add_named(sheet.frames, std::move(frame), "frames");
}

Fault SheetDraft::add_alias(std::string name) {
    return add_named(sheet.aliases, {std::move(name), sheet.frames.size() - 1}, "aliases");
}

Fault SheetDraft::add_slice(SheetFrame slice) {
    const Fault fault = settle_box(slice);
    return fault ? fault : add_named(sheet.slices, std::move(slice), "slices");
}

Fault SheetDraft::add_animation(SheetAnimation animation) {
    if (animation.frames.size() > max_animation_frames) {
        return fmt::format("an animation may have at most {} frames", max_animation_frames);
    }
    animated_frames_ += animation.frames.size();
    if (animated_frames_ > max_animated_frames) {
        return too_many(max_animated_frames, "frames in all its animations");
    }
    return add_named(sheet.animations, std::move(animation), "animations");
}

void SheetDraft::drop_default_pivots(std::size_t first_frame) {
    const std::span<SheetFrame> frames = std::span(sheet.frames).subspan(first_frame);
    const auto is_centred = [](const SheetFrame& frame) {
        return frame.pivot == pivot_in(frame.box, 0.5, 0.5);
    };
    if (std::all_of(frames.begin(), frames.end(), is_centred)) {
        for (SheetFrame& frame : frames) {
            frame.pivot.reset();
        }
    }
}

Fault sprite_name_fault(std::string_view name) {
    if (name.size() > max_frame_name_bytes) {
        return fmt::format("a name may be at most {} bytes long", max_frame_name_bytes);
    }
    return std::nullopt;
}

int whole_pixels(double length) {
    return static_cast<int>(std::floor(length + 0.5));
}

Rect whole_rect(double x, double y, double w, double h) {
    const Point corner{whole_pixels(x), whole_pixels(y)};
    return {corner.x, corner.y, whole_pixels(x + w) - corner.x, whole_pixels(y + h) - corner.y};
}

Point pivot_in(Size box, double across, double down) {
    return {whole_pixels(across * box.w), whole_pixels(down * box.h)};
}

Fault set_mesh(SheetFrame& frame, std::span<const double> corners, std::span<const double> indices) {
    if (corners.size() % 2 != 0 || indices.size() % 3 != 0) {
        return "a mesh needs two numbers for each vertex, and three for each triangle";
    }
    if (indices.size() / 3 > max_frame_triangles) {
        return fmt::format("a mesh may have at most {} triangles", max_frame_triangles);
    }
    frame.mesh.resize(indices.size() / 3);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const int vertex = whole_pixels(indices[at]);
        if (vertex < 0 || static_cast<std::size_t>(vertex) >= corners.size() / 2) {
            return fmt::format("a triangle names vertex {}, but the mesh has {}", vertex, corners.size() / 2);
        }
        frame.mesh[at / 3][at % 3] = {whole_pixels(corners[2 * vertex]),
                                      whole_pixels(corners[2 * vertex + 1])};
    }
    return std::nullopt;
}

} // namespace fourcade
