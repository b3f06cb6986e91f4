#include "content/sheet_json.hpp"

#include "core/json.hpp"

#include <fmt/core.h>

namespace fourcade {
namespace {

constexpr int usual_frame_ms = 100;
constexpr int max_frame_ms = 600'000;
constexpr std::size_t max_animation_frames = 2000;

Size read_size(const Field& field) {
    return {field["w"].integer(0, max_image_side), field["h"].integer(0, max_image_side)};
}

Rect read_rect(const Field& field) {
    const Size size = read_size(field);
    return {field["x"].integer(0, max_image_side), field["y"].integer(0, max_image_side), size.w, size.h};
}

SpriteFrame read_frame(const Field& field) {
    if (const auto rotated = field.find("rotated"); rotated && rotated->boolean()) {
        rotated->fail("rotated frames are not supported; pack the sheet without rotation");
    }
    SpriteFrame frame{.area = read_rect(field["frame"]), .duration = usual_frame_ms};
    const auto source_size = field.find("sourceSize");
    frame.box = source_size ? read_size(*source_size) : frame.area.size();
    if (const auto trim = field.find("spriteSourceSize")) {
        frame.trim = read_rect(*trim).origin();
    }
    if (const auto pivot = field.find("pivot")) {
        constexpr double reach = 1000;
        frame.pivot = Vec((*pivot)["x"].number(-reach, reach) * frame.box.w,
                          (*pivot)["y"].number(-reach, reach) * frame.box.h)
                          .rounded();
    }
    const Rect whole{0, 0, frame.box.w, frame.box.h};
    const auto centre = field.find("scale9Borders");
    frame.stretch = centre ? read_rect(*centre) : whole;
    if (centre && (frame.stretch.empty() || frame.stretch.intersection(whole) != frame.stretch)) {
        centre->fail(fmt::format("must be an area within the sprite's {}x{}", whole.w, whole.h));
    }
    if (const auto duration = field.find("duration")) {
        frame.duration = duration->integer(1, max_frame_ms);
    }
    return frame;
}

Sprite read_animation(const Field& names, const JsonSheet& sheet) {
    Sprite animation;
    for (const Field& name : names.items(1, max_animation_frames)) {
        const auto still = sheet.sprites.find(name.text());
        if (still == sheet.sprites.end()) {
            name.fail(fmt::format("the sheet has no frame called \"{}\"", name.text()));
        }
        animation.frames.push_back(still->second.frames.front());
    }
    return animation;
}

} // namespace

JsonSheet read_json_sheet(const Field& file) {
    JsonSheet sheet;
    if (const auto meta = file.find("meta")) {
        const auto image = meta->find("image");
        const auto size = meta->find("size");
        sheet.image = {image ? image->text() : "", size ? read_size(*size) : Size{}};
    }
    for (const auto& [name, frame] : file["frames"].members()) {
        sheet.sprites[name].frames = {read_frame(frame)};
    }
    if (const auto animations = file.find("animations")) {
        for (const auto& [name, frames] : animations->members()) {
            sheet.sprites.insert_or_assign(name, read_animation(frames, sheet));
        }
    }
    return sheet;
}

} // namespace fourcade
