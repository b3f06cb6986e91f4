#include "stage/input_queue.hpp"
#include "stage/scene_stack.hpp"
#include "stage/test_stage.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

using Diary = std::vector<std::string>;

/// Two buttons side by side, over a slider and a disabled button.
class Probe : public Scene {
public:
    Probe(Context& context, const std::string& name, Diary& diary) : Scene(context, name), diary_(diary) {}

    bool is_overlay() const override { return name() == "overlay"; }
    bool wants_text() const override { return typing; }
    void draw(Painter& painter) const override { painter.text(name(), {0, 0}); }
    using Scene::clock;

    int volume = 5;
    bool typing = false;

private:
    void lay_out(Widgets& widgets) override {
        widgets.push_back({.id = "overlay", .rect = {0, 0, 100, 20}, .on_press = [this] {
                               open(std::make_unique<Probe>(context_, "overlay", diary_));
                           }});
        widgets.push_back(
            {.id = "swap", .rect = {110, 0, 100, 20}, .shortcut = Control::extra, .on_press = [this] {
                 replace_with(std::make_unique<Probe>(context_, "other", diary_),
                              {Transition::Kind::forward});
             }});
        widgets.push_back({.id = "volume",
                           .rect = {0, 30, 210, 20},
                           .look = Look::slider,
                           .value = volume,
                           .most = 10,
                           .on_change = [this](int value) { volume = value; }});
        widgets.push_back({.id = "off", .rect = {0, 60, 100, 20}, .enabled = false, .on_press = [this] {
                               diary_.emplace_back("pressed");
                           }});
    }
    void on_back() override { close(); }
    void on_reveal() override { diary_.push_back("reveal " + name()); }
    void on_leave() override { diary_.push_back("leave " + name()); }

    Diary& diary_;
};

struct Theatre : test::Stage {
    Diary diary;
    SceneStack stack{context};
    InputQueue inputs;
    Probe* base = nullptr;

    Theatre() {
        auto scene = std::make_unique<Probe>(context, "base", diary);
        base = scene.get();
        stack.push(std::move(scene));
    }

    void step() { stack.step(inputs.take_for_step(), 10); }

    /// All within one step.
    void keys(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            inputs.press(Device::keyboard, name);
            inputs.release(Device::keyboard, name);
        }
        step();
    }

    void pointer(Input::Kind kind, std::optional<Point> at) {
        inputs.point(kind, at);
        step();
    }
};

} // namespace

TEST_CASE_FIXTURE(Theatre, "each input of a step reaches the scene that the one before it left on top") {
    keys({"Return", "Escape", "Return"});
    CHECK(stack.top().name() == "overlay");
    CHECK(diary == Diary{"leave overlay", "reveal base"});
}

TEST_CASE_FIXTURE(Theatre, "the second half of a double click does not fall through to another scene") {
    pointer(Input::Kind::click, Point{5, 5});
    inputs.point(Input::Kind::click, Point{120, 5}, true);
    step();
    CHECK(stack.top().name() == "overlay");
    pointer(Input::Kind::click, Point{5, 65});
    inputs.point(Input::Kind::click, Point{120, 5}, true);
    step();
    CHECK(stack.top().name() == "other");
}

TEST_CASE_FIXTURE(Theatre, "a covered scene is drawn under an overlay, and its time stands still") {
    step();
    keys({"Return"});
    step();
    CHECK(base->clock() == 10);
    const DrawList& list = *stack.paint(1).front().list;
    REQUIRE(list.size() == 2);
    CHECK(list[0].text == "base");
    CHECK(list[1].text == "overlay");
}

TEST_CASE_FIXTURE(Theatre, "a transition shows both pictures and keeps nobody waiting") {
    keys({"X"});
    CHECK(diary == Diary{"leave base"});
    CHECK(stack.busy());
    const Frame frame = stack.paint(1);
    REQUIRE(frame.size() == 2);
    CHECK(frame[0].list->front().text == "other");
    CHECK(frame[1].list->front().text == "base");
    CHECK(frame[1].target.x <= 0);
    CHECK(frame[1].opacity > 0.5F);
    keys({"Right"});
    CHECK(stack.top().focused_id() == "swap");
    for (int count = 0; count < 30; ++count) {
        step();
    }
    CHECK_FALSE(stack.busy());
    CHECK(stack.paint(1).size() == 1);
}

TEST_CASE_FIXTURE(Theatre, "the focus moves by direction, by Tab and with the pointer") {
    keys({"Left", "Up"});
    CHECK(base->focused_id() == "overlay");
    keys({"D", "S"});
    CHECK(base->focused_id() == "volume");
    keys({"Tab", "Tab"});
    CHECK(base->focused_id() == "overlay");
    pointer(Input::Kind::hover, Point{150, 5});
    CHECK(base->focused_id() == "swap");
}

TEST_CASE_FIXTURE(Theatre, "a slider follows keys and drags, within its range") {
    keys({"Down", "Right", "Right"});
    CHECK(base->volume == 7);
    pointer(Input::Kind::click, Point{5, 40});
    CHECK(base->volume == 7);
    pointer(Input::Kind::click, slider_track(base->widgets()[2]).centre());
    CHECK(base->volume == 5);
    pointer(Input::Kind::hover, Point{600, 300});
    CHECK(base->volume == 10);
    pointer(Input::Kind::release, std::nullopt);
    pointer(Input::Kind::hover, Point{5, 40});
    CHECK(base->volume == 10);
}

TEST_CASE_FIXTURE(Theatre, "a disabled widget refuses aloud, and a click outside does nothing") {
    pointer(Input::Kind::click, Point{5, 65});
    pointer(Input::Kind::click, std::nullopt);
    pointer(Input::Kind::right_click, std::nullopt);
    CHECK(diary.empty());
    REQUIRE(context.sounds.size() == 1);
    CHECK(context.sounds[0].name == "ui/refuse");
}

TEST_CASE_FIXTURE(Theatre, "while text is wanted, letters and space are not controls") {
    base->typing = true;
    keys({"D", "X", "Space"});
    CHECK(stack.top().name() == "base");
    CHECK(base->focused_id() == "overlay");
}

} // namespace fourcade
