// Four reels, each a loop of named symbols of any length. A reel's stop is the index of the symbol in its
// middle row. Strips read from top to bottom, so a reel that scrolls upward counts up.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace fourcade {
class Json;
class Random;
} // namespace fourcade

namespace fourcade::slots {

inline constexpr int reel_count = 4;

using Strip = std::vector<std::string>;
using Strips = std::array<Strip, reel_count>;
using Stops = std::array<int, reel_count>;
/// One symbol of each reel, from the left.
using Line = std::array<std::string, reel_count>;
/// The row that a pay line crosses on each reel: -1 the top, 0 the middle, 1 the bottom.
using PayLine = std::array<int, reel_count>;

inline constexpr PayLine middle_row{0, 0, 0, 0};

/// Any index will do: the strip is a loop.
const std::string& symbol_at(const Strip& strip, int index);
Line line_at(const Strips& strips, const Stops& stops, const PayLine& rows);
/// Every stop of every reel is equally likely, whatever came before.
Stops draw_stops(const Strips& strips, Random& random);

Json to_json(const Strips& strips);
/// The three symbols that each reel shows, from the top.
Json window_json(const Strips& strips, const Stops& stops);

} // namespace fourcade::slots
