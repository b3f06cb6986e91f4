// One screen. A subclass lists its widgets and draws; this class moves the focus and presses them, so that
// every screen works alike by mouse, keyboard and pad. Changes to the stack are only asked for here, and
// happen once the scene's code has returned.
#pragma once

#include "core/json.hpp"
#include "stage/transition.hpp"
#include "stage/vignette.hpp"
#include "stage/widget.hpp"

namespace fourcade {

class Scene : public Vignette {
public:
    /// `name` is what scripts see.
    Scene(Context& context, std::string name);

    const std::string& name() const { return name_; }
    const Widgets& widgets() const { return widgets_; }
    const std::string& focused_id() const { return focused_id_; }

    /// The scenes beneath an overlay are drawn too, standing still.
    virtual bool is_overlay() const { return false; }
    /// Whether the scene under this overlay goes on stepping, without input.
    virtual bool keeps_beneath_alive() const { return false; }
    /// Empty to keep the music of the scene beneath.
    virtual std::string music() const { return {}; }
    /// The rules' state, for scripts.
    virtual std::optional<Json> game_state() const { return std::nullopt; }
    /// What this scene shows that is no part of the rules, for scripts.
    virtual Json view_state() const { return Json::object(); }
    /// Whether something that will end by itself is under way.
    virtual bool busy() const { return timeline_.busy(); }
    /// While true, keys that type do not act as controls, and Enter, Esc, Tab and the arrows do as by
    /// default.
    virtual bool wants_text() const { return false; }

    void open(std::unique_ptr<Scene> scene, Transition transition = {});
    /// These two also remove every scene above this one.
    void close(Transition transition = {Transition::Kind::dissolve});
    void replace_with(std::unique_ptr<Scene> scene, Transition transition);
    /// Removes every scene above this one, each leaving in good order.
    void uncover();

protected:
    virtual void lay_out(Widgets& widgets) = 0;
    /// Sees each input before the widgets do, and returns true to keep it from them.
    virtual bool intercept(const Input& /*input*/) { return false; }
    /// Back was pressed, or the right mouse button, and no widget has it as its shortcut.
    virtual void on_back() {}
    /// A file was dropped on the window. Each scene is asked, from the top down, until one returns true.
    virtual bool take_file(const std::string& /*path*/) { return false; }
    /// It has just been put on the stack.
    virtual void on_enter() {}
    /// It is on top again.
    virtual void on_reveal() {}
    /// The texts have changed, as to another language: for whatever it keeps that is not a LiveText.
    virtual void on_new_texts() {}
    /// It is about to go, also when the program quits.
    virtual void on_leave() {}
    /// For a base class's own upkeep, which leaves update free for its subclasses.
    virtual void after_update() {}

    void focus(std::string_view id) { focused_id_ = id; }
    bool is_focused(std::string_view id) const { return id == focused_id_; }
    /// Focused, and under the pointer too if the mouse is in use: where to show a preview.
    bool is_aimed_at(std::string_view id) const;
    /// For a moment after each press, so that a custom widget can sink.
    bool is_pressed(std::string_view id) const;
    bool is_covered() const { return covered_; }
    /// All but the custom ones.
    void draw_widgets(Painter& painter) const;
    /// Unless the player has turned that off.
    void shake_screen(float reach, int ms);

private:
    friend class SceneStack;

    struct Change {
        enum class Removal { none, those_above, asker };

        Removal removal = Removal::none;
        std::unique_ptr<Scene> added;
        Transition transition;
    };

    void receive(const Input& input);
    void route(const Input& input);
    void point(const Input& input);
    void tap(const Widget& widget);
    void steer(const Input& input);
    void move_focus(const Widget* to);
    void press(const Widget& widget);
    void change(const Widget& widget, int value);
    void refresh();
    void paint(Painter& painter, bool still) const;

    std::string name_;
    Widgets widgets_;
    std::string focused_id_;
    /// What a finger's last tap was on, unless that tap confirmed it.
    std::string tapped_id_;
    std::string pressed_id_;
    std::int64_t pressed_at_ = 0;
    bool dragging_ = false;
    bool covered_ = false;
    ActorId camera_;
    std::vector<Change> changes_;
};

} // namespace fourcade
