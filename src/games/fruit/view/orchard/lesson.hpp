// Teaches one thing by having the player do it: which move to point at, and when it has been learnt.
// A lesson only advises. Every move stays open.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"

namespace fourcade::fruit {

class Lesson {
public:
    struct Advice {
        /// A string key.
        std::string words;
        /// A move that shows the lesson, if the board has one.
        std::optional<Point> cell;
    };

    /// One of orchard::lesson_names.
    explicit Lesson(std::string topic);

    const std::string& topic() const { return topic_; }
    /// Nothing once it is learnt, or has been passed over for several moves.
    std::optional<Advice> advice(const orchard::Run& run) const;
    /// Takes note of a move's events.
    void watch(const orchard::Events& events);
    bool is_learnt() const { return times_wanted_ <= 0; }

private:
    bool is_shown_by(const orchard::Event& event) const;
    bool is_shown_by(const orchard::Run& run, const orchard::Preview& move) const;
    std::optional<Point> best_example(const orchard::Run& run) const;
    std::optional<Point> special_to_fire(const orchard::Run& run) const;

    std::string topic_;
    int times_wanted_;
    int moves_watched_ = 0;
};

} // namespace fourcade::fruit
