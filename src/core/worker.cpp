#include "core/worker.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace fourcade {

struct Worker::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Job> jobs;
    std::deque<Result> results;
    bool closing = false;
    std::thread thread;

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closing || !jobs.empty(); });
            if (jobs.empty()) {
                return;
            }
            const Job job = std::move(jobs.front());
            jobs.pop_front();
            lock.unlock();
            Result result = job();
            lock.lock();
            results.push_back(std::move(result));
            changed.notify_all();
        }
    }
};

Worker::Worker() : shared_(std::make_unique<Shared>()) {
    shared_->thread = std::thread([shared = shared_.get()] { shared->serve(); });
}

Worker::~Worker() {
    {
        const std::lock_guard lock(shared_->mutex);
        shared_->closing = true;
    }
    shared_->changed.notify_all();
    shared_->thread.join();
}

void Worker::post(Job job) {
    {
        const std::lock_guard lock(shared_->mutex);
        shared_->jobs.push_back(std::move(job));
    }
    ++uncollected_;
    shared_->changed.notify_all();
}

void Worker::collect() {
    while (busy()) {
        std::unique_lock lock(shared_->mutex);
        if (shared_->results.empty()) {
            return;
        }
        const Result result = std::move(shared_->results.front());
        shared_->results.pop_front();
        lock.unlock();
        --uncollected_;
        if (result) {
            result();
        }
    }
}

void Worker::finish() {
    while (busy()) {
        {
            std::unique_lock lock(shared_->mutex);
            shared_->changed.wait(lock, [this] { return !shared_->results.empty(); });
        }
        collect();
    }
}

} // namespace fourcade
