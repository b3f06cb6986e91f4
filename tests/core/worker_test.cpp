#include "core/worker.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace fourcade {

TEST_CASE("results come back in order, and only when collected") {
    Worker worker;
    std::vector<int> results;
    for (int job = 0; job < 3; ++job) {
        worker.post([job, &results] { return [job, &results] { results.push_back(job); }; });
    }
    CHECK(worker.busy());
    CHECK(results.empty());
    worker.finish();
    CHECK(results == std::vector{0, 1, 2});
    CHECK_FALSE(worker.busy());
}

TEST_CASE("a worker finishes its jobs before it goes") {
    int done = 0;
    {
        Worker worker;
        for (int job = 0; job < 50; ++job) {
            worker.post([&done] {
                ++done;
                return Worker::Result{};
            });
        }
    }
    CHECK(done == 50);
}

} // namespace fourcade
