#include "games/fruit/view/orchard/orchard_timing.hpp"

#include "games/fruit/view/stall/board_view.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

constexpr int squeeze_ms = 30;
constexpr int ripple_ms = 22;
constexpr int gather_ms = 230;
/// How long each thing is left in sight before the board moves on.
constexpr int burst_hold_ms = 130;
constexpr int made_hold_ms = 190;
constexpr int basket_hold_ms = 300;
constexpr int last_look_ms = 300;

int wind_up_ms(Blast blast) {
    switch (blast) {
    case Blast::row:
    case Blast::column: return 110;
    case Blast::bomb:
    case Blast::rainbow: return 240;
    case Blast::cross: return 380;
    case Blast::whole_board: return 760;
    default: return 540;
    }
}

/// Fruit must not fall into a fireball.
int smoke_ms(Blast blast) {
    switch (blast) {
    case Blast::bomb: return 260;
    case Blast::big_bomb:
    case Blast::whole_board: return 420;
    default: return burst_hold_ms;
    }
}

class Timer {
public:
    std::vector<Timed> take() { return std::move(timed_); }

    void operator()(const Selected& event) { next(event, 0); }
    void operator()(const Refused& event) { next(event, 0); }

    void operator()(const Popped& event) {
        const int build_up = event.reward ? gather_ms : squeeze_ms;
        next(event, build_up).build_up = build_up;
        wave_ = {free_at_, event.reward ? 0 : ripple_ms};
    }

    void operator()(const Combined& event) {
        next(event, wind_up_ms(event.blast)).build_up = wind_up_ms(event.blast);
        wave_ = {free_at_, beat_ms};
    }

    void operator()(const Fired& event) {
        if (!wave_) {
            next(Lit{event.beat, event.cell, event.cell}, wind_up_ms(event.blast));
        }
        on_beat(event, smoke_ms(event.blast));
        for (Timed& earlier : timed_) {
            const auto* const lit = std::get_if<Lit>(&earlier.event);
            if (lit != nullptr && lit->cell == event.cell && earlier.build_up == 0) {
                earlier.build_up = timed_.back().at - earlier.at;
            }
        }
    }

    void operator()(const Hit& event) { on_beat(event, burst_hold_ms); }
    void operator()(const Lit& event) { on_beat(event, 0); }
    void operator()(const Made& event) { on_beat(event, made_hold_ms); }
    void operator()(const SpareMove& event) { on_beat(event, made_hold_ms); }

    void operator()(const Fell& event) {
        int farthest = 0;
        for (const Shift& shift : event.shifts) {
            farthest = std::max(farthest, shift.to.y - shift.from.y);
        }
        // New pieces start half a cell higher than the rules say, so as to be out of sight.
        next(event, farthest == 0 ? 0 : fall_ms(static_cast<float>(farthest) + 0.5F));
    }

    void operator()(const Collected& event) {
        const bool with_another = !timed_.empty() && std::holds_alternative<Collected>(timed_.back().event);
        free_at_ -= with_another ? basket_hold_ms - 2 * beat_ms : 0;
        next(event, basket_hold_ms);
    }

    void operator()(const VineGrew& event) { next(event, vine_growth_ms); }
    void operator()(const Reshuffled& event) { next(event, 0); }
    void operator()(const Gifted& event) { next(event, made_hold_ms); }
    void operator()(const FinaleBegan& event) { next(event, finale_pause_ms); }
    void operator()(const Won& event) { last(event); }
    void operator()(const Lost& event) { last(event); }

private:
    struct Wave {
        int start = 0;
        int beat = 0;
    };

    /// When everything before it is over.
    Timed& next(Event event, int lasts) {
        wave_.reset();
        timed_.push_back({.at = free_at_, .event = std::move(event)});
        free_at_ += lasts;
        return timed_.back();
    }

    void last(Event event) {
        free_at_ += last_look_ms;
        next(std::move(event), 0);
    }

    template <class InWave>
    void on_beat(const InWave& event, int lasts) {
        const Wave wave = wave_.value_or(Wave{free_at_, beat_ms});
        wave_ = wave;
        const int at = std::max(wave.start + event.beat * wave.beat, timed_.empty() ? 0 : timed_.back().at);
        timed_.push_back({.at = at, .event = event});
        free_at_ = std::max(free_at_, at + lasts);
    }

    std::vector<Timed> timed_;
    std::optional<Wave> wave_;
    int free_at_ = 0;
};

} // namespace

std::vector<Timed> time_events(const Events& events) {
    Timer timer;
    for (const Event& event : events) {
        std::visit(timer, event);
    }
    return timer.take();
}

} // namespace fourcade::fruit::orchard
