#pragma once

#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {

/// The sprite that stands for a goal, 22 pixels across.
std::string goal_icon(const orchard::Stage& stage, orchard::Goal goal);
/// The last part of the keys of texts about a thing: "fruit", "crate", "ice", "vine" or "basket".
std::string element_name(orchard::Thing thing);

/// What a stage of Orchard still wants, a row to each goal. A count changes as what was won lands on it.
class GoalsSign {
public:
    GoalsSign(Timeline& timeline, Random& random, const orchard::Run& run);

    /// One of the goal's things flies here from `from`; or the count rises, for a vine.
    void send(orchard::Progress progress, Point from);
    /// Tags each row with how much nearer the selection would bring it. Empty for no selection.
    void promise(std::vector<int> gains) { gains_ = std::move(gains); }
    /// The rows that are not done shake.
    void point_out_missing();
    /// Everything in flight lands at once.
    void hurry();

    /// The counts as they stand on screen.
    std::vector<int> shown() const;
    void draw(Painter& painter) const;

private:
    struct Row {
        std::string icon;
        std::string verb_key;
        /// Its value is the count on screen, and its offset and scale move the icon.
        ActorId actor{};
        /// The count once all that was sent has landed.
        int left = 0;
    };

    int shown(const Row& row) const;
    void draw_row(Painter& painter, std::size_t index) const;

    Timeline& timeline_;
    Random& random_;
    ActorId sign_;
    std::vector<Row> rows_;
    std::vector<int> gains_;
    /// Ticks rise in pitch while things land one upon another.
    int ticks_ = 0;
};

} // namespace fourcade::fruit
