// The board beside the machine, with all that a round's player must keep in mind, and the plate with the
// run's score.
#pragma once

#include "games/slots/rules/run_situation.hpp"
#include "stage/counter.hpp"

namespace fourcade {
class Json;
class Painter;
} // namespace fourcade

namespace fourcade::slots {

enum class Stock : std::uint8_t { spin, hold, nudge, token };
inline constexpr std::array<std::string_view, 4> stock_names{"spin", "hold", "nudge", "token"};

/// Holds that are chosen count as spent.
int stock_left(const Situation& now, Stock stock);
bool is_last_spin(const Situation& now);

class RunBoard {
public:
    static constexpr Rect quota_bar{20, 86, 130, 16};

    static Rect stock_tile(Stock stock);
    static Rect twist_tile(bool next);
    static Rect line_tile(int line);

    /// It shows `shown`, which must outlive it.
    RunBoard(Timeline& timeline, const Situation& shown);

    /// Call it when `shown` has changed. The numbers count there over `ms`.
    void follow(int ms);
    void jolt_twist();

    Json describe() const;
    /// What is `promised` shows in the quota's bar, beyond what is banked.
    void draw(Painter& painter, Credits promised, std::int64_t age) const;

private:
    void draw_rounds(Painter& painter, std::int64_t age) const;
    void draw_quota(Painter& painter, Credits promised, std::int64_t age) const;
    void draw_stock(Painter& painter, Stock stock) const;
    void draw_twist(Painter& painter, bool next) const;
    void draw_lines(Painter& painter) const;

    Timeline& timeline_;
    const Situation& shown_;
    Counter banked_;
    Counter score_;
    std::vector<Counter> stocks_;
    /// Its offset shakes this round's twist.
    ActorId twist_;
};

} // namespace fourcade::slots
