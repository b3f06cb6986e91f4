#include "content/problems.hpp"
#include "content/strings.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {

struct Languages {
    test::ScratchFolder base;
    test::ScratchFolder mod;
    AssetStack assets{{base.path(), mod.path()}};
    Problems problems;

    Languages() {
        base.write("strings/en/a.json",
                   R"({"format": {"thousands": ","}, "hall": {"hello": "Hello, {name}: {n}", "bye": "Bye"},
                                            "pears": {"one": "A pear", "other": "{count} pears"}})");
    }
};

TEST_CASE_FIXTURE(Languages, "blanks are filled once, so a player's braces stay text") {
    const Strings strings(assets, "en", problems);
    CHECK(strings("hall.hello", {{"name", "{n} %s {"}, {"n", 1234567}}) == "Hello, {n} %s {: 1,234,567");
    CHECK(strings("pears", {{"count", 1}}) == "A pear");
    CHECK(strings("pears", {{"count", 0}}) == "0 pears");
    CHECK(strings.number(-100) == "-100");
    CHECK(strings.number(-1000) == "-1,000");
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Languages, "a group that a file opens twice keeps the texts of both") {
    mod.write("strings/en.json", R"({"hall": {"hello": "Hi", "bye": "Old"}, "hall": {"bye": "Cheerio"}})");
    const Strings strings(assets, "en", problems);
    CHECK(strings("hall.hello") == "Hi");
    CHECK(strings("hall.bye") == "Cheerio");
}

TEST_CASE_FIXTURE(Languages, "a language is one file, and English fills its gaps") {
    mod.write("strings/de.json", R"({"hall": {"bye": "Tschüss"}})");
    const Strings strings(assets, "de", problems);
    CHECK(strings("hall.bye") == "Tschüss");
    CHECK(strings("pears", {{"count", 2}}) == "2 pears");
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Languages, "a language without plurals gives one text for every count") {
    for (const char* const pears :
         {R"({"pears": "{count}个梨"})", R"({"pears": {"other": "{count}个梨"}})"}) {
        mod.write("strings/zh.json", pears);
        const Strings strings(AssetStack({base.path(), mod.path()}), "zh", problems);
        CHECK(strings("pears", {{"count", 1}}) == "1个梨");
        CHECK(strings("pears", {{"count", 2}}) == "2个梨");
    }
}

TEST_CASE_FIXTURE(Languages, "a live text follows a change of language, and so does one in its blank") {
    mod.write("strings/de.json",
              R"({"format": {"thousands": "."}, "hall": {"hello": "Hallo, {name}: {n}", "bye": "Tschüss"}})");
    Strings strings(assets, "en", problems);
    const LiveText nested = strings.live("hall.hello", {{"name", strings.live("hall.bye")}, {"n", 1000}});
    const LiveText named = strings.live("hall.hello", {{"name", std::string("Bye")}, {"n", 1}});
    CHECK(nested() == "Hello, Bye: 1,000");
    Strings german(assets, "de", problems);
    strings.swap_texts(german);
    CHECK(nested() == "Hallo, Tschüss: 1.000");
    CHECK(named() == "Hallo, Bye: 1");
}

TEST_CASE_FIXTURE(Languages, "lists and sentences are joined as the language says") {
    mod.write("strings/zh.json", R"({"format": {"list": "、", "sentences": ""}})");
    const Strings strings(assets, "zh", problems);
    CHECK(strings.list({"梨", "", "李"}) == "梨、李");
    CHECK(strings.sentences({"好。", "走！"}) == "好。走！");
}

TEST_CASE_FIXTURE(Languages, "each fault is reported, and the rest still works") {
    mod.write("strings/en/a.json", R"({"hall": {"hello": 5, "bye": "Later"}})");
    const Strings strings(assets, "xx", problems);
    CHECK(strings("hall.bye") == "Later");
    CHECK(strings("no.such") == "no.such");
    const std::vector<std::string> messages = problems.take_new();
    REQUIRE(messages.size() == 3);
    CHECK(test::mentions(messages[0], "a.json: hall.hello: expected text"));
    CHECK(test::mentions(messages[1], "strings/xx.json"));
    CHECK(test::mentions(messages[2], "no.such"));
}

} // namespace fourcade
