#include "core/signature.hpp"
#include "games/slots/run_machines.hpp"
#include "games/slots/shipped_stage.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

void check_refused(const Draft& draft, std::string_view place, std::string_view cause) {
    const std::string error = test::error_of([&] { draft.tables(); });
    CAPTURE(error);
    CHECK(test::mentions(error, place));
    CHECK(test::mentions(error, cause));
}

std::string effect(const std::string& members) {
    return R"("effects": [{)" + members + "}]";
}

template <class Row>
const Row& shipped_row(const std::vector<Row>& rows, const char* id) {
    return rows[read_row(Field::of(id, "test"), rows)];
}

} // namespace

TEST_CASE("a wrong effect or perk is refused with its place and the cause") {
    check_refused({.charm = effect(R"("each": "showng", "mult": 1)")}, "effects[0].each",
                  R"(mean "showing")");
    check_refused({.charm = effect(R"("each": "win", "of": "friut", "mult": 1)")}, ".of", R"(mean "fruit")");
    check_refused({.charm = effect(R"("each": "win", "credit": 1)")}, "charms[0]", R"(mean "credits")");
    check_refused({.charm = effect(R"("each": "win")")}, "effects[0]", "exactly one of");
    check_refused({.charm = effect(R"("each": "win", "mult": 1, "times": 2)")}, "effects[0]",
                  "exactly one of");
    check_refused({.charm = effect(R"("each": "win", "times": 1)")}, ".times", "2");
    check_refused({.charm = effect(R"("each": "win", "per": 0, "mult": 1)")}, ".per", "1");
    check_refused({.charm = effect(R"("each": "miss", "of": "a", "mult": 1)")}, ".of", "means nothing");
    check_refused({.charm = effect(R"("each": "showing", "length": 3, "mult": 1)")}, ".length",
                  "means nothing");
    check_refused({.charm = effect(R"("each": "neighbour", "mult": 1)")}, ".each", "only a symbol");
    check_refused({.e = effect(R"("each": "spin", "growth": 1)")}, "symbols[5]", "only a charm");
    check_refused({.twist = effect(R"("each": "growth", "mult": 1)")}, "twists[0]", "only a charm");
    check_refused({.charm = R"("perks": {"sleeping-charms": 1})"}, "sleeping-charms", "cannot put");
    check_refused({.twist = R"("perks": {"spin": 1})"}, "twists[0].perks", R"(mean "spins")");
}

TEST_CASE("a wrong row or term of a run is refused with its place and the cause") {
    check_refused({.e = R"("pays": [5, 4, 9])"}, "pays[1]", "5");
    check_refused({.e = R"("family": "Big Cats")"}, "family", "lower-case");
    check_refused({.e = R"("family": "a")"}, "family", "a symbol's name");
    check_refused({.run = R"({"quotas": [10, 5, 20]})"}, "quotas[1]", "10");
    check_refused({.run = R"({"tiers": [{"id": "t", "twisted-rounds": [], "quotas": [1, 2]}]})"},
                  "tiers[0].quotas", "3");
    check_refused({.run = R"({"quotas": [10, 20]})"}, "twisted-rounds[0]", "end at round 2");
    check_refused({.run = R"({"tiers": [{"id": "t", "twisted-rounds": [2, 2]}]})"}, "rounds[1]",
                  "later than");
    check_refused({.run = R"({"tiers": [{"id": "t", "twisted-rounds": [1]}]})"}, "rounds[0]", "2");
    check_refused(
        {.run = R"({"tiers": [{"id": "t", "twisted-rounds": []}, {"id": "t", "twisted-rounds": []}]})"},
        "tiers[1].id", "listed twice");
    check_refused({.run = R"({"strips": [["a"], ["a"], ["a"], ["a"]]})"}, "strips[0]", "5");
    check_refused({.run = R"({"starting-lines": 6})"}, "starting-lines", "5");
    check_refused({.run = R"({"wages": 6})"}, "run", R"(mean "wage")");
}

TEST_CASE("a tier may have strips of its own") {
    const std::string strip = R"(["w", "w", "w", "w", "w"],)";
    const Draft draft{.run = R"({"tiers": [{"id": "t", "twisted-rounds": [], "strips": [)" + strip + strip +
                             strip + strip + "]}]}"};
    CHECK(draft.started().now.strips[3] == RunStrip(5, symbol_of('w')));
}

TEST_CASE("on every shipped tier, each quota is 1.5 to 2.7 times the one before") {
    for (const Tier& tier : shipped_run_tables()->tiers) {
        for (std::size_t round = 1; round < tier.quotas.size(); ++round) {
            CAPTURE(tier.id);
            CAPTURE(round);
            CHECK(tier.quotas[round] * 10 >= tier.quotas[round - 1] * 15);
            CHECK(tier.quotas[round] * 10 <= tier.quotas[round - 1] * 27);
        }
    }
}

TEST_CASE("the run's shipped tables are the standard ones however they are spaced, and no others are") {
    CAPTURE(signature_of(shipped_run_tables()->source.dump()));
    CHECK(are_standard(*shipped_run_tables()));

    const test::ScratchFolder mod;
    const AssetStack assets({test::checkout_folder() + "/assets", mod.path()});
    mod.write("rules/slots/twists.json", assets.read_json("rules/slots/twists.json").copy().pretty());
    CHECK(are_standard(*read_run_tables(assets)));
    mod.write("rules/slots/twists.json", R"([{"id": "calm"}])");
    CHECK_FALSE(are_standard(*read_run_tables(assets)));
    mod.write("rules/slots/twists.json", "[]");
    CHECK(test::mentions(test::error_of([&] { read_run_tables(assets); }), "twists.json"));
}

TEST_CASE_FIXTURE(ShippedStage,
                  "every shipped row has a name, a text with every blank filled, and a sprite") {
    const RunTables& tables = *shipped_run_tables();
    const auto check_words = [&](const Trait& row, const Wording& words, bool needs_text) {
        CAPTURE(row.id);
        CAPTURE(words.text);
        CHECK(words.name != row.id);
        CHECK(words.text.empty() != needs_text);
        CHECK_FALSE(test::mentions(words.text, "{"));
        // A blank for something that the row lacks is filled with 0.
        for (const char* nothing : {"+0", "×0", " 0"}) {
            CHECK_FALSE(test::mentions(" " + words.text, nothing));
        }
        CHECK(sprites.has(words.sprite));
    };
    CHECK(tables.symbols.size() >= 12);
    for (const Symbol& symbol : tables.symbols) {
        check_words(symbol, words_for(symbol, strings), symbol.wild || !symbol.effects.empty());
        CHECK((symbol.family.empty() || family_name(symbol.family, strings) != symbol.family));
    }
    CHECK(tables.charms.size() >= 30);
    for (const Charm& charm : tables.charms) {
        check_words(charm, words_for(charm, 60, strings), true);
        CHECK((charm.way.empty() || way_name(charm.way, strings) != charm.way));
    }
    for (const Trait& twist : tables.twists) {
        check_words(twist, words_for_twist(twist, strings), true);
    }
    for (const Tier& tier : tables.tiers) {
        check_words(tier, words_for(tier, strings), true);
    }
    for (const NamedLine& line : tables.lines) {
        CHECK(line_name(line, strings) != line.id);
    }
    for (std::size_t refusal = 1; refusal < refusal_names.size(); ++refusal) {
        CHECK_FALSE(test::mentions(refusal_text(static_cast<Refusal>(refusal), strings), "{"));
    }
    CHECK(problems.take_new() == std::vector<std::string>{});
}

TEST_CASE_FIXTURE(ShippedStage, "texts that give a number in words are true of the tables") {
    const RunTables& tables = *shipped_run_tables();
    const auto charm = [&](const char* id, std::string_view words) -> const Effect& {
        CHECK(test::mentions(words_for(shipped_row(tables.charms, id), 0, strings).text, words));
        return shipped_row(tables.charms, id).effects.at(0);
    };
    const auto twist = [&](const char* id, std::string_view words) -> const Trait& {
        CHECK(test::mentions(words_for_twist(shipped_row(tables.twists, id), strings).text, words));
        return shipped_row(tables.twists, id);
    };
    CHECK(charm("loupe", "triple").amount == 2);
    CHECK(charm("wishbone", "double").amount == 1);
    CHECK(charm("trumpet", "four of a kind").length == 4);
    CHECK(charm("dice", "three or four").length == 3);
    CHECK(charm("trophy", "three or four").length == 3);
    CHECK(2 * twist("frost", "pay half").effects.at(0).amount == -twist("frost", "Fruit").effects.at(0).per);
    CHECK(twist("high-bar", "Pairs").perks.match_length == 1);
    CHECK(twist("fog", "line is").perks.dark_lines == 1);
    CHECK(twist("nap", "first charm is").perks.sleeping_charms == 1);
    const Symbol& cog = shipped_row(tables.symbols, "cog");
    CHECK(test::mentions(words_for(cog, strings).text, "a nudge"));
    CHECK(cog.effects.at(0).amount == 1);
}

} // namespace fourcade::slots
