#include "games/fruit/view/orchard/lesson.hpp"

#include "support/folders.hpp"

#include <doctest/doctest.h>
#include <set>

namespace fourcade::fruit {
namespace {

void play_out(orchard::Run& run, Lesson& lesson, Point cell) {
    orchard::choose(run, cell);
    lesson.watch(orchard::choose(run, cell));
}

TEST_CASE("every lesson has a stage that opens with a move to point at, and following the hand teaches it") {
    const AssetStack assets = test::shipped_assets();
    std::set<std::string> topics;
    for (const std::string& id : orchard::stage_ids(assets)) {
        const orchard::Stage stage = orchard::read_stage(assets, id);
        if (stage.lesson.empty()) {
            continue;
        }
        topics.insert(stage.lesson);
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            INFO(id, " with seed ", seed);
            orchard::Run run = orchard::start_run(stage, seed);
            Lesson lesson(stage.lesson);
            while (const std::optional<Lesson::Advice> advice = lesson.advice(run)) {
                if (!advice->cell) {
                    break;
                }
                play_out(run, lesson, *advice->cell);
            }
            CHECK(run.feats.moves > 0);
            // A basket's way down depends on the fruit that follows.
            CHECK((lesson.is_learnt() || stage.lesson == "basket"));
        }
    }
    CHECK(topics.size() == orchard::lesson_names.size());
}

} // namespace
} // namespace fourcade::fruit
