#include "games/defense/rules/scenery.hpp"

#include "core/text.hpp"
#include "games/defense/rules/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace fourcade::defense {
namespace {

/// For any position, and for an image's sides.
constexpr int max_pixels = 16384;
constexpr int max_prop_scale = 64;
/// Each is drawn in every frame, and saved with the battle.
constexpr int max_patches = 100'000;

void check(const MapPart& part, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
        if (std::abs(number) > max_pixels) {
            part.fail(fmt::format("a position or a size of {} pixels is beyond the limit of {}", number,
                                  max_pixels));
        }
    }
}

/// With room for the screen to shake.
bool may_show(const Patch& patch) {
    const int sweep = patch.degrees == 0 ? 0 : std::max(patch.target.w, patch.target.h);
    const Rect field = Rect{0, 0, field_size.w, field_size.h}.grown(16);
    return !patch.target.empty() && !patch.target.grown(sweep).intersection(field).empty();
}

class SceneryReader {
public:
    SceneryReader(const Map& map, Point origin) : map_(map), origin_(origin) {}

    Scenery read() {
        for (const MapLayer& layer : map_.layers) {
            for (const MapTile& tile : layer.tiles) {
                lay(layer, tile);
            }
            for (const std::size_t index : layer.drawing_order) {
                if (layer.objects[index].tile) {
                    add_object(layer, layer.objects[index]);
                }
            }
            // Tiled shows no picture for these, so their order is the file's.
            for (const MapObject& object : layer.objects) {
                if (object.visible && !object.tile) {
                    add_object(layer, object);
                }
            }
        }
        return std::move(scenery_);
    }

private:
    void lay(const MapPart& part, const MapTile& tile) {
        Patch patch = tile.patch;
        patch.target = patch.target.moved(origin_ * -1);
        if (!may_show(patch)) {
            return;
        }
        const MapImage& image = map_.images[tile.image];
        for (const Rect& area : {patch.source, patch.target, Rect{0, 0, image.size.w, image.size.h}}) {
            check(part, {area.x, area.y, area.w, area.h});
        }
        if (++patches_ > max_patches) {
            part.fail(fmt::format("a level may show at most {} tiles", max_patches));
        }
        if (last_image_ != &image) {
            last_image_ = &image;
            scenery_.backdrops.push_back({image.file.path(), image.size, image.transparent, {}});
        }
        scenery_.backdrops.back().patches.push_back(patch);
    }

    void add_prop(const MapLayer& layer, const MapObject& object) {
        Prop prop{.sprite = object.text("sprite"),
                  .at = object.foot - origin_,
                  .ground = object.flag("ground"),
                  .tint = layer.tint};
        if (prop.sprite.empty()) {
            object.fail(R"(a prop needs the property "sprite")");
        }
        check(object, {prop.at.x, prop.at.y});
        if (object.tile) {
            const Patch& patch = object.tile->patch;
            const Vec drawn{patch.target.w, patch.target.h};
            const Vec natural{patch.source.w, patch.source.h};
            prop.scale = {drawn.x / natural.x, drawn.y / natural.y};
            prop.flipped = patch.flipped;
            prop.degrees = patch.degrees;
            prop.tint = patch.tint;
        }
        if (std::max(prop.scale.x, prop.scale.y) > max_prop_scale) {
            object.fail(fmt::format("a prop may be at most {} times its own size", max_prop_scale));
        }
        scenery_.props.push_back(std::move(prop));
    }

    void add_object(const MapLayer& layer, const MapObject& object) {
        const std::string kind = ascii_lower(trimmed(object.kind));
        if (kind == "prop") {
            add_prop(layer, object);
        } else if (object.tile && kind != "plot" && kind != "hero") {
            lay(object, *object.tile);
        }
    }

    const Map& map_;
    Point origin_;
    Scenery scenery_;
    const MapImage* last_image_ = nullptr;
    int patches_ = 0;
};

Json save_color(Color color) {
    return Json::array({color.r, color.g, color.b, color.a});
}

Color load_color(const Field& saved) {
    const std::vector<Field> row = saved.items(4, 4);
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(row[index].integer(0, 255)); };
    return {channel(0), channel(1), channel(2), channel(3)};
}

float load_float(const Field& saved, int most) {
    return static_cast<float>(saved.number(0, most));
}

/// There may be thousands, so each is a bare row: source, position, flip and quarter turns. Only one that
/// needs them goes on to its size, its exact angle and its tint.
Json save_patch(const Patch& patch) {
    const int quarter_turns = static_cast<int>(patch.degrees / 90) % 4;
    Json row = Json::array({patch.source.x, patch.source.y, patch.source.w, patch.source.h, patch.target.x,
                            patch.target.y, patch.flipped, quarter_turns});
    if (patch.target.size() != patch.source.size() ||
        patch.degrees != static_cast<float>(90 * quarter_turns) || patch.tint != Color{}) {
        row.push(patch.target.w)
            .push(patch.target.h)
            .push(double{patch.degrees})
            .push(save_color(patch.tint));
    }
    return row;
}

Patch load_patch(const Field& saved) {
    const bool plain = saved.items(8).size() == 8;
    const std::vector<Field> row = plain ? saved.items() : saved.items(12, 12);
    const auto pixels = [&](int index) { return row[index].integer(-max_pixels, max_pixels); };
    return {{pixels(0), pixels(1), pixels(2), pixels(3)},
            {pixels(4), pixels(5), pixels(plain ? 2 : 8), pixels(plain ? 3 : 9)},
            row[6].boolean(),
            plain ? static_cast<float>(90 * row[7].integer(0, 3)) : load_float(row[10], 360),
            plain ? Color{} : load_color(row[11])};
}

Json save_backdrop(const Backdrop& backdrop) {
    Json saved =
        Json::object({{"path", backdrop.path}, {"width", backdrop.size.w}, {"height", backdrop.size.h}});
    saved.set("patches", Json::array_of(backdrop.patches, save_patch));
    if (backdrop.transparent) {
        saved.set("transparent", save_color(*backdrop.transparent));
    }
    return saved;
}

Backdrop load_backdrop(const Field& saved) {
    Backdrop backdrop{
        .path = saved["path"].text(),
        .size = {saved["width"].integer(1, max_pixels), saved["height"].integer(1, max_pixels)}};
    if (const std::optional<Field> transparent = saved.find("transparent")) {
        backdrop.transparent = load_color(*transparent);
    }
    for (const Field& patch : saved["patches"].items()) {
        backdrop.patches.push_back(load_patch(patch));
    }
    return backdrop;
}

Json save_prop(const Prop& prop) {
    Json saved = Json::object({{"sprite", prop.sprite},
                               {"at", save_point(prop.at)},
                               {"ground", prop.ground},
                               {"flipped", prop.flipped}});
    if (prop.scale != Vec{1, 1} || prop.degrees != 0 || prop.tint != Color{}) {
        saved.set("look", Json::object({{"scale", Json::array({double{prop.scale.x}, double{prop.scale.y}})},
                                        {"degrees", double{prop.degrees}},
                                        {"tint", save_color(prop.tint)}}));
    }
    return saved;
}

Prop load_prop(const Field& saved) {
    Prop prop{saved["sprite"].text(), load_point(saved["at"], max_pixels), saved["ground"].boolean(),
              saved["flipped"].boolean()};
    if (const std::optional<Field> look = saved.find("look")) {
        const std::vector<Field> scale = (*look)["scale"].items(2, 2);
        prop.scale = {load_float(scale[0], max_prop_scale), load_float(scale[1], max_prop_scale)};
        prop.degrees = load_float((*look)["degrees"], 360);
        prop.tint = load_color((*look)["tint"]);
    }
    return prop;
}

} // namespace

Scenery read_scenery(const Map& map, Point origin) {
    return SceneryReader(map, origin).read();
}

Scenery load_scenery(const Field& saved) {
    Scenery scenery;
    for (const Field& backdrop : saved["backdrops"].items()) {
        scenery.backdrops.push_back(load_backdrop(backdrop));
    }
    for (const Field& prop : saved["props"].items()) {
        scenery.props.push_back(load_prop(prop));
    }
    return scenery;
}

Json save_scenery(const Scenery& scenery) {
    return Json::object({{"backdrops", Json::array_of(scenery.backdrops, save_backdrop)},
                         {"props", Json::array_of(scenery.props, save_prop)}});
}

} // namespace fourcade::defense
