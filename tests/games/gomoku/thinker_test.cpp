#include "games/gomoku/view/thinker.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace fourcade::gomoku {
namespace {

/// It never ends unless it is stopped.
Thinker::Question endless(int& heard) {
    return [&heard](const engine::StopFlag* stop) -> Worker::Result {
        while (!*stop) {
            std::this_thread::yield();
        }
        return [&heard] { ++heard; };
    };
}

TEST_CASE("steps go on while a question is open, and leaving stops it") {
    int heard = 0;
    {
        Thinker thinker(false);
        thinker.ask(endless(heard), 0);
        thinker.step(1000);
        CHECK(thinker.busy());
    }
    CHECK(heard == 0);
}

TEST_CASE("a question that another replaces is stopped and never heard") {
    int heard = 0;
    std::thread::id thought_on;
    std::thread::id heard_on;
    Thinker thinker(true);
    thinker.ask(endless(heard), 0);
    thinker.ask(
        [&](const engine::StopFlag*) -> Worker::Result {
            thought_on = std::this_thread::get_id();
            return [&heard_on] { heard_on = std::this_thread::get_id(); };
        },
        100);
    thinker.step(99);
    CHECK(thinker.busy());
    thinker.step(1);
    CHECK_FALSE(thinker.busy());
    CHECK(heard == 0);
    CHECK(heard_on == std::this_thread::get_id());
    CHECK(thought_on != heard_on);
}

} // namespace
} // namespace fourcade::gomoku
