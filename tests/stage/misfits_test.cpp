#include "stage/misfits.hpp"
#include "stage/painter.hpp"
#include "stage/test_stage.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

struct Proof : test::Stage {
    DrawList list;
    Painter painter{context, list, 1};
    Widgets widgets;

    /// Of what has been drawn since the last call.
    std::string faults() {
        std::string found;
        for (const Misfit& misfit : misfits_in(list, widgets, metrics)) {
            found.append(misfit.fault).append(":").append(misfit.text);
        }
        list.clear();
        return found;
    }
};

} // namespace

TEST_CASE_FIXTURE(Proof, "text that needs one pixel more than its box has is a misfit") {
    painter.label("abcd", {0, 0, 19, 12});
    painter.paragraph("ab cd ef", {0, 20, 10, 34});
    CHECK(faults().empty());
    painter.label("abcd", {0, 0, 18, 12});
    CHECK(faults() == "cut:ab…");
    painter.paragraph("ab cd ef", {0, 20, 10, 33});
    CHECK(faults() == "too-tall:ef");
    painter.paragraph("ab cd 玩家", {0, 20, 10, 34});
    CHECK(faults() == "too-tall:玩家");
}

TEST_CASE_FIXTURE(Proof, "text must stay on the screen, in its clip and on its panel") {
    painter.text("abcd", {screen.w - 18, 0});
    CHECK(faults() == "off-screen:abcd");
    {
        const Painter::Scope clipped = painter.clip({0, 0, 18, 20});
        painter.text("abcd", {0, 0});
    }
    CHECK(faults() == "clipped:abcd");
    const Painter::Scope shifted = painter.shift({100, 100});
    painter.panel("test/frame", {0, 0, 30, 30});
    painter.text("abcd", {11, 0});
    painter.text("efgh", {12, 12});
    CHECK(faults() == "off-panel:efgh");
}

TEST_CASE_FIXTURE(Proof, "a card or a dialog may hide text, but other text and buttons may not") {
    const Rect over{15, 0, 40, 20};
    painter.text("abcd", {0, 0});
    painter.text("efgh", over.origin());
    CHECK(faults() == "overlap:abcd");
    painter.text("abcd", {0, 0});
    painter.panel("test/frame", over);
    painter.text("efgh", over.origin());
    CHECK(faults().empty());

    painter.text("一", {0, 0});
    painter.text("二", {0, 12});
    painter.text("三", {0, 23});
    CHECK(faults() == "overlap:二");

    widgets.push_back({.id = "button", .rect = over});
    painter.text("abcd", {0, 0});
    painter.panel("test/frame", over);
    CHECK(faults() == "under-widget:abcd");
    painter.label("abcd", {0, 0, 18, 12});
    painter.fill(screen, palette::night0.faded(0.5F));
    CHECK(faults().empty());
}

} // namespace fourcade
