#include "games/slots/view/run/run_adviser.hpp"

namespace fourcade::slots {

namespace {

constexpr int notice_ms = 2200;

} // namespace

RunAdviser::RunAdviser(Timeline& timeline, Store& store) : bar(timeline, {}), tips_(store) {}

void RunAdviser::offer_tip(const Situation& now, const Forecast& forecast, const Strings& strings) {
    tip_ = tips_.offer(now, forecast, strings);
}

void RunAdviser::learn(Lesson lesson) {
    tips_.learn(lesson);
    drop_tip();
}

const Tip* RunAdviser::tip() const {
    return tip_ && notice_left_ms_ == 0 ? &*tip_ : nullptr;
}

void RunAdviser::give_notice(Status notice) {
    bar.say(std::move(notice));
    notice_left_ms_ = notice_ms;
}

void RunAdviser::update(int ms, Status remark) {
    notice_left_ms_ = std::max(notice_left_ms_ - ms, 0);
    if (notice_left_ms_ == 0) {
        bar.say(std::move(remark));
    }
}

} // namespace fourcade::slots
