// Puts one question at a time to the engine, off the main thread. A question that is withdrawn stops at
// once, and its answer is never heard.
#pragma once

#include "core/worker.hpp"
#include "games/gomoku/engine/question.hpp"

namespace fourcade::gomoku {

class Thinker {
public:
    /// Works on copies, and returns what to do with its answer on the main thread.
    using Question = std::function<Worker::Result(const engine::StopFlag*)>;

    /// In `lockstep` an answer is waited for when it is due, however long it really takes.
    explicit Thinker(bool lockstep) : lockstep_(lockstep) {}
    ~Thinker() { withdraw(); }
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// In place of any earlier question. The answer is held back for `least_ms` of game time.
    void ask(Question question, int least_ms);
    void withdraw();
    /// Acts on the answer, if it is due and ready.
    void step(int ms);
    bool busy() const { return stop_ != nullptr; }

private:
    bool lockstep_;
    int due_in_ms_ = 0;
    /// The open question's.
    std::shared_ptr<engine::StopFlag> stop_;
    Worker::Result answer_;
    Worker worker_;
};

} // namespace fourcade::gomoku
