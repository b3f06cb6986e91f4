#include "games/gomoku/view/play/banter.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "games/gomoku/positions.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

/// Black's four can be stopped at l8.
constexpr std::string_view four = "h8g8i8a1j8c1k8";

TEST_CASE("an opponent that leaves a four alone has an excuse, and one that blocks it does not") {
    Problems problems;
    const Strings strings(test::shipped_assets(), "en", problems);
    const auto said_after = [&strings](const engine::Opponent& opponent, std::string_view reply) {
        const Table table{.contest = Contest(replay(reply, replay(four))), .computer = opponent};
        Banter banter;
        banter.note_turn(replay(four), table.match());
        return banter.saying(strings, table);
    };
    for (const engine::Opponent& each : engine::load_opponents(test::shipped_assets())) {
        const std::string lines = "gomoku.opponents." + each.id;
        CHECK(said_after(each, "l8") == strings(lines + ".worry"));
        // With less oversight, the chance of missing a four rounds to nothing.
        if (each.oversight > 1) {
            CHECK(said_after(each, "o15") == strings(lines + ".slip"));
        }
    }
}

} // namespace
} // namespace fourcade::gomoku
