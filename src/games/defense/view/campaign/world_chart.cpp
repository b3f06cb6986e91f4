#include "games/defense/view/campaign/world_chart.hpp"

#include "content/tiled.hpp"

#include <cmath>

namespace fourcade::defense {
namespace {

constexpr std::string_view chart_file = "levels/defense/world/map.tmx";
constexpr float dot_spacing = 8;
constexpr std::size_t most_dots = 400;

std::vector<Point> dots_along(const std::vector<Point>& corners) {
    std::vector<Point> dots;
    float ahead = dot_spacing;
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        const Vec from = corners[corner - 1];
        const Vec to = corners[corner];
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        while (ahead < length && dots.size() < most_dots) {
            dots.push_back(mix(from, to, ahead / length).rounded());
            ahead += dot_spacing;
        }
        ahead -= length;
    }
    return dots;
}

Point spare_place(int index) {
    constexpr int in_a_row = 15;
    // The first places of the top row are in the sea, where the heading would hide a flag's name.
    const int place = index + 5;
    return {40 + place % in_a_row * 40, 72 + place / in_a_row * 46};
}

} // namespace

WorldChart read_world_chart(const AssetStack& assets, const Campaign& campaign) {
    WorldChart chart;
    std::map<std::string, Point> flags;
    std::map<std::string, std::vector<Point>> trails;
    for (const MapLayer& layer : read_map(assets.file(chart_file), assets).layers) {
        for (const MapObject& object : layer.objects) {
            if (object.kind == "flag") {
                flags[object.name] = object.position;
            } else if (object.kind == "trail") {
                trails[object.name] = dots_along(object.points);
            } else if (object.kind == "prop") {
                chart.props.push_back({object.text("sprite"), object.position});
            }
        }
    }
    int spares = 0;
    for (const CampaignLevel& level : campaign.levels) {
        const auto flag = flags.find(level.id);
        chart.places.push_back(
            {flag != flags.end() ? flag->second : spare_place(spares++), trails[level.id]});
    }
    return chart;
}

} // namespace fourcade::defense
