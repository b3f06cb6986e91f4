// The scenes that are open. Only the top one takes input, and those beneath it stand still unless it says
// otherwise.
#pragma once

#include "stage/curtain.hpp"
#include "stage/scene.hpp"

namespace fourcade {

class SceneStack {
public:
    explicit SceneStack(Context& context) : context_(context) {}
    ~SceneStack();
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;

    /// For the first scenes; later ones are opened by other scenes.
    void push(std::unique_ptr<Scene> scene);
    /// Lets each scene leave in good order.
    void clear();

    /// Each input goes to the scene that is on top once the inputs before it have had their effect.
    void step(const std::vector<Input>& inputs, int ms);
    /// Call it when the texts have changed. It reaches the covered scenes too, since they may be in sight.
    void follow_texts();
    void offer_file(const std::string& path);
    /// Valid until the next call of either this or step.
    Frame paint(float blend);

    bool empty() const { return scenes_.empty(); }
    const Scene& top() const { return *scenes_.back(); }
    bool busy() const;
    /// These two come from the topmost scene that has one.
    std::string music() const;
    std::optional<Json> game_state() const;

private:
    void add(std::unique_ptr<Scene> scene);
    void settle();
    std::size_t first_alive() const;
    bool apply_next_change();
    void remove_from(std::size_t index);
    void paint_scenes(DrawList& list, float blend) const;

    Context& context_;
    std::vector<std::unique_ptr<Scene>> scenes_;
    DrawList picture_;
    Curtain curtain_;
    bool changed_since_click_ = false;
};

} // namespace fourcade
