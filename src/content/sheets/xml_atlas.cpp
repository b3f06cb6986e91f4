#include "content/sheets/formats.hpp"
#include "content/sheets/xml.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

namespace fourcade {
namespace {

struct Element {
    const SheetXml& xml;
    pugi::xml_node node;

    bool has(const char* name) const { return !node.attribute(name).empty(); }

    std::string text(const char* name) const {
        if (!has(name)) {
            xml.fail(node, fmt::format("<{}> has no \"{}\"", node.name(), name));
        }
        return node.attribute(name).value();
    }

    double number(const char* name) const { return xml.number(node, name, text(name)); }
    int pixels_or_zero(const char* name) const { return has(name) ? whole_pixels(number(name)) : 0; }
    /// Takes "true", "y" and "1".
    bool flag(const char* name) const { return node.attribute(name).as_bool(); }
};

/// Its size is as it lies on the page.
Rect read_area(const Element& element, const char* width, const char* height) {
    // A list is read in order, unlike arguments, so every compiler names the same fault first.
    const std::array numbers{element.number("x"), element.number("y"), element.number(width),
                             element.number(height)};
    return whole_rect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

SheetFrame read_starling_frame(const Element& element) {
    SheetFrame frame{.name = element.text("name"),
                     .area = read_area(element, "width", "height"),
                     .rotated = element.flag("rotated")};
    const Size box{element.pixels_or_zero("frameWidth"), element.pixels_or_zero("frameHeight")};
    if (box.w > 0 && box.h > 0) {
        frame.box = box;
        frame.trim = {-element.pixels_or_zero("frameX"), -element.pixels_or_zero("frameY")};
    }
    if (element.has("pivotX") || element.has("pivotY")) {
        frame.pivot = {element.pixels_or_zero("pivotX"), element.pixels_or_zero("pivotY")};
    }
    return frame;
}

SheetFrame read_generic_frame(const Element& element) {
    SheetFrame frame{.name = element.text("n"),
                     .area = read_area(element, "w", "h"),
                     .rotated = element.flag("r"),
                     .box = {element.pixels_or_zero("oW"), element.pixels_or_zero("oH")},
                     .trim = {element.pixels_or_zero("oX"), element.pixels_or_zero("oY")}};
    if (frame.box.w <= 0 || frame.box.h <= 0) {
        frame.box = frame.upright_size();
    }
    if (element.has("pX") && element.has("pY")) {
        frame.pivot = pivot_in(frame.box, element.number("pX"), element.number("pY"));
    }
    if (const pugi::xml_node triangles = element.node.child("triangles")) {
        const SheetXml& xml = element.xml;
        xml.require(triangles, set_mesh(frame, xml.numbers(element.node.child("verticesUV"), "verticesUV"),
                                        xml.numbers(triangles, "triangles")));
    }
    return frame;
}

/// Adobe Animate writes a pivot only on the first of `walk0000`, `walk0001` and so on.
void carry_pivots_on(std::vector<SheetFrame>& frames) {
    std::map<std::string, Point> last_pivots;
    for (SheetFrame& frame : frames) {
        const std::string prefix = frame.name.substr(0, frame.name.find_last_not_of("0123456789") + 1);
        if (frame.pivot) {
            last_pivots[prefix] = *frame.pivot;
        } else if (const auto last = last_pivots.find(prefix); last != last_pivots.end()) {
            frame.pivot = last->second;
        }
    }
}

} // namespace

Sheet read_xml_atlas(const AssetFile& file, const SheetXml& xml) {
    const Element root{xml, xml.root()};
    SheetDraft draft;
    xml.require(root.node,
                draft.add_page({.file = file,
                                .image = root.node.attribute("imagePath").value(),
                                .size = {root.pixels_or_zero("width"), root.pixels_or_zero("height")}}));
    for (const pugi::xml_node node : root.node.children()) {
        const std::string_view kind = node.name();
        if (kind == "SubTexture") {
            xml.require(node, draft.add_frame(read_starling_frame({xml, node})));
        } else if (kind == "sprite") {
            xml.require(node, draft.add_frame(read_generic_frame({xml, node})));
        } else if (node.type() == pugi::node_element) {
            xml.fail(node, "the element " +
                               unknown_name(kind, std::array<std::string_view, 2>{"SubTexture", "sprite"}));
        }
    }
    draft.drop_default_pivots();
    carry_pivots_on(draft.sheet.frames);
    return std::move(draft.sheet);
}

} // namespace fourcade
