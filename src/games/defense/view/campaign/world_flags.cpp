#include "games/defense/view/campaign/world_flags.hpp"

#include "games/defense/view/book_look.hpp"
#include "games/defense/view/looks.hpp"
#include "shell/sitting.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// `before` is the name of the level that opens it.
std::string remark_on(const Strings& strings, const Flag& flag, const std::string& place,
                      const std::string& before) {
    if (flag.contested) {
        return strings("defense.map.contested");
    }
    if (!flag.open) {
        return strings(flag.endless ? "defense.map.locked-endless" : "defense.map.locked",
                       {{"level", before}});
    }
    if (flag.best) {
        return strings(flag.endless ? "defense.map.best-wave" : "defense.map.best", {{"count", *flag.best}});
    }
    return place;
}

} // namespace

std::vector<Flag> plant_flags(const Arcade& arcade, const Game& game, const Mode& mode,
                              const Chronicle& chronicle, const WorldChart& chart) {
    const Strings& strings = arcade.context.strings;
    const Campaign& campaign = chronicle.campaign();
    const Progress progress = chronicle.progress();
    const std::string contested = level_in_progress(arcade, game, mode);
    const bool endless = mode.id == "endless";
    std::vector<Flag> flags;
    for (const CampaignLevel& level : campaign.levels) {
        Flag flag{.level = level.id,
                  .name = title_of(strings, "levels", level.id),
                  .place = chart.places[flags.size()],
                  .listed = level.endless || !endless,
                  .endless = endless,
                  .reached = campaign.is_open(progress, level.id),
                  .open = chronicle.is_open(level.id, endless),
                  .challenge_open = !endless && campaign.challenge_is_open(progress, level.id),
                  .contested = level.id == contested,
                  .record = progress.record(level.id),
                  .best = arcade.store.best_score(game.board(mode, level.id))};
        flag.remark = remark_on(strings, flag, place_of(strings, campaign, level.id),
                                flags.empty() ? "" : flags.back().name);
        flags.push_back(std::move(flag));
    }
    return flags;
}

void draw_trail(Painter& painter, const Flag& flag, int dots) {
    for (const Point dot : flag.place.trail) {
        painter.sprite(flag.reached && dots-- > 0 ? "defense/world/dot" : "defense/world/dot-locked", dot);
    }
}

void draw_flag(Painter& painter, const Flag& flag, const FlagMood& mood) {
    const Point foot = flag.place.flag;
    const bool open = flag.open && !mood.awaited;
    const bool won = flag.endless ? flag.best.has_value() : flag.record.stars > 0;
    if (open && !won) {
        painter.sprite("defense/book/beacon", foot, {.age = mood.age});
    }
    if (mood.focused) {
        painter.sprite("defense/world/flag-focus", foot, {.age = mood.age});
    }
    const char* const cloth = won ? "defense/world/flag-won" : "defense/world/flag-open";
    painter.sprite(open ? cloth : "defense/world/flag-locked", Vec(foot) + mood.offset,
                   {.age = mood.age + foot.x});
    if (flag.contested) {
        painter.sprite("defense/book/swords", foot - Point{12, 17}, {.age = mood.age});
    }
    if (flag.endless) {
        painter.sprite("defense/world/endless", foot + Point{0, 9});
    } else if (won) {
        const int more = flag.challenge_open ? 13 : 0;
        const Rect tag = Rect::around(foot + Point{0, 10}, {33 + more, 13});
        painter.panel("defense/book/tag", tag);
        draw_stars(painter, {tag.x + 16, tag.centre().y}, flag.record.stars);
        if (flag.challenge_open) {
            painter.sprite(challenge_badge(flag.record.challenge), Point{tag.right() - 9, tag.centre().y});
        }
    }
}

void draw_name_plate(Painter& painter, const Flag& flag) {
    const int width = std::max(painter.width(flag.name, Font::bold), painter.width(flag.remark)) + 22;
    const int pitch = row_pitch(painter.context().strings);
    Rect plate{flag.place.flag.x - width / 2, flag.place.flag.y - 57 - pitch, width, 20 + pitch};
    plate.x = std::max(std::min(plate.x, screen.w - width - 2), 2);
    painter.panel("defense/book/page", plate);
    painter.sprite("defense/book/tail", Point{flag.place.flag.x, plate.bottom()});
    painter.label(flag.name, {plate.x, plate.y + 4, width, 12}, centred(ink::heading));
    painter.label(flag.remark, {plate.x, plate.y + 4 + pitch, width, 12}, centred(ink::body));
}

} // namespace fourcade::defense
