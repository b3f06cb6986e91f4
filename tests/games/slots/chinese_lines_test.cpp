// Chinese characters fill the twelve rows of their line, so two lines that are set solid touch.
#include "games/slots/machines.hpp"
#include "games/slots/run_machines.hpp"
#include "games/slots/shipped_stage.hpp"
#include "games/slots/view/classic/paytable_board.hpp"
#include "games/slots/view/lobby/tier_banner.hpp"
#include "games/slots/view/run/prize_list.hpp"
#include "games/slots/view/run/run_board.hpp"
#include "games/slots/view/shop/shop_bill.hpp"
#include "games/slots/view/shop/shop_keeper.hpp"
#include "games/slots/view/shop/shop_layout.hpp"
#include "games/slots/view/shop/shop_slate.hpp"
#include "stage/painter.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

struct ChineseStage : ShippedStage {
    ChineseStage() : ShippedStage{"zh-Hans"} {}

    /// Checks what has been painted, and wipes it.
    void check_lines_apart() {
        std::erase_if(list, [](const Draw& draw) {
            return draw.kind != Draw::Kind::text || draw.style.font == Font::display ||
                   line_pitch(draw.text, draw.style.font) == line_height(draw.style.font);
        });
        CHECK(list.size() > 1);
        for (const Draw& upper : list) {
            for (const Draw& lower : list) {
                if (upper.target.y < lower.target.y) {
                    INFO(upper.text, " over ", lower.text);
                    CHECK(upper.target.moved({0, 1}).intersection(lower.target).empty());
                }
            }
        }
        list.clear();
    }

    Timeline timeline;
    DrawList list;
    Painter painter{context, list, 1};
    Situation now = start_run(shipped_run_tables(), 0, 1).now;
};

} // namespace

TEST_CASE_FIXTURE(ChineseStage,
                  "Chinese lines stand apart on the boards, the banners and the list of prizes") {
    PaytableBoard(timeline, shipped_tables().paytable, 10).draw(painter, {}, 0);
    check_lines_apart();
    RunBoard(timeline, now).draw(painter, 0, 0);
    check_lines_apart();
    PrizeList(now, strings, {0, 0, 286, 300}).draw(painter, std::nullopt);
    check_lines_apart();
    for (const Tier& tier : now.tables->tiers) {
        draw_tier_banner(painter, {.words = words_for(tier, strings), .rounds = 8, .best = 1},
                         {0, 0, 100, 220}, false, 0);
        check_lines_apart();
    }
}

TEST_CASE_FIXTURE(ChineseStage, "Chinese lines stand apart on the shop's bill, slate and speech bubble") {
    now.phase = Phase::shop;
    for (int twist = 0; twist < std::ssize(now.tables->twists); ++twist) {
        now.twist = twist;
        draw_round_bill(painter, now);
        check_lines_apart();
    }
    for (int charm = 0; charm < std::ssize(now.tables->charms); ++charm) {
        now.shop.charms = {charm};
        draw_slate(painter, slate_for({Spot::Kind::charm}, {}, now, nullptr, strings),
                   shop_layout::slate_face, {});
        check_lines_apart();
    }
    ShopKeeper keeper(timeline);
    keeper.say(strings.live("slots.shop.keeper.twist-ahead.2"), ShopKeeper::Mood::calm);
    keeper.draw(painter);
    check_lines_apart();
}

} // namespace fourcade::slots
