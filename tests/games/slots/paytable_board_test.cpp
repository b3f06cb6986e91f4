#include "games/slots/view/classic/paytable_board.hpp"

#include "games/slots/machines.hpp"
#include "games/slots/shipped_stage.hpp"
#include "stage/painter.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

std::vector<Draw> texts_on_board(const Paytable& paytable, int bet) {
    ShippedStage stage;
    Timeline timeline;
    DrawList list;
    Painter painter(stage.context, list, 1);
    PaytableBoard(timeline, paytable, bet).draw(painter, {}, 0);
    std::erase_if(list, [](const Draw& draw) {
        return draw.kind != Draw::Kind::text || draw.style.font == Font::display;
    });
    return list;
}

} // namespace

TEST_CASE("every prize is on the board with its thousands grouped, clear of all other text") {
    Paytable longest;
    for (int row = 0; row < max_prizes; ++row) {
        longest.push_back({shipped_tables().strips[0][row % 5], 1 + row / 5, 9'999});
    }
    for (const auto& [paytable, top_prize] :
         {std::pair(shipped_tables().paytable, "10,000"), std::pair(longest, "999,900")}) {
        const std::vector<Draw> texts = texts_on_board(paytable, 100);
        const std::string_view wanted = top_prize;
        CHECK(std::any_of(texts.begin(), texts.end(), [&](const Draw& draw) { return draw.text == wanted; }));
        CHECK(std::count_if(texts.begin(), texts.end(), [](const Draw& draw) {
                  return draw.text.ends_with("00");
              }) == std::ssize(paytable));
        for (const Draw& text : texts) {
            CHECK(text.target.intersection(PaytableBoard::face) == text.target);
            // A line's first and last rows hold no ink.
            const Rect ink{text.target.x - 2, text.target.y + 1, text.target.w + 4, text.target.h - 2};
            CHECK(std::count_if(texts.begin(), texts.end(), [&](const Draw& other) {
                      return !ink.intersection(other.target).empty();
                  }) == 1);
        }
    }
}

} // namespace fourcade::slots
