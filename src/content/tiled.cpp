#include "content/tiled.hpp"

#include "content/tiled/cells.hpp"
#include "content/tiled/objects.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fourcade {
namespace {

/// Tiled measures an infinite map in blocks of this many cells a side, whatever chunks it was saved in.
constexpr int block_cells = 16;

Rect united(Rect a, Rect b) {
    if (a.empty()) {
        return b;
    }
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
            std::max(a.bottom(), b.bottom()) - corner.y};
}

Rect in_whole_blocks(Rect cells) {
    const auto block_of = [](Point cell) {
        return Rect{floor_div(cell.x, block_cells) * block_cells,
                    floor_div(cell.y, block_cells) * block_cells, block_cells, block_cells};
    };
    return united(block_of(cells.origin()), block_of({cells.right() - 1, cells.bottom() - 1}));
}

Inherited within(const TiledNode& layer, const Inherited& parent) {
    const Color own = layer.color("tintcolor").value_or(Color{});
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    const Color& above = parent.tint;
    return {parent.offset + Exact{layer.number("offsetx"), layer.number("offsety")},
            {times(above.r, own.r), times(above.g, own.g), times(above.b, own.b), times(above.a, own.a)},
            parent.opacity * std::clamp(layer.number("opacity", 1), 0.0, 1.0),
            parent.visible && layer.flag("visible", true)};
}

class Reader {
public:
    Reader(const AssetFile& file, const AssetStack& assets)
        : file_(file, file.read(), "map"), root_(file_.root()), links_(assets, allowances_, map_.images) {}

    Map read() {
        read_header();
        tilesets_.add(root_);
        read_layers(root_, {}, 0);
        measure();
        for (const auto& [node, index] : repeating_) {
            repeat(node, map_.layers[index].tiles);
        }
        return std::move(map_);
    }

private:
    void read_header() {
        if (const std::string_view view = root_.text("orientation", "orthogonal"); view != "orthogonal") {
            root_.fail(fmt::format("the map is {}; only orthogonal maps are supported", shortened(view, 40)));
        }
        map_.infinite = root_.flag("infinite");
        grid_ = {root_.whole("tilewidth"), root_.whole("tileheight")};
        if (grid_.w < 1 || grid_.h < 1 || (!map_.infinite && (root_.size().w < 1 || root_.size().h < 1))) {
            root_.fail("the map needs a width, a height, a tilewidth and a tileheight of at least 1");
        }
        if (!map_.infinite) {
            map_.area = in_pixels({0, 0, root_.size().w, root_.size().h});
        }
        root_.read_part(map_);
    }

    Rect in_pixels(Rect cells) const {
        const auto scaled = [&](std::int64_t count, int side) {
            if (std::abs(count * side) > tiled_limits::number) {
                root_.fail(fmt::format("the map reaches further than {} pixels", tiled_limits::number));
            }
            return static_cast<int>(count * side);
        };
        return {scaled(cells.x, grid_.w), scaled(cells.y, grid_.h), scaled(cells.w, grid_.w),
                scaled(cells.h, grid_.h)};
    }

    void read_layers(const TiledNode& group, const Inherited& inherited, int depth) {
        if (depth > tiled_limits::group_depth) {
            group.fail(fmt::format("groups are nested more than {} deep", tiled_limits::group_depth));
        }
        for (TiledNode node = group.first_child(); node; node = node.next()) {
            const std::string_view element = node.name();
            if (element == "group") {
                allowances_.layers.take(1, node);
                read_layers(node, within(node, inherited), depth + 1);
            } else if (element == "objectgroup") {
                read_layer(node, MapLayer::Kind::objects, within(node, inherited));
            } else if (element == "imagelayer") {
                read_layer(node, MapLayer::Kind::image, within(node, inherited));
            } else if (element == "layer") {
                read_layer(node, MapLayer::Kind::tiles, within(node, inherited));
            }
        }
    }

    void read_layer(const TiledNode& node, MapLayer::Kind kind, const Inherited& inherited) {
        allowances_.layers.take(1, node);
        MapLayer& layer = map_.layers.emplace_back();
        node.read_part(layer);
        layer.kind = kind;
        layer.name = node.text("name");
        layer.tint = inherited.shade();
        const Exact& offset = inherited.offset;
        least_offset_ = {std::min(least_offset_.x, offset.x), std::min(least_offset_.y, offset.y)};
        most_offset_ = {std::max(most_offset_.x, offset.x), std::max(most_offset_.y, offset.y)};
        switch (kind) {
        case MapLayer::Kind::objects: objects_.read(node, inherited, layer); break;
        case MapLayer::Kind::image: read_picture(node, inherited, layer); break;
        case MapLayer::Kind::tiles: read_tiles(node, inherited, layer); break;
        }
    }

    void read_picture(const TiledNode& node, const Inherited& inherited, MapLayer& layer) {
        const TiledNode element = node.child("image");
        if (!inherited.visible || element.text("source").empty()) {
            return;
        }
        const std::size_t image = links_.add_image(element, map_.infinite ? grid_ : map_.area.size());
        const Rect whole{0, 0, links_.size_of(image).w, links_.size_of(image).h};
        layer.tiles.push_back({.image = image,
                               .patch = {.source = whole,
                                         .target = whole.moved(inherited.offset.rounded()),
                                         .tint = layer.tint}});
        if (node.flag("repeatx") || node.flag("repeaty")) {
            repeating_.emplace_back(node, map_.layers.size() - 1);
        }
    }

    void read_tiles(const TiledNode& node, const Inherited& inherited, MapLayer& layer) {
        std::vector<Cell> cells = read_cells(node, root_.size(), allowances_);
        std::erase_if(cells, [](const Cell& cell) { return tile_number(cell.gid) == 0; });
        for (const Cell& cell : cells) {
            painted_ = united(painted_, {cell.at.x, cell.at.y, 1, 1});
        }
        if (!inherited.visible) {
            return;
        }
        const std::string_view order = root_.text("renderorder");
        const Point step{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
        std::stable_sort(cells.begin(), cells.end(), [step](const Cell& a, const Cell& b) {
            return std::pair(a.at.y * step.y, a.at.x * step.x) < std::pair(b.at.y * step.y, b.at.x * step.x);
        });
        layer.tiles.reserve(cells.size());
        const TiledNode data = node.child("data");
        for (const Cell& cell : cells) {
            const Tilesets::Tile& tile = tilesets_.find(data, cell.gid);
            MapTile& laid = layer.tiles.emplace_back(tile.picture);
            laid.patch.tint = layer.tint;
            place(laid, cell.gid, tile.manner,
                  {.origin = inherited.offset + exact({cell.at.x, cell.at.y + 1}) * exact(grid_),
                   .size = exact(tile.manner.fills_cell ? grid_ : laid.patch.source.size())});
        }
    }

    /// The canvas has room for the grid at every layer's offset, whatever is in the layer.
    void measure() {
        Rect grid = map_.area;
        if (map_.infinite) {
            map_.area = in_pixels(painted_);
            grid = in_pixels(painted_.empty() ? Rect{0, 0, 1, 1} : in_whole_blocks(painted_));
        }
        const Exact least{std::floor(least_offset_.x), std::floor(least_offset_.y)};
        const Exact most{std::ceil(most_offset_.x), std::ceil(most_offset_.y)};
        map_.canvas = united(grid.moved(least.rounded()), grid.moved(most.rounded()));
    }

    /// Spreads an image layer's picture over the canvas.
    void repeat(const TiledNode& node, std::vector<MapTile>& tiles) {
        const MapTile first = tiles.front();
        const Rect& one = first.patch.target;
        const Rect& canvas = map_.canvas;
        // The first and the last copy along one axis, counted from the one that the layer places.
        const auto span = [&](const char* attribute, int from, int to, int side) {
            return node.flag(attribute) ? std::pair(floor_div(from, side), floor_div(to - 1, side))
                                        : std::pair(0, 0);
        };
        const auto [left, right] = span("repeatx", canvas.x - one.x, canvas.right() - one.x, one.w);
        const auto [top, bottom] = span("repeaty", canvas.y - one.y, canvas.bottom() - one.y, one.h);
        allowances_.tiles.take(std::int64_t{right - left + 1} * (bottom - top + 1), node);
        tiles.clear();
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                tiles.emplace_back(first).patch.target = one.moved({column * one.w, row * one.h});
            }
        }
    }

    TiledFile file_;
    TiledNode root_;
    Map map_;
    Allowances allowances_;
    TiledLinks links_;
    Tilesets tilesets_{links_, allowances_};
    ObjectReader objects_{links_, tilesets_, allowances_};
    /// A cell's size in pixels.
    Size grid_;
    /// In cells, hidden layers included.
    Rect painted_;
    Exact least_offset_;
    Exact most_offset_;
    /// Image layers, with their indices.
    std::vector<std::pair<TiledNode, std::size_t>> repeating_;
};

} // namespace

Map read_map(const AssetFile& file, const AssetStack& assets) {
    return Reader(file, assets).read();
}

} // namespace fourcade
