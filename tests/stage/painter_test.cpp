#include "stage/painter.hpp"
#include "stage/test_stage.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade {

struct Easel : test::Stage {
    DrawList list;
    Painter painter{context, list, 1};
};

TEST_CASE_FIXTURE(Easel, "clips nest and end with their scopes") {
    {
        const auto outer = painter.clip({10, 10, 100, 100});
        const auto shifted = painter.shift({50, 0});
        {
            const auto inner = painter.clip({0, 0, 500, 20});
            painter.fill(screen, {});
        }
        painter.fill(screen, {});
    }
    painter.fill(screen, {});
    REQUIRE(list.size() == 3);
    CHECK(list[0].clip == Rect{50, 10, 60, 10});
    CHECK(list[1].clip == Rect{10, 10, 100, 100});
    CHECK(list[2].clip == screen);
}

TEST_CASE_FIXTURE(Easel, "an empty clip drops its draws") {
    for (const Rect nothing : {Rect{10, 10, 0, 50}, Rect{10, 10, -5, -5}, Rect{700, 0, 10, 10}}) {
        const auto clipped = painter.clip(nothing);
        painter.fill(screen, {});
        painter.sprite("test/trimmed", {10, 10});
        painter.text("words", {10, 10});
    }
    CHECK(list.empty());
}

TEST_CASE_FIXTURE(Easel, "a trimmed sprite is placed, mirrored and scaled by its whole box") {
    painter.sprite("test/trimmed", {100, 100});
    painter.sprite("test/trimmed", {100, 100}, {.flipped = true});
    painter.sprite("test/trimmed", {100, 100}, {.scale = {2, 2}});
    REQUIRE(list.size() == 3);
    CHECK(list[0].target == Rect{96, 92, 4, 6});
    CHECK(list[1].target == Rect{100, 92, 4, 6});
    CHECK(list[2].target == Rect{92, 84, 8, 12});
}

TEST_CASE_FIXTURE(Easel, "a nine-slice covers its area exactly, however small") {
    for (const Rect area : {Rect{5, 5, 100, 30}, Rect{5, 5, 8, 8}, Rect{5, 5, 3, 40}}) {
        list.clear();
        painter.panel("test/frame", area);
        int covered = 0;
        for (const Draw& draw : list) {
            CHECK(draw.target.intersection(area) == draw.target);
            covered += draw.target.w * draw.target.h;
        }
        CHECK(covered == area.w * area.h);
        CHECK(list.front().source.size() == list.front().target.size());
    }
}

TEST_CASE_FIXTURE(Easel, "a missing sprite is a placeholder, reported once") {
    painter.sprite("fruit/durian", {50, 50});
    painter.sprite("fruit/durian", {90, 50});
    CHECK_FALSE(list.empty());
    const std::vector<std::string> messages = problems.take_new();
    REQUIRE(messages.size() == 1);
    CHECK(test::mentions(messages[0], "sprites/fruit.json"));
    CHECK(test::mentions(messages[0], "fruit/durian"));
}

TEST_CASE_FIXTURE(Easel, "text wraps at spaces and breaks, and inside a word only when it must") {
    using Lines = std::vector<std::string>;
    CHECK(wrap_text(metrics, "one two three", Font::regular, 35) == Lines{"one two", "three"});
    CHECK(wrap_text(metrics, "a\n\nb c", Font::regular, 99) == Lines{"a", "", "b c"});
    CHECK(wrap_text(metrics, "玩家玩家玩", Font::regular, 10) == Lines{"玩家", "玩家", "玩"});
    CHECK(wrap_text(metrics, "ab", Font::regular, 0) == Lines{"a", "b"});
    CHECK(fit_text(metrics, "abcdef", Font::regular, 20) == "abc…");
    CHECK(fit_text(metrics, "abcd", Font::regular, 20) == "abcd");
}

TEST_CASE_FIXTURE(Easel, "Chinese breaks between characters, but keeps marks, words and numbers together") {
    using Lines = std::vector<std::string>;
    const auto by_fours = [this](std::string_view text) {
        return wrap_text(metrics, text, Font::regular, 20);
    };
    CHECK(by_fours("一 二三四五") == Lines{"一 二三", "四五"});
    CHECK(by_fours("一二三四，五") == Lines{"一二三", "四，五"});
    CHECK(by_fours("一二三四。”") == Lines{"一二三", "四。”"});
    CHECK(by_fours("一二三（四）") == Lines{"一二三", "（四）"});
    CHECK(by_fours("一二SGF三") == Lines{"一二", "SGF三"});
    CHECK(by_fours("一二+25%") == Lines{"一二", "+25%"});
    CHECK(by_fours("一二三四\n五") == Lines{"一二三四", "五"});
    CHECK(by_fours("。。。。。") == Lines{"。。。。", "。"});
}

TEST_CASE("Chinese lines are set apart as far as their box has room") {
    test::Stage stage;
    const auto pitch_in = [&stage](std::string_view text, int height) {
        DrawList list;
        const int used = Painter(stage.context, list, 1).paragraph(text, {0, 10, 10, height});
        REQUIRE(list.size() == 3);
        CHECK(used == list[2].target.bottom() - list[0].target.y);
        return list[1].target.y - list[0].target.y;
    };
    CHECK(paragraph_height(stage.metrics, "一二三四五六", Font::regular, 10) == 40);
    CHECK(pitch_in("一二三四五六", 100) == 14);
    CHECK(pitch_in("一二三四五六", 39) == 13);
    CHECK(pitch_in("一二三四五六", 0) == 12);
    CHECK(pitch_in("ab cd ef", 100) == 12);
}

} // namespace fourcade
