#include "games/slots/rules/save.hpp"

#include "core/json.hpp"
#include "core/save_version.hpp"

namespace fourcade::slots {

namespace {

constexpr int save_version = 1;
constexpr std::int64_t max_count = INT64_MAX / 2;

Stops read_stops(const Field& field, const Strips& strips) {
    Stops stops{};
    const std::vector<Field> items = field.items(reel_count, reel_count);
    for (int reel = 0; reel < reel_count; ++reel) {
        stops[reel] = items[reel].integer(0, static_cast<int>(strips[reel].size()) - 1);
    }
    return stops;
}

} // namespace

Json save(const Classic& game) {
    return Json::object({{"version", save_version},
                         {"tables", to_json(game.tables)},
                         {"random", game.random.save()},
                         {"stops", Json::array_of(game.stops)},
                         {"credits", game.credits},
                         {"bet", game.bet},
                         {"last-win", game.last_win},
                         {"peak", game.peak},
                         {"best-win", game.best_win},
                         {"spins", game.spins},
                         {"staked", game.staked},
                         {"paid", game.paid}});
}

Classic load_classic(const Field& saved) {
    require_version(saved, save_version);
    Classic game{.tables = read_tables(saved["tables"]), .random = Random::load(saved["random"])};
    game.stops = read_stops(saved["stops"], game.tables.strips);
    game.credits = read_credits(saved["credits"], game.tables, 0);
    game.bet = read_bet(saved["bet"], game.tables);
    if (!game.out_of_credits() && game.bet > game.credits) {
        saved["bet"].fail("the bet is above the credits");
    }
    game.last_win = saved["last-win"].integer(0, game.credits);
    game.peak = read_credits(saved["peak"], game.tables, game.credits);
    game.best_win = saved["best-win"].integer(game.last_win, game.peak);
    game.spins = saved["spins"].long_integer(0, max_count);
    game.staked = saved["staked"].long_integer(0, max_count);
    game.paid = saved["paid"].long_integer(0, game.staked + max_credits);
    return game;
}

Json describe(const Classic& game) {
    return Json::object({{"credits", game.credits},
                         {"bet", game.bet},
                         {"last_win", game.last_win},
                         {"peak", game.peak},
                         {"best_win", game.best_win},
                         {"spins", game.spins},
                         {"staked", game.staked},
                         {"paid", game.paid},
                         {"stops", Json::array_of(game.stops)},
                         {"window", window_json(game.tables.strips, game.stops)}});
}

} // namespace fourcade::slots
