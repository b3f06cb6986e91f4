#include "games/gomoku/view/board/messages.hpp"

#include "games/gomoku/view/layout.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::gomoku {
namespace {

constexpr int strip_height = 20;
constexpr Point strip_place{board_face.centre().x, 1 + strip_height / 2};
constexpr Vec out_of_sight{0, -strip_height - 2};
constexpr int slide_ms = 160;
constexpr int glance_ms = 500;
constexpr int reading_ms_a_letter = 45;

} // namespace

Messages::Messages(Context& context)
    : Vignette(context), strip_(timeline_.add({.position = strip_place, .offset = out_of_sight})) {}

void Messages::set_banner(const std::string& words, bool alarming) {
    banner_ = words;
    if (notice_.empty() && (words != showing_ || (alarming != alarming_ && !words.empty()))) {
        show(words, alarming);
    }
}

void Messages::notify(std::string words, bool alarming) {
    notice_ = std::move(words);
    notice_left_ms_ = glance_ms + reading_ms_a_letter * static_cast<int>(notice_.size());
    show(notice_, alarming);
}

void Messages::update(int ms) {
    notice_left_ms_ = std::max(notice_left_ms_ - ms, 0);
    if (notice_left_ms_ == 0) {
        dismiss_notice();
    }
}

void Messages::show(const std::string& words, bool alarming) {
    showing_ = words;
    timeline_.stop(strip_);
    if (words.empty()) {
        timeline_.run(strip_, offset_to(out_of_sight, slide_ms, Ease::in_quad));
        return;
    }
    alarming_ = alarming;
    timeline_[strip_].text = words;
    timeline_.run(strip_, seq({offset_to(out_of_sight * 0.5F), offset_to({}, slide_ms, Ease::out_back)}));
}

void Messages::draw(Painter& painter) const {
    const Actor strip = shown(painter, strip_);
    const int width = std::min(painter.width(strip.text, Font::bold) + 18, screen.w);
    const Rect box = Rect::around((strip.position + strip.offset).rounded(), {width, strip_height});
    painter.panel(alarming_ ? "gomoku/notice" : "ui/toast", box);
    painter.label(
        strip.text, box,
        {.font = Font::bold, .align = Align::centre, .shadow = alarming_ ? palette::red0 : palette::night0});
}

} // namespace fourcade::gomoku
