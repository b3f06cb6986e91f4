// What a battle announces: each wave, a boss and its health, and each new enemy. All of it comes and goes by
// the player's clock, whatever the battle's speed, and never stops the battle.
#pragma once

#include "games/defense/view/field/effects.hpp"
#include "games/defense/view/panels/room.hpp"

namespace fourcade::defense {

class Herald : public Vignette {
public:
    /// Whether an enemy needs a notice. It is asked only as the notice would go up.
    using IsNews = std::function<bool(const EnemyKind&)>;

    Herald(Context& context, const Battle& battle, const Effects& effects, Room& room, IsNews is_news);

    void announce_wave();
    /// Waits its turn.
    void introduce(int enemy_kind) { waiting_.push_back(enemy_kind); }
    /// The enemy whose notice is up, or null.
    const EnemyKind* notice() const;
    void dismiss();
    const Enemy* boss() const;

    /// Where the wave's banner and the boss's bar go.
    Rect heading_rect() const { return heading_rect_; }
    /// Empty while there is no notice.
    Rect notice_rect() const { return introduced_ == none ? Rect{} : notice_rect_; }

    void draw(Painter& painter) const override;

private:
    void update(int ms) override;
    void raise_notice(int enemy_kind);
    void follow_boss();

    std::string notice_words(std::string_view part) const;
    /// From the top of the screen to the heading's place, by an actor's value.
    Painter::Scope lower(Painter& painter, ActorId motion) const;
    void draw_banner(Painter& painter) const;
    void draw_boss(Painter& painter, const Enemy& enemy) const;
    void draw_notice(Painter& painter, const EnemyKind& kind) const;

    const Battle& battle_;
    const Effects& effects_;
    const Room& room_;
    IsNews is_news_;
    Rect heading_rect_;
    Rect notice_rect_;

    std::vector<int> waiting_;
    int introduced_ = none;
    /// The value of each is how far it has come in, from 0 to 1.
    ActorId banner_;
    ActorId notice_;
    ActorId bar_;
    ActorId filling_;
    /// As last seen, so that the bar can leave empty.
    std::optional<Enemy> boss_;
    bool bar_down_ = false;
};

} // namespace fourcade::defense
