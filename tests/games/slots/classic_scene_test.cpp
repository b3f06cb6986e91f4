#include "games/slots/view/classic_scene.hpp"

#include "games/slots/entry.hpp"
#include "games/slots/machines.hpp"
#include "games/slots/shipped_stage.hpp"
#include "games/slots/view/machine_case.hpp"
#include "games/slots/view/paytable_board.hpp"
#include "stage/scene_stack.hpp"
#include "store/sqlite.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

/// The scene on a real store, stepped as the loop does it: without waiting for the disk.
struct Cabinet : ShippedStage {
    Cabinet() {
        scenes.push(open_classic(arcade, new_sitting(arcade, games.front(), games.front().modes.front())));
        store.finish();
    }

    void step(const std::vector<Input>& inputs = {}) {
        scenes.step(inputs, 16);
        store.commit();
    }

    /// Where each picture behind the window is.
    std::vector<Rect> reels() {
        std::vector<Rect> places;
        for (const Draw& draw : *scenes.paint(1).back().list) {
            if (draw.clip == large_reels.window) {
                places.push_back(draw.target);
            }
        }
        return places;
    }

    test::ScratchFolder folder;
    std::vector<Game> games{catalogue_entry()};
    Store store{folder.path(), "Ann"};
    Settings settings;
    Toasts toasts{context};
    Arcade arcade{context, games, store, settings, toasts};
    SceneStack scenes{context};
};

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

TEST_CASE("the reels stand still until the spin is on disk") {
    Cabinet cabinet;
    const std::vector<Rect> at_rest = cabinet.reels();
    REQUIRE_FALSE(at_rest.empty());

    Database rival(cabinet.folder.path() + "/fourcade.db", Database::Access::write);
    rival.set_patience(lock_patience_ms);
    const auto spins_on_disk = [&] {
        return rival.integer("SELECT value FROM stats WHERE name = 'slots.spins'");
    };
    rival.run("BEGIN IMMEDIATE");
    cabinet.step({{.kind = Input::Kind::press, .device = Device::keyboard, .control = Control::confirm}});
    for (int step = 0; step < 30; ++step) {
        cabinet.step();
    }
    CHECK(spins_on_disk() == 0);
    CHECK(cabinet.reels() == at_rest);

    rival.run("ROLLBACK");
    cabinet.store.finish();
    CHECK(spins_on_disk() == 1);
    for (int step = 0; step < 30; ++step) {
        cabinet.step();
    }
    CHECK(cabinet.reels() != at_rest);
}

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
