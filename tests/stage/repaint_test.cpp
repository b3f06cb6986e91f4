#include "stage/repaint.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

Draw block(Rect area, Color color) {
    return {.clip = screen, .target = area, .color = color};
}

} // namespace

TEST_CASE("only the tiles that a draw has left or entered are painted again") {
    DrawList list{block(screen, palette::green1), block({2, 2, 4, 4}, palette::red2),
                  block({300, 200, 4, 4}, palette::red2)};
    const Frame frame{{&list}};
    Repaint repaint;
    CHECK_FALSE(repaint.changes_to(frame, palette::night0));
    CHECK(repaint.changes_to(frame, palette::night0).value().empty());

    list[1].target.y += 24;
    const DrawList changes = repaint.changes_to(frame, palette::night0).value();
    REQUIRE(changes.size() == 3);
    CHECK(changes[0].color == palette::night0);
    CHECK(changes[2].target == list[1].target);
    for (const Draw& draw : changes) {
        CHECK(draw.clip == Rect{0, 0, 32, 48});
    }
}

TEST_CASE("a change of order counts, and a change to most of the screen is not worth finding") {
    DrawList list{block(screen, palette::green1), block({2, 2, 4, 4}, palette::red2),
                  block({2, 2, 4, 4}, palette::gold2)};
    const Frame frame{{&list}};
    Repaint repaint;
    repaint.changes_to(frame, palette::night0);
    std::swap(list[1], list[2]);
    CHECK(repaint.changes_to(frame, palette::night0).value().size() == 4);
    list[0].color = palette::red1;
    CHECK_FALSE(repaint.changes_to(frame, palette::night0));
    repaint.forget();
    CHECK_FALSE(repaint.changes_to(frame, palette::night0));
}

} // namespace fourcade
