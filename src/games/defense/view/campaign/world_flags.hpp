// The levels as one profile sees them on the world map: a flag each, the trail to it and its name plate.
#pragma once

#include "games/defense/view/campaign/chronicle.hpp"
#include "games/defense/view/campaign/world_chart.hpp"
#include "shell/arcade.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

struct Flag {
    std::string level;
    std::string name;
    /// Under its name: what opens it, its best score or its region.
    std::string remark;
    WorldChart::Place place;
    /// False for a level that this mode does not have, of which only the trail is drawn.
    bool listed = true;
    bool endless = false;
    /// Whether the campaign has come this far.
    bool reached = false;
    bool open = false;
    bool challenge_open = false;
    /// Whether a saved battle is waiting here.
    bool contested = false;
    LevelRecord record;
    std::optional<std::int64_t> best;

    std::string id() const { return "level/" + level; }
    Rect rect() const { return {place.flag.x - 16, place.flag.y - 31, 32, 45}; }
};

/// One for each level of the campaign, in its order.
std::vector<Flag> plant_flags(const Arcade& arcade, const Game& game, const Mode& mode,
                              const Chronicle& chronicle, const WorldChart& chart);

struct FlagMood {
    bool focused = false;
    /// The trail is still on its way here, so it looks locked.
    bool awaited = false;
    Vec offset;
    std::int64_t age = 0;
};

/// Of a trail that has been reached, the first `dots` are bold.
void draw_trail(Painter& painter, const Flag& flag, int dots);
void draw_flag(Painter& painter, const Flag& flag, const FlagMood& mood);
void draw_name_plate(Painter& painter, const Flag& flag);

} // namespace fourcade::defense
