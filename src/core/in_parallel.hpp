// For work that splits evenly and must be finished before anything else goes on. Otherwise see Worker.
#pragma once

#include <future>
#include <vector>

namespace fourcade {

/// Calls `work(job)` for each job from 0, all at once, and waits for them. There must be at least one.
/// Throws what the lowest that failed threw.
template <class Work>
void in_parallel(int jobs, const Work& work) {
    std::vector<std::future<void>> running;
    running.reserve(jobs);
    for (int job = 1; job < jobs; ++job) {
        running.push_back(std::async(std::launch::async, [&work, job] { work(job); }));
    }
    work(0);
    for (std::future<void>& job : running) {
        job.get();
    }
}

} // namespace fourcade
