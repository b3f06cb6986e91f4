#include "games/gomoku/view/thinker.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::gomoku {

void Thinker::ask(Question question, int least_ms) {
    withdraw();
    stop_ = std::make_shared<engine::StopFlag>(false);
    due_in_ms_ = least_ms;
    worker_.post([this, stop = stop_, question = std::move(question)]() -> Worker::Result {
        return [this, stop, answer = question(stop.get())] {
            if (stop == stop_) {
                answer_ = answer;
            }
        };
    });
}

void Thinker::withdraw() {
    if (stop_) {
        *stop_ = true;
    }
    stop_.reset();
    answer_ = {};
}

void Thinker::step(int ms) {
    due_in_ms_ = std::max(due_in_ms_ - ms, 0);
    if (!busy() || due_in_ms_ > 0) {
        return;
    }
    lockstep_ ? worker_.finish() : worker_.collect();
    if (const Worker::Result answer = std::exchange(answer_, {})) {
        stop_.reset();
        answer();
    }
}

} // namespace fourcade::gomoku
