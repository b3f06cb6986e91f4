#include "games/fruit/view/stall/plain_scene.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

/// The last pop is seen out before the banner comes.
constexpr int banner_delay_ms = 550;
constexpr int banner_ms = 1500;

} // namespace

PlainScene::PlainScene(Arcade& arcade, const Sitting& sitting, const BoardLook& look, const Board& board,
                       const std::vector<std::string>& kinds)
    : StallScene(arcade, sitting, look.sprites + "cursor"),
      board_(timeline_, context_.random, look, board, kinds), kinds_(kinds), banner_(timeline_) {}

void PlainScene::welcome(std::string_view greeting) {
    if (!highlight().empty()) {
        board_.show_highlight(highlight());
    }
    keeper_.react("wave", 1600);
    keeper_.say(live_text(has_begun() ? "fruit.keeper.welcome" : std::string(greeting)), 6000);
}

void PlainScene::hint_at_any_group(const Board& board) {
    const std::vector<Group> groups = poppable_groups(board);
    board_.beckon(groups[groups.size() / 2]);
}

bool PlainScene::runs_out(int& ms_left, int ms) {
    const int before = std::exchange(ms_left, std::max(ms_left - ms, 0));
    return before > 0 && ms_left == 0;
}

void PlainScene::update(int ms) {
    StallScene::update(ms);
    if (runs_out(ms_to_results_, ms)) {
        present_results();
    }
}

bool PlainScene::intercept(const Input& input) {
    if (ms_to_results_ > 0 && input.is_deliberate()) {
        present_results();
        return true;
    }
    return StallScene::intercept(input);
}

void PlainScene::show_worth(const Board& board, Points worth) {
    const Group& group = highlight();
    if (group.empty()) {
        price_tag_.hide();
        badge_.hide();
    } else {
        price_tag_.show(kinds_[board.at(group.front())], group.size(), worth);
        badge_.show(board_.corner_in(group), worth);
    }
}

void PlainScene::answer_choice() {
    if (highlight().empty()) {
        remark_on_lone_fruit();
        return;
    }
    keeper_.stay("eager");
    if (has_begun()) {
        keeper_.hush();
    } else {
        keeper_.say(live_text("fruit.keeper.again"), 6000);
    }
}

void PlainScene::conclude(std::optional<Banner::Notice> notice) {
    finish();
    ended_ = true;
    if (notice) {
        banner_.lower(std::move(*notice), banner_delay_ms);
        ms_to_results_ = banner_delay_ms + banner_ms;
    } else {
        present_results();
    }
}

void PlainScene::play_on() {
    ended_ = false;
    save();
}

void PlainScene::present_results() {
    ms_to_results_ = 0;
    banner_.raise();
    show_results(outcome());
}

} // namespace fourcade::fruit
