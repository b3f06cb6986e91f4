#include "content/sheets/formats.hpp"
#include "content/sheets/xml.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

using Node = pugi::xml_node;

bool is_a(Node node, std::string_view kind) {
    return node.name() == kind;
}

/// A `<dict>`, whose children are keys and values by turns. An absent one has no keys.
struct Dict {
    const SheetXml& xml;
    Node node;

    Node find(std::string_view key) const {
        for (const Node child : node.children("key")) {
            if (child.child_value() == key) {
                return child.next_sibling();
            }
        }
        return {};
    }

    bool has(std::string_view key) const { return !find(key).empty(); }

    Node at(std::string_view key) const {
        if (!has(key)) {
            xml.fail(node, fmt::format("\"{}\" is missing", key));
        }
        return find(key);
    }

    Dict dict(std::string_view key) const {
        if (has(key) && !is_a(find(key), "dict")) {
            xml.fail(find(key), fmt::format("{} must be a <dict>", key));
        }
        return {xml, find(key)};
    }

    std::string text(std::string_view key) const { return find(key).child_value(); }
    double number(std::string_view key) const { return xml.number(at(key), key, text(key)); }
    double number_or_zero(std::string_view key) const { return has(key) ? number(key) : 0; }

    /// Some tools write a flag as a string or a number.
    bool flag(std::string_view key) const {
        const std::string word = ascii_lower(trimmed(text(key)));
        return is_a(find(key), "true") || word == "true" || word == "yes" || word == "1";
    }

    /// `{x,y}` or `{{x,y},{w,h}}`.
    std::vector<double> numbers(std::string_view key, std::size_t count) const {
        std::vector<double> values = xml.numbers(at(key), key);
        if (values.size() != count) {
            xml.fail(at(key), fmt::format(R"({} must be written as {}, not "{}")", key,
                                          count == 2 ? "{x,y}" : "{{x,y},{w,h}}", shortened(text(key), 40)));
        }
        return values;
    }

    std::vector<double> pair_or_zeros(std::string_view key) const {
        return has(key) ? numbers(key, 2) : std::vector<double>(2);
    }
};

/// What every format says of a frame, under its own keys.
struct Placing {
    /// x, y, and the upright width and height.
    std::vector<double> rect;
    bool rotated = false;
    /// From the centre of the box to that of the pixels, y up.
    std::vector<double> offset;
    std::vector<double> box;
};

Placing read_placing(const Dict& frame, int format) {
    if (format == 0) {
        return {{frame.number("x"), frame.number("y"), frame.number("width"), frame.number("height")},
                false,
                {frame.number_or_zero("offsetX"), frame.number_or_zero("offsetY")},
                {std::abs(frame.number_or_zero("originalWidth")),
                 std::abs(frame.number_or_zero("originalHeight"))}};
    }
    if (format < 3) {
        return {frame.numbers("frame", 4), format == 2 && frame.flag("rotated"),
                frame.pair_or_zeros("offset"), frame.pair_or_zeros("sourceSize")};
    }
    // Zwoptex swaps the size in textureRect for a rotated frame, and TexturePacker does not.
    const std::vector<double> rect = frame.numbers("textureRect", 4);
    const std::vector<double> size = frame.numbers("spriteSize", 2);
    return {{rect[0], rect[1], size[0], size[1]},
            frame.flag("textureRotated"),
            frame.pair_or_zeros("spriteOffset"),
            frame.pair_or_zeros("spriteSourceSize")};
}

SheetFrame read_frame(std::string name, const Dict& dict, int format) {
    const auto [rect, rotated, offset, box] = read_placing(dict, format);
    SheetFrame frame{.name = std::move(name),
                     .area = whole_rect(rect[0], rect[1], rect[rotated ? 3 : 2], rect[rotated ? 2 : 3]),
                     .rotated = rotated,
                     .box = {whole_pixels(box[0]), whole_pixels(box[1])}};
    if (frame.box.w > 0 && frame.box.h > 0) {
        frame.trim = {whole_pixels((box[0] - rect[2]) / 2 + offset[0]),
                      whole_pixels((box[1] - rect[3]) / 2 - offset[1])};
    } else {
        frame.box = frame.upright_size();
    }
    if (dict.has("anchor")) {
        const std::vector<double> anchor = dict.numbers("anchor", 2);
        frame.pivot = pivot_in(frame.box, anchor[0], 1 - anchor[1]);
    }
    if (dict.has("triangles")) {
        dict.xml.require(dict.at("triangles"),
                         set_mesh(frame, dict.xml.numbers(dict.at("verticesUV"), "verticesUV"),
                                  dict.xml.numbers(dict.at("triangles"), "triangles")));
    }
    return frame;
}

SheetPage read_page(const AssetFile& file, const Dict& root) {
    const Dict metadata = root.dict("metadata");
    const Dict target = metadata.dict("target");
    SheetPage page{.file = file, .image = metadata.text("textureFileName")};
    if (page.image.empty() && target.has("textureFileName")) {
        const std::string extension = target.text("textureFileExtension");
        const bool needs_dot = !extension.empty() && !extension.starts_with('.');
        page.image = target.text("textureFileName") + (needs_dot ? "." : "") + extension;
    }
    const Dict texture = root.dict("texture");
    const std::vector<double> size =
        metadata.has("size") ? metadata.numbers("size", 2)
                             : std::vector{texture.number_or_zero("width"), texture.number_or_zero("height")};
    page.size = {whole_pixels(size[0]), whole_pixels(size[1])};
    page.premultiplied = metadata.flag("premultiplyAlpha") || metadata.flag("premultipliedAlpha") ||
                         target.flag("premultipliedAlpha");
    return page;
}

int read_format(const Dict& metadata) {
    const int format = whole_pixels(metadata.number_or_zero("format"));
    if (format < 0 || format > 3) {
        metadata.xml.fail(metadata.at("format"),
                          fmt::format("format {} is unknown; cocos2d has 0 to 3", format));
    }
    return format;
}

} // namespace

Sheet read_plist_atlas(const AssetFile& file, const SheetXml& xml) {
    const Dict root{xml, xml.root().child("dict")};
    if (!root.has("frames")) {
        xml.fail(xml.root(),
                 root.has("maxParticles")
                     ? "not a sprite sheet: it is a particle effect"
                     : R"(not a sprite sheet: it has no "frames"; export it in the cocos2d format)");
    }
    const int format = read_format(root.dict("metadata"));
    SheetDraft draft;
    xml.require(root.node, draft.add_page(read_page(file, root)));
    for (const Node key : root.dict("frames").node.children("key")) {
        const Dict frame{xml, key.next_sibling()};
        if (!is_a(frame.node, "dict")) {
            xml.fail(key, "a frame's name must be followed by a <dict>");
        }
        xml.require(key, draft.add_frame(read_frame(key.child_value(), frame, format)));
        // As in cocos2d-x, which skips those that files of format 2 carry.
        for (const Node alias : (format == 3 ? frame.find("aliases") : Node()).children("string")) {
            xml.require(alias, draft.add_alias(alias.child_value()));
        }
    }
    draft.drop_default_pivots();
    return std::move(draft.sheet);
}

} // namespace fourcade
