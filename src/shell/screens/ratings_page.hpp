// The rankings screen's page for a game with rated modes: every rated profile, under the graph of one of
// them.
#pragma once

#include "shell/arcade.hpp"
#include "shell/screens/pager.hpp"

#include <span>

namespace fourcade {

class Json;

class RatingsPage {
public:
    /// It opens at the current profile, or at the leader if that has no rating.
    RatingsPage(const Arcade& arcade, const Game& game, Rect area);

    bool empty() const { return ratings_.empty(); }
    const std::optional<Rating>& own() const { return own_; }
    /// Its place or, with no other profile to compare, the next landmark to pass.
    std::string own_remark(const Strings& strings, const Rating& own) const;
    Pager& pager() { return pager_; }
    const Pager& pager() const { return pager_; }

    void lay_out(Widgets& widgets) const;
    /// The graph follows the focus along the rows, and stays with the page that is showing.
    void follow(std::string_view focused_id);
    /// Unless it is empty.
    void draw(Painter& painter, std::string_view focused_id, float arrival, std::int64_t age) const;
    Json view() const;

private:
    std::span<const Rating> shown() const;
    Rect table() const;
    Rect row_rect(int index) const;
    void chart(int index);
    void draw_caption(Painter& painter, Rect line) const;

    const Store& store_;
    std::string game_;
    Rect area_;
    /// With some landmarks, which have no profile id and no place.
    std::vector<Rating> ratings_;
    std::optional<Rating> own_;
    std::vector<Landmark> landmarks_;
    Pager pager_;
    int charted_ = 0;
    std::vector<RatedResult> results_;
};

} // namespace fourcade
