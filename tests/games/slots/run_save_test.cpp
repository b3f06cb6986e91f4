#include "games/slots/rules/run_bots.hpp"
#include "games/slots/rules/run_save.hpp"
#include "games/slots/run_machines.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>
#include <set>

namespace fourcade::slots {

namespace {

std::string run_load_error(const Run& run, std::string_view key, std::string_view value) {
    Json saved = save(run);
    saved.set(key, json_of(value));
    return test::error_of([&] { load_run(Field::of(saved, "save")); });
}

Run reloaded(const Run& run) {
    return load_run(Field::parse(save(run).dump(), "save"));
}

} // namespace

TEST_CASE("a run that is saved and loaded before every command ends exactly as the uninterrupted one does") {
    const Draft draft{.charm =
                          R"("effects": [{"each": "nudge", "growth": 2}, {"each": "growth", "credits": 1},
                                              {"each": "held-reel", "mult": 1}])",
                      .twist = R"("perks": {"tokens": -1})",
                      .run = R"({"quotas": [8, 12, 16], "wage": 20, "endless-percent": 300})"};
    std::set<Verb> verbs;
    for (int seed = 0; seed < 24; ++seed) {
        Run steady = draft.started(seed);
        Run resumed = steady;
        Random whim(seed);
        while (steady.now.phase != Phase::over) {
            // The verb is chosen first, or changes to the strips would crowd out the rest.
            std::map<Verb, std::vector<Command>> by_verb;
            for (const Command& command : legal_commands(steady.now)) {
                by_verb[command.verb].push_back(command);
            }
            const auto chosen = std::next(by_verb.begin(), whim.below(static_cast<int>(by_verb.size())));
            const Command command = whim.pick(chosen->second);
            verbs.insert(command.verb);
            resumed = reloaded(resumed);
            play(steady, {command});
            play(resumed, {command});
            REQUIRE(describe(resumed).dump() == describe(steady).dump());
        }
        CHECK(save(reloaded(resumed)).dump() == save(steady).dump());
    }
    CHECK(verbs.size() == static_cast<std::size_t>(Verb::retire) + 1);
}

TEST_CASE("a saved run plays on by its own tables after those on disk have changed") {
    const test::ScratchFolder mod;
    const AssetStack assets({test::checkout_folder() + "/assets", mod.path()});
    mod.write("rules/slots/charms.json",
              R"([{"id": "gift", "price": 0, "weight": 1, "effects": [{"each": "spin", "credits": 9999}]}])");
    Run steady = start_run(read_run_tables(assets), 1, 7);
    meet_quota(steady);
    play(steady, {{Verb::buy_charm}});
    const std::string saved = save(steady).dump();

    mod.write("rules/slots/charms.json", "broken");
    Run resumed = load_run(Field::parse(saved, "save"));
    play_out(steady, RunBot(Bot::random, 1));
    play_out(resumed, RunBot(Bot::random, 1));
    CHECK(resumed.now.has_won());
    CHECK(save(resumed).dump() == save(steady).dump());
    CHECK_FALSE(are_standard(*resumed.now.tables));
    CHECK(are_standard(*reloaded(start_run(shipped_run_tables(), 0, 1)).now.tables));
}

TEST_CASE("a saved run with any field damaged is refused, by that field's name") {
    Run run = Draft().started();
    for (const auto& member : Field::of(save(run), "save").members()) {
        for (const char* junk : {"-1", "\"?\"", "{}", "1e30"}) {
            CAPTURE(junk);
            CAPTURE(member.first);
            CHECK(test::mentions(run_load_error(run, member.first, junk), member.first));
        }
    }
    CHECK(test::mentions(run_load_error(run, "version", "2"), "version"));
    CHECK(test::mentions(run_load_error(run, "stops", "[0, 0, 0, 6]"), "stops"));
    CHECK(test::mentions(run_load_error(run, "spins", "0"), "spins"));
    CHECK(test::mentions(run_load_error(run, "held", "[true, true, true, true]"), "one reel must"));
    meet_quota(run);
    CHECK(test::mentions(run_load_error(run, "held", "[true, false, false, false]"), "only in a round"));
}

} // namespace fourcade::slots
