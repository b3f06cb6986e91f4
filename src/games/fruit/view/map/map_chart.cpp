#include "games/fruit/view/map/map_chart.hpp"

#include "core/json.hpp"
#include "stage/draw_list.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::fruit {
namespace {

constexpr std::size_t most_lands = 50;
constexpr std::size_t most_items = 200;
constexpr int farthest = 4000;

Point read_point(const Field& field) {
    const std::vector<Field> pair = field.items(2, 2);
    return {pair[0].integer(-farthest, farthest), pair[1].integer(-farthest, farthest)};
}

Land::Drift read_drift(const Field& field) {
    field.allow_only({"sprite", "count", "area", "speed", "sway"});
    const std::vector<Field> area = field["area"].items(4, 4);
    return {.sprite = field["sprite"].text(),
            .count = field["count"].integer(0, most_items),
            .area = {area[0].integer(-farthest, farthest), area[1].integer(-farthest, farthest),
                     area[2].integer(1, farthest), area[3].integer(1, farthest)},
            .speed = read_point(field["speed"]),
            .sway = field["sway"].integer(0, farthest)};
}

Land read_land(const Field& field) {
    field.allow_only({"id", "legs", "props", "drifts"});
    Land land{.id = field["id"].text()};
    for (const Field& leg : field["legs"].items(2, most_items)) {
        land.legs.emplace_back();
        for (const Field& point : leg.items(1, most_items)) {
            land.legs.back().push_back(read_point(point));
        }
    }
    for (const Field& prop : field["props"].items(0, most_items)) {
        prop.allow_only({"sprite", "at"});
        land.props.push_back({prop["sprite"].text(), read_point(prop["at"])});
    }
    for (const Field& drift : field["drifts"].items(0, most_items)) {
        land.drifts.push_back(read_drift(drift));
    }
    return land;
}

} // namespace

MapChart::MapChart(const Field& lands, const std::vector<std::string>& stages) {
    for (const Field& land : lands["lands"].items(1, most_lands)) {
        lands_.push_back(read_land(land));
    }
    std::vector<std::vector<std::string>> residents(lands_.size());
    for (const std::string& stage : stages) {
        const auto home = std::find_if(lands_.begin(), lands_.end() - 1,
                                       [&](const Land& land) { return stage.starts_with(land.id + "-"); });
        residents[home - lands_.begin()].push_back(stage);
    }
    for (std::size_t land = 0; land < lands_.size(); ++land) {
        for (std::size_t first = 0; first < residents[land].size(); first += lands_[land].legs.size() - 1) {
            add_page(land, residents[land], first);
        }
    }
}

void MapChart::add_page(std::size_t land, const std::vector<std::string>& stages, std::size_t first) {
    const std::vector<std::vector<Point>>& legs = lands_[land].legs;
    const int page = page_count();
    pages_.push_back(land);
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        for (const Point point : legs[leg]) {
            const Vec place = point + Point{page * screen.w, 0};
            const Vec step = way_.empty() ? Vec{} : place - way_.back();
            distances_.push_back((way_.empty() ? 0 : distances_.back()) + std::hypot(step.x, step.y));
            way_.push_back(place);
        }
        if (const std::size_t index = first + leg; leg + 1 < legs.size() && index < stages.size()) {
            stops_.push_back(
                {stages[index], static_cast<int>(index) + 1, page, legs[leg].back(), distances_.back()});
        }
    }
}

Vec MapChart::place_at(float distance) const {
    const auto ahead = static_cast<std::size_t>(
        std::upper_bound(distances_.begin(), distances_.end(), distance) - distances_.begin());
    if (ahead == 0 || ahead == way_.size()) {
        return ahead == 0 ? way_.front() : way_.back();
    }
    const float from = distances_[ahead - 1];
    return mix(way_[ahead - 1], way_[ahead], (distance - from) / (distances_[ahead] - from));
}

} // namespace fourcade::fruit
