#include "games/defense/rules/scenery.hpp"

#include "core/text.hpp"
#include "games/defense/rules/site.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace fourcade::defense {
namespace {

/// For any position, and for an image's sides.
constexpr int max_pixels = 16384;

void check(const MapPart& part, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
        if (std::abs(number) > max_pixels) {
            part.fail(fmt::format("a position or a size of {} pixels is beyond the limit of {}", number,
                                  max_pixels));
        }
    }
}

void lay(Scenery& scenery, const MapPart& part, const MapTile& tile) {
    const Patch& patch = tile.patch;
    check(part, {tile.image_size.w, tile.image_size.h, patch.at.x, patch.at.y, patch.source.x, patch.source.y,
                 patch.source.w, patch.source.h});
    if (scenery.backdrops.empty() || scenery.backdrops.back().path != tile.image) {
        scenery.backdrops.push_back({tile.image, tile.image_size, {}});
    }
    scenery.backdrops.back().patches.push_back(patch);
}

void add_object(Scenery& scenery, const MapObject& object) {
    const std::string kind = ascii_lower(trimmed(object.kind));
    if (kind == "prop") {
        if (object.text("sprite").empty()) {
            object.fail(R"(a prop needs the property "sprite")");
        }
        check(object, {object.position.x, object.position.y});
        scenery.props.push_back({object.text("sprite"), object.position, object.flag("ground"),
                                 object.tile && object.tile->patch.flipped});
    } else if (kind.empty() && object.tile) {
        lay(scenery, object, *object.tile);
    }
}

/// There may be thousands, so each is a bare row of numbers.
Json save_patch(const Patch& patch) {
    return Json::array({patch.source.x, patch.source.y, patch.source.w, patch.source.h, patch.at.x,
                        patch.at.y, patch.flipped, patch.quarter_turns});
}

Patch load_patch(const Field& saved) {
    const std::vector<Field> row = saved.items(8, 8);
    const auto pixels = [&](int index) { return row[index].integer(-max_pixels, max_pixels); };
    return {{pixels(0), pixels(1), pixels(2), pixels(3)},
            {pixels(4), pixels(5)},
            row[6].boolean(),
            row[7].integer(0, 3)};
}

} // namespace

Scenery read_scenery(const Map& map, std::string_view folder) {
    Scenery scenery;
    for (const MapLayer& layer : map.layers) {
        if (layer.visible && !layer.image.empty()) {
            const Size size = layer.image_size.w > 0 && layer.image_size.h > 0 ? layer.image_size : map.size;
            lay(scenery, layer,
                {fmt::format("{}/{}", folder, layer.image), size, {{0, 0, size.w, size.h}, layer.offset}});
        }
        for (const MapTile& tile : layer.tiles) {
            lay(scenery, layer, tile);
        }
        for (const MapObject& object : layer.objects) {
            if (object.visible) {
                add_object(scenery, object);
            }
        }
    }
    return scenery;
}

Scenery load_scenery(const Field& saved) {
    Scenery scenery;
    for (const Field& backdrop : saved["backdrops"].items()) {
        const Size size{backdrop["width"].integer(1, max_pixels), backdrop["height"].integer(1, max_pixels)};
        scenery.backdrops.push_back({backdrop["path"].text(), size, {}});
        for (const Field& patch : backdrop["patches"].items()) {
            scenery.backdrops.back().patches.push_back(load_patch(patch));
        }
    }
    for (const Field& prop : saved["props"].items()) {
        scenery.props.push_back({prop["sprite"].text(), load_point(prop["at"], max_pixels),
                                 prop["ground"].boolean(), prop["flipped"].boolean()});
    }
    return scenery;
}

Json save_scenery(const Scenery& scenery) {
    const auto backdrop = [](const Backdrop& item) {
        return Json::object({{"path", item.path},
                             {"width", item.size.w},
                             {"height", item.size.h},
                             {"patches", Json::array_of(item.patches, save_patch)}});
    };
    const auto prop = [](const Prop& item) {
        return Json::object({{"sprite", item.sprite},
                             {"at", save_point(item.at)},
                             {"ground", item.ground},
                             {"flipped", item.flipped}});
    };
    return Json::object({{"backdrops", Json::array_of(scenery.backdrops, backdrop)},
                         {"props", Json::array_of(scenery.props, prop)}});
}

} // namespace fourcade::defense
