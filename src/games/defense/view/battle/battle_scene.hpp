// The scene of a battle. It turns input into commands, runs the ticks, and passes their events to the view.
// What a battle means to the profile is left to a subclass.
#pragma once

#include "games/defense/view/battle/cursor.hpp"
#include "games/defense/view/field/battlefield.hpp"
#include "games/defense/view/panels/coach.hpp"
#include "games/defense/view/panels/herald.hpp"
#include "games/defense/view/panels/hud.hpp"
#include "games/defense/view/panels/order_bar.hpp"
#include "games/defense/view/panels/ring_menu.hpp"
#include "games/defense/view/panels/wave_flags.hpp"
#include "shell/game_scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::defense {

class BattleScene : public GameScene {
public:
    BattleScene(Arcade& arcade, const Sitting& sitting, Battle battle);

    std::string music() const override;
    std::vector<MenuItem> extra_pause_items() override;
    void draw(Painter& painter) const override;

protected:
    const Battle& battle() const { return battle_; }
    /// Hears every event. The saved game is forgotten only after `Ended` has been heard.
    virtual void witness(const Event& event) = 0;
    /// Asked a moment after the end.
    virtual Outcome outcome() = 0;
    /// Notes that the profile has met this kind, and returns whether that is news. Asked when its notice is
    /// due.
    virtual bool meet(const EnemyKind& kind) = 0;

private:
    static constexpr Rect buttons_rect{500, 4, 136, 21};

    // battle_scene.cpp: the battle's course.
    Json snapshot() const override;
    Json describe() const override;
    Json view_state() const override;
    bool has_begun() const override { return battle_.wave > 0 || battle_.has_towers(); }
    bool runs_by_itself() const override { return true; }
    /// A goal's toast would cover the boss's bar.
    bool keeps_suspense() const override { return herald_.boss() != nullptr && !battle_.result; }
    void update(int ms) override;
    void on_cue(const Cue& cue) override;
    void follow_battle();
    void autosave(int ms);
    void order(const Command& command);
    void react(const Events& events);
    void show_on_hud(const Event& event);
    void conclude();
    void set_planning(bool planning);

    // battle_scene_widgets.cpp
    void lay_out(Widgets& widgets) override;
    void lay_out_field(Widgets& widgets);
    void lay_out_hud(Widgets& widgets);
    /// The plot whose tower's top is here, or `none`. A plot's widget leaves that out, since it may stand
    /// before a road or another plot.
    int tower_top_at(Point point) const;

    // battle_scene_input.cpp
    bool intercept(const Input& input) override;
    bool steer_cursor(const Input& input);
    bool pick_unit(const Input& input);
    void watch_ring(const Input& input);
    void on_back() override;
    void open_ring(int plot);
    void close_ring();
    void choose(const RingChoice& choice);
    void take_hero();
    void take_spell(int spell);
    void take_aim(const Command& command, const std::string& source);
    void step_focus(int by);
    void step_unit(int by);
    /// The open ring, or null; a closed one is kept while it shrinks away.
    const RingMenu* ring() const { return ring_open_ && ring_ ? &*ring_ : nullptr; }
    /// The id of the widget that the player is considering, or nothing.
    std::string_view aim() const;
    /// The id of the unit whose figures are shown, or 0.
    int unit_in_question() const;

    // battle_scene_drawing.cpp
    void draw_buttons(Painter& painter) const;
    void draw_ground_marks(Painter& painter, float openness) const;
    void draw_pointer(Painter& painter) const;
    void draw_planning(Painter& painter) const;

    // battle_scene_guidance.cpp
    /// Whether the player is in the middle of something, and so has no use for a tip.
    bool has_hands_full() const;
    void draw_hand(Painter& painter) const;
    void draw_guidance(Painter& painter) const;
    Rect unit_card_rect() const;
    std::string hint() const;
    std::vector<Prompt> prompts() const;

    Battle battle_;
    Battlefield field_;
    Hud hud_;
    OrderBar bar_;
    Coach coach_;
    /// These take their places from the room, in this order.
    Room room_;
    Herald herald_;
    Rect guidance_rect_;
    WaveFlags flags_;
    std::optional<RingMenu> ring_;
    bool ring_open_ = false;
    /// The value of each is how far it has come in, from 0 to 1.
    ActorId ring_motion_;
    ActorId planning_motion_;
    std::optional<Cursor> cursor_;
    int inspected_ = 0;
    /// The tactical pause: the battle stands still, and takes commands.
    bool planning_ = false;
    int speed_ = 1;
    int ms_since_save_ = 0;
};

} // namespace fourcade::defense
