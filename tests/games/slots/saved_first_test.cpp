#include "games/slots/entry.hpp"
#include "games/slots/shipped_stage.hpp"
#include "games/slots/view/machine/machine_case.hpp"
#include "shell/game_scene.hpp"
#include "stage/scene_stack.hpp"
#include "store/sqlite.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

/// The scene on a real store, stepped as the loop does it: without waiting for the disk.
struct Cabinet : ShippedStage {
    explicit Cabinet(std::size_t mode) {
        scenes.push(
            games.front().open(arcade, new_sitting(arcade, games.front(), games.front().modes[mode])));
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

} // namespace

TEST_CASE("the reels stand still until the spin is on disk") {
    std::size_t mode = 0;
    SUBCASE("in Classic") {
        mode = 0;
    }
    SUBCASE("in a run") {
        mode = 1;
    }
    Cabinet cabinet(mode);
    const std::vector<Rect> at_rest = cabinet.reels();
    REQUIRE_FALSE(at_rest.empty());

    Database rival(cabinet.folder.path() + "/fourcade.db", Database::Access::write);
    rival.set_patience(lock_patience_ms);
    const auto spins_on_disk = [&] {
        return rival.integer("SELECT count(*) FROM saved_games WHERE json_extract(state, '$.begun')");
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

} // namespace fourcade::slots
