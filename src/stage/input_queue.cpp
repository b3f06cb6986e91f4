#include "stage/input_queue.hpp"

#include "stage/bindings.hpp"

#include <utility>

namespace fourcade {

void InputQueue::point(Input::Kind kind, std::optional<Point> at, bool doubled) {
    // A fast mouse reports many times a step, and only where it ends up matters.
    if (kind == Input::Kind::hover && !waiting_.empty() && waiting_.back().kind == kind) {
        waiting_.pop_back();
    }
    waiting_.push_back({.kind = kind, .device = Device::mouse, .at = at, .doubled = doubled});
}

void InputQueue::press(Device device, std::string_view button) {
    const Input input{.kind = Input::Kind::press,
                      .device = device,
                      .control = control_for(device, button),
                      .text = std::string(button)};
    waiting_.push_back(input);
    const bool repeats = input.direction() != Point{} || button == "Backspace";
    held_ = repeats ? std::optional(input) : std::nullopt;
    steps_to_repeat_ = steps_before_repeat;
}

void InputQueue::release(Device device, std::string_view button) {
    if (held_ && held_->device == device && held_->text == button) {
        held_.reset();
    }
}

void InputQueue::type(std::string_view text) {
    waiting_.push_back({.kind = Input::Kind::typed, .device = Device::keyboard, .text = std::string(text)});
}

void InputQueue::interrupt() {
    held_.reset();
    waiting_.push_back({.kind = Input::Kind::interruption});
}

std::vector<Input> InputQueue::take_for_step() {
    if (held_ && steps_to_repeat_-- == 0) {
        waiting_.push_back(*held_);
        steps_to_repeat_ = steps_between_repeats - 1;
    }
    return std::exchange(waiting_, {});
}

} // namespace fourcade
