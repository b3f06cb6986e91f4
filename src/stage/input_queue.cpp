#include "stage/input_queue.hpp"

#include <utility>

namespace fourcade {

void InputQueue::use(const Bindings& bindings) {
    bindings_ = bindings;
    held_.reset();
}

void InputQueue::point(Input::Kind kind, std::optional<Point> at, bool doubled, bool touch) {
    // A fast mouse reports many times a step, and only where it ends up matters.
    if (kind == Input::Kind::hover && !waiting_.empty() && waiting_.back().kind == kind) {
        waiting_.pop_back();
    }
    waiting_.push_back({.kind = kind, .device = Device::mouse, .at = at, .doubled = doubled, .touch = touch});
}

void InputQueue::press(Device device, std::string_view button, int pad) {
    const Input input{.kind = Input::Kind::press,
                      .device = device,
                      .control = bindings_.control_for(device, button),
                      .text = std::string(button),
                      .pad = pad};
    waiting_.push_back(input);
    const bool repeats = input.direction() != Point{} || button == "Backspace";
    held_ = repeats ? std::optional(input) : std::nullopt;
    // Backspace repeats for erasing, and not as whatever it is bound to.
    if (held_ && input.direction() == Point{}) {
        held_->control = Control::none;
    }
    steps_to_repeat_ = steps_before_repeat;
}

void InputQueue::release(Device device, std::string_view button, int pad) {
    if (held_ && held_->device == device && held_->text == button && held_->pad == pad) {
        held_.reset();
    }
}

void InputQueue::type(std::string_view text) {
    waiting_.push_back({.kind = Input::Kind::typed, .device = Device::keyboard, .text = std::string(text)});
}

void InputQueue::interrupt(Device lost, int pad) {
    held_.reset();
    waiting_.push_back({.kind = Input::Kind::interruption, .device = lost, .pad = pad});
}

std::vector<Input> InputQueue::take_for_step() {
    if (held_ && steps_to_repeat_-- == 0) {
        held_->repeated = true;
        waiting_.push_back(*held_);
        steps_to_repeat_ = steps_between_repeats - 1;
    }
    return std::exchange(waiting_, {});
}

} // namespace fourcade
