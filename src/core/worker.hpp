// One background thread that runs jobs in order, for work too slow for a frame. A job gets a copy of its
// input, must not throw, and returns what to do with its result, which runs on the owner's thread.
#pragma once

#include <functional>
#include <memory>

namespace fourcade {

class Worker {
public:
    /// May be empty.
    using Result = std::function<void()>;
    using Job = std::function<Result()>;

    Worker();
    /// Finishes the jobs, and drops their results.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void post(Job job);
    /// Runs the results of the jobs that have finished.
    void collect();
    /// Waits for every job and runs its result, also for the jobs that those results post.
    void finish();
    /// True from a post until its result has been collected.
    bool busy() const { return uncollected_ > 0; }

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
    int uncollected_ = 0;
};

} // namespace fourcade
