#include "games/slots/rules/reels.hpp"

#include "core/geometry.hpp"
#include "core/json.hpp"
#include "core/random.hpp"

namespace fourcade::slots {

const std::string& symbol_at(const Strip& strip, int index) {
    return strip[wrap(index, static_cast<int>(strip.size()))];
}

Line line_at(const Strips& strips, const Stops& stops, const PayLine& rows) {
    Line line;
    for (int reel = 0; reel < reel_count; ++reel) {
        line[reel] = symbol_at(strips[reel], stops[reel] + rows[reel]);
    }
    return line;
}

Stops draw_stops(const Strips& strips, Random& random) {
    Stops stops{};
    for (int reel = 0; reel < reel_count; ++reel) {
        stops[reel] = random.below(static_cast<int>(strips[reel].size()));
    }
    return stops;
}

Json to_json(const Strips& strips) {
    return Json::array_of(strips, [](const Strip& strip) { return Json::array_of(strip); });
}

Json window_json(const Strips& strips, const Stops& stops) {
    Json window = Json::array();
    for (int reel = 0; reel < reel_count; ++reel) {
        window.push(Json::array_of(std::array{-1, 0, 1},
                                   [&](int row) { return symbol_at(strips[reel], stops[reel] + row); }));
    }
    return window;
}

} // namespace fourcade::slots
