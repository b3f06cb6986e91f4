#include "stage/scene_stack.hpp"

#include <algorithm>

namespace fourcade {

SceneStack::~SceneStack() {
    // From the top down, since a scene may refer to the one that opened it.
    while (!scenes_.empty()) {
        scenes_.pop_back();
    }
}

void SceneStack::push(std::unique_ptr<Scene> scene) {
    add(std::move(scene));
    settle();
}

void SceneStack::add(std::unique_ptr<Scene> scene) {
    if (!scenes_.empty()) {
        scenes_.back()->covered_ = true;
        scenes_.back()->dragging_ = false;
        scenes_.back()->refresh();
    }
    Scene& added = *scenes_.emplace_back(std::move(scene));
    added.on_enter();
    added.refresh();
}

void SceneStack::remove_from(std::size_t index) {
    while (scenes_.size() > index) {
        scenes_.back()->on_leave();
        scenes_.pop_back();
    }
}

void SceneStack::clear() {
    remove_from(0);
}

bool SceneStack::apply_next_change() {
    // From the top down: a dialog closes before what it asked about happens.
    std::size_t index = scenes_.size();
    while (index > 0 && scenes_[index - 1]->changes_.empty()) {
        --index;
    }
    if (index-- == 0) {
        return false;
    }
    std::vector<Scene::Change>& changes = scenes_[index]->changes_;
    Scene::Change change = std::move(changes.front());
    changes.erase(changes.begin());
    if (change.removal == Scene::Change::Removal::none && !change.added) {
        // A page was turned, so the picture from before it is the last one painted.
        curtain_.change(change.transition, [this](DrawList& list) { list = picture_; });
        return true;
    }
    changed_since_click_ = true;
    curtain_.change(change.transition, [this](DrawList& list) { paint_scenes(list, 1); });
    if (change.removal != Scene::Change::Removal::none) {
        remove_from(change.removal == Scene::Change::Removal::asker ? index : index + 1);
    }
    if (change.added) {
        add(std::move(change.added));
    }
    return true;
}

void SceneStack::settle() {
    while (apply_next_change()) {
    }
    if (!empty() && std::exchange(scenes_.back()->covered_, false)) {
        scenes_.back()->on_reveal();
        settle();
    } else if (!empty()) {
        scenes_.back()->refresh();
    }
}

std::size_t SceneStack::first_alive() const {
    std::size_t index = scenes_.size() - 1;
    while (index > 0 && scenes_[index]->keeps_beneath_alive()) {
        --index;
    }
    return index;
}

void SceneStack::step(const std::vector<Input>& inputs, int ms) {
    context_.flash_limiter.pass(ms);
    for (const Input& input : inputs) {
        if (input.kind != Input::Kind::interruption) {
            context_.device = input.device;
            context_.touch = input.touch;
            context_.pad = input.device == Device::pad ? input.pad : context_.pad;
            context_.pointer = input.device == Device::mouse ? input.at : context_.pointer;
        }
        // The rest of a double click was meant for the screen that has gone, not for what lay under it.
        const bool strayed =
            input.kind == Input::Kind::click && std::exchange(changed_since_click_, false) && input.doubled;
        if (!empty() && !strayed) {
            scenes_.back()->receive(input);
            settle();
        }
    }
    if (!empty()) {
        for (std::size_t index = first_alive(); index < scenes_.size(); ++index) {
            scenes_[index]->step(ms);
            scenes_[index]->after_update();
        }
        settle();
    }
    curtain_.pass(ms);
}

void SceneStack::follow_texts() {
    for (const std::unique_ptr<Scene>& scene : scenes_) {
        scene->on_new_texts();
        scene->refresh();
    }
}

void SceneStack::offer_file(const std::string& path) {
    auto scene = scenes_.rbegin();
    while (scene != scenes_.rend() && !(*scene)->take_file(path)) {
        ++scene;
    }
    settle();
}

void SceneStack::paint_scenes(DrawList& list, float blend) const {
    list.clear();
    Painter painter(context_, list, blend);
    std::size_t first = scenes_.size();
    while (first > 0 && scenes_[--first]->is_overlay()) {
    }
    for (; first < scenes_.size(); ++first) {
        scenes_[first]->paint(painter, first < first_alive());
    }
}

Frame SceneStack::paint(float blend) {
    paint_scenes(picture_, blend);
    return curtain_.compose(picture_, blend, context_.comfort);
}

bool SceneStack::busy() const {
    return curtain_.busy() || (!empty() && top().busy());
}

std::string SceneStack::music() const {
    for (std::size_t index = scenes_.size(); index-- > 0;) {
        if (std::string music = scenes_[index]->music(); !music.empty()) {
            return music;
        }
    }
    return {};
}

std::optional<Json> SceneStack::game_state() const {
    for (std::size_t index = scenes_.size(); index-- > 0;) {
        if (std::optional<Json> state = scenes_[index]->game_state()) {
            return state;
        }
    }
    return std::nullopt;
}

} // namespace fourcade
