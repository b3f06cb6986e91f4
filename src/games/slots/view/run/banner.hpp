// The sign that opens over the reels as a round begins and as its quota is met. Nothing waits for it.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/view/run/run_words.hpp"

#include <functional>

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

struct Announcement {
    std::string heading;
    std::string large;
    std::string small;
    /// It hangs under the sign.
    std::optional<Wording> twist;
};

Announcement announce_round(const Situation& now, const Strings& strings);
/// `won` is the round as it ended.
Announcement announce_quota_met(const Situation& won, const Strings& strings);

class Banner {
public:
    explicit Banner(Timeline& timeline);

    void show(std::function<Announcement()> announce, int ms);
    /// Asks for the announcement again.
    void reword();
    void dismiss();
    /// Empty while there is no sign.
    std::string heading() const;
    /// Its bulbs chase by `age`.
    void draw(Painter& painter, std::int64_t age) const;

private:
    Timeline& timeline_;
    std::function<Announcement()> announce_;
    Announcement announcement_;
    /// Its value runs from 0 to 1 as the sign opens, and back as it closes.
    ActorId sign_;
};

} // namespace fourcade::slots
