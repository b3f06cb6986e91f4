#include "stage/input_queue.hpp"

#include "stage/rebinding.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

int presses_in(InputQueue& queue, int steps) {
    int count = 0;
    for (; steps > 0; --steps) {
        for (const Input& input : queue.take_for_step()) {
            count += input.kind == Input::Kind::press ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE("a tap between two steps is heard exactly once") {
    InputQueue queue;
    queue.press(Device::keyboard, "Left");
    queue.release(Device::keyboard, "Left");
    const std::vector<Input> first = queue.take_for_step();
    REQUIRE(first.size() == 1);
    CHECK(first[0].is(Control::left));
    CHECK(presses_in(queue, 100) == 0);
}

TEST_CASE("a held direction repeats in steps, and confirm never does") {
    InputQueue queue;
    queue.press(Device::pad, "dpdown");
    CHECK(presses_in(queue, InputQueue::steps_before_repeat) == 1);
    CHECK(presses_in(queue, 4 * InputQueue::steps_between_repeats) == 4);
    queue.release(Device::pad, "dpdown");
    queue.press(Device::pad, "a");
    CHECK(presses_in(queue, 100) == 1);
}

TEST_CASE("a held Backspace repeats as a key, and not as the control that it is bound to") {
    Bindings bindings = Bindings::defaults();
    rebind(bindings, Device::keyboard, Control::back, 0, "Backspace");
    InputQueue queue;
    queue.use(bindings);
    queue.press(Device::keyboard, "Backspace");
    CHECK(queue.take_for_step().at(0).is(Control::back));
    CHECK(presses_in(queue, InputQueue::steps_before_repeat - 1) == 0);
    const Input repeat = queue.take_for_step().at(0);
    CHECK(repeat.text == "Backspace");
    CHECK(repeat.control == Control::none);
}

TEST_CASE("an interruption lets go of what is held") {
    InputQueue queue;
    queue.press(Device::pad, "dpdown");
    queue.interrupt();
    CHECK(presses_in(queue, 100) == 1);
}

TEST_CASE("pointer moves merge, but never across a click") {
    InputQueue queue;
    for (const auto kind : {Input::Kind::hover, Input::Kind::hover, Input::Kind::click, Input::Kind::hover}) {
        queue.point(kind, Point{1, 1});
    }
    CHECK(queue.take_for_step().size() == 3);
}

} // namespace fourcade
