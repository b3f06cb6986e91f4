#include "games/slots/rules/run_save.hpp"

#include "core/save_version.hpp"

namespace fourcade::slots {

namespace {

constexpr int save_version = 1;
constexpr int most_uses = 9'999;

template <class Row>
Json id_or_null(const std::optional<int>& row, const std::vector<Row>& rows) {
    return row ? Json(rows[*row].id) : Json();
}

template <class Row>
std::optional<int> read_optional_row(const Field& field, const std::vector<Row>& rows) {
    return field.is_null() ? std::nullopt : std::optional(read_row(field, rows));
}

Json shop_json(const Shop& shop, const RunTables& tables) {
    const auto charm_json = [&](const std::optional<int>& charm) { return id_or_null(charm, tables.charms); };
    const auto offer_json = [&](const SymbolOffer& offer) {
        return Json::object({{"symbol", tables.symbols[offer.symbol].id}, {"copies", offer.copies}});
    };
    return Json::object({{"charms", Json::array_of(shop.charms, charm_json)},
                         {"symbols", Json::array_of(shop.symbols, offer_json)},
                         {"removals", shop.removals},
                         {"restocks", shop.restocks}});
}

Shop read_shop(const Field& field, const RunTables& tables) {
    Shop shop{.removals = field["removals"].integer(0, most_uses),
              .restocks = field["restocks"].integer(0, most_uses)};
    for (const Field& charm : field["charms"].items(0, max_offers)) {
        shop.charms.push_back(read_optional_row(charm, tables.charms));
    }
    for (const Field& offer : field["symbols"].items(0, max_offers)) {
        shop.symbols.push_back(
            {read_row(offer["symbol"], tables.symbols), offer["copies"].integer(0, tables.shop.copies)});
    }
    return shop;
}

/// The fields that a save and a dump share.
Json common_json(const Run& run) {
    const Situation& now = run.now;
    const RunTables& tables = *now.tables;
    const auto charm_json = [&](const OwnedCharm& owned) {
        return Json::object({{"charm", tables.charms[owned.charm].id}, {"growth", owned.growth}});
    };
    return Json::object({{"seed", run.seed},
                         {"tier", tables.tiers[now.tier].id},
                         {"phase", phase_names[static_cast<int>(now.phase)]},
                         {"round", now.round},
                         {"twist", id_or_null(now.twist, tables.twists)},
                         {"strips", to_json(named(now.strips, tables))},
                         {"stops", Json::array_of(now.stops)},
                         {"lines", now.lines},
                         {"charms", Json::array_of(now.charms, charm_json)},
                         {"tokens", now.tokens},
                         {"spins", now.spins},
                         {"holds", now.holds},
                         {"nudges", now.nudges},
                         {"held", Json::array_of(now.held)},
                         {"nudged", now.nudged},
                         {"shop", shop_json(now.shop, tables)},
                         {"score", now.score}});
}

void read_machine(const Field& saved, Situation& now) {
    const RunTables& tables = *now.tables;
    now.strips = read_run_strips(saved["strips"], tables);
    const std::vector<Field> stops = saved["stops"].items(reel_count, reel_count);
    const std::vector<Field> held = saved["held"].items(reel_count, reel_count);
    for (int reel = 0; reel < reel_count; ++reel) {
        now.stops[reel] = stops[reel].integer(0, static_cast<int>(now.strips[reel].size()) - 1);
        now.held[reel] = held[reel].boolean();
    }
    now.lines = saved["lines"].integer(tables.starting_lines, static_cast<int>(tables.lines.size()));
    for (const Field& owned : saved["charms"].items(0, max_charms)) {
        now.charms.push_back(
            {read_row(owned["charm"], tables.charms), owned["growth"].integer(0, most_growth)});
    }
}

void read_round(const Field& saved, Situation& now) {
    const RunTables& tables = *now.tables;
    now.phase = static_cast<Phase>(saved["phase"].choice(phase_names));
    now.round = saved["round"].integer(1, last_endless_round - (now.phase == Phase::crowned ? 1 : 0));
    now.twist = read_optional_row(saved["twist"], tables.twists);
    now.next_twist = read_optional_row(saved["next-twist"], tables.twists);
    now.tokens = saved["tokens"].integer(0, most_stock);
    now.banked = saved["banked"].long_integer(0, most_credits);
    const bool ready = now.phase == Phase::ready;
    now.spins = saved["spins"].integer(ready ? 1 : 0, most_stock);
    now.holds = saved["holds"].integer(ready ? now.hold_cost() : 0, most_stock);
    now.nudges = saved["nudges"].integer(0, most_stock);
    now.nudged = saved["nudged"].integer(0, most_stock);
    now.has_spun = saved["has-spun"].boolean();
    if (now.held_reels() > most_held) {
        saved["held"].fail("one reel must be free to spin");
    }
    const bool may_hold = now.has_spun && (ready || now.phase == Phase::landed);
    if (now.held_reels() > 0 && !may_hold) {
        saved["held"].fail("reels are held only in a round, after its first spin");
    }
}

Reward read_reward(const Field& field) {
    return {field["wage"].integer(0, most_stock), field["spare-spins"].integer(0, most_stock),
            field["perks"].integer(-most_uses, most_uses), field["new-line"].boolean()};
}

} // namespace

Json save(const Run& run) {
    const Situation& now = run.now;
    Json saved = common_json(run);
    saved.set("version", save_version)
        .set("next-twist", id_or_null(now.next_twist, now.tables->twists))
        .set("last-twist", id_or_null(run.last_twist, now.tables->twists))
        .set("banked", now.banked)
        .set("has-spun", now.has_spun)
        .set("reward", Json::object({{"wage", now.reward.wage},
                                     {"spare-spins", now.reward.for_spare_spins},
                                     {"perks", now.reward.from_perks},
                                     {"new-line", now.reward.new_line}}))
        .set("rounds-won", now.rounds_won)
        .set("last-win", now.last_win)
        .set("best-win", now.best_win)
        .set("spins-made", now.spins_made)
        .set("random", Json::object({{"rounds", run.rounds.save()},
                                     {"reels", run.reels.save()},
                                     {"shelves", run.shelves.save()}}))
        .set("tables", now.tables->source);
    return saved;
}

Run load_run(const Field& saved) {
    require_version(saved, save_version);
    const Field random = saved["random"];
    Run run{.seed = static_cast<std::uint64_t>(saved["seed"].long_integer(0, INT64_MAX)),
            .rounds = Random::load(random["rounds"]),
            .reels = Random::load(random["reels"]),
            .shelves = Random::load(random["shelves"])};
    // Not in the braces above: GCC 12 destroys a nested aggregate's members twice if a later one throws.
    Situation& now = run.now;
    now.tables = read_run_tables(saved["tables"]);
    now.tier = read_row(saved["tier"], now.tables->tiers);
    read_machine(saved, now);
    read_round(saved, now);
    run.last_twist = read_optional_row(saved["last-twist"], now.tables->twists);
    now.shop = read_shop(saved["shop"], *now.tables);
    now.reward = read_reward(saved["reward"]);
    now.rounds_won = saved["rounds-won"].integer(now.round - 1, now.round);
    now.score = saved["score"].long_integer(now.banked, most_credits);
    now.best_win = saved["best-win"].long_integer(0, now.score);
    now.last_win = saved["last-win"].long_integer(0, now.best_win);
    now.spins_made = saved["spins-made"].integer(0, last_endless_round * most_stock);
    return run;
}

Json describe(const Run& run) {
    const Situation& now = run.now;
    Json state = common_json(run);
    state.set("credits", now.banked)
        .set("quota", terms_of(now).quota)
        .set("bet", 0)
        .set("last_win", now.last_win)
        .set("best_win", now.best_win)
        .set("next_twist", id_or_null(now.next_twist, now.tables->twists))
        .set("won", now.has_won())
        .set("window", window_json(named(now.strips, *now.tables), now.stops));
    return state;
}

} // namespace fourcade::slots
