#include "content/map_picture.hpp"
#include "content/tiled.hpp"
#include "fuzz/targets/games.hpp"
#include "fuzz/targets/target.hpp"
#include "games/defense/rules/site.hpp"

#include <algorithm>

namespace fourcade::fuzz {
namespace {

/// Drawing all of it would take most of the time.
void draw_corner(Map map) {
    constexpr int side = 48;
    map.canvas.w = std::min(map.canvas.w, side);
    map.canvas.h = std::min(map.canvas.h, side);
    const ImageCodec codec{[](std::string_view, const std::string&) { return test_card({16, 16}); }, nullptr};
    Problems problems;
    render_map(map, codec, problems);
}

void read_a_map(std::string_view input) {
    const AssetStack assets = AssetStack::of({mod_of("map.tmx", input)});
    const Map map = read_map(assets.file("map.tmx"), assets);
    draw_corner(map);
    expect_to_load(defense::save_site(defense::read_site(map)), defense::load_site);
}

std::vector<std::string> map_seeds() {
    const std::string image = "\fa.png\nany bytes will do";
    return {
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="320" tileheight="180">
            <tileset firstgid="1" source="set.tsx"/>
            <group offsetx="1" opacity="0.5" tintcolor="#80ff00">
             <layer width="2" height="2"><data encoding="csv">1,2,3221225475,536870916</data></layer>
             <layer width="2" height="2"><data encoding="base64" compression="zlib">eJxjZGBgYAJiZgaGBhYgDQAC4ACL</data></layer>
             <imagelayer repeatx="1"><image source="a.png" width="16" height="16"/></imagelayer>
            </group>
            <objectgroup>
             <object name="road" type="route" x="0" y="4"><polyline points="0,0 200,0 200,150"/></object>
             <object template="plot.tx" x="9" y="9" rotation="30"/>
            </objectgroup></map>)"
        "\fset.tsx\n"
        R"(<tileset tilewidth="8" tileheight="8" tilecount="4" columns="2" margin="0" spacing="0">
            <tileoffset x="1" y="-1"/><image source="a.png" trans="ff00ff" width="16" height="16"/>
            <tile id="1" type="plot"><properties><property name="ground" type="bool" value="true"/></properties></tile>
           </tileset>)"
        "\fplot.tx\n"
        R"(<template><tileset firstgid="1" source="set.tsx"/><object gid="2" width="8" height="8"/></template>)" +
            image,
        R"({"type": "map", "orientation": "orthogonal", "infinite": true, "width": 2, "height": 2,
            "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "objectalignment": "center",
                          "tiles": [{"id": 0, "image": "a.png", "imagewidth": 16, "imageheight": 16,
                                     "x": 2, "y": 2, "width": 9, "height": 9}]}],
            "layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 0]}]},
                       {"type": "objectgroup", "objects": [
                         {"type": "plot", "point": true, "x": 9, "y": 9},
                         {"gid": 1, "x": 4, "y": 4, "width": 9, "height": 9},
                         {"name": "road", "class": "route", "x": 0, "y": 4,
                          "properties": [{"name": "air", "type": "bool", "value": false}],
                          "polyline": [{"x": 0, "y": 0}, {"x": 200, "y": 0}]}]}]})" +
            image};
}

} // namespace

Target maps() {
    return {"maps", read_a_map, map_seeds};
}

} // namespace fourcade::fuzz
