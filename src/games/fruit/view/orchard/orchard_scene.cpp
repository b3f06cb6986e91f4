#include "games/fruit/view/orchard/orchard_scene.hpp"

#include "games/fruit/rules/orchard_bots.hpp"
#include "games/fruit/rules/orchard_save.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/map/map_scene.hpp"
#include "games/fruit/view/orchard/coach.hpp"
#include "games/fruit/view/orchard/orchard_board.hpp"
#include "games/fruit/view/orchard/orchard_commentary.hpp"
#include "games/fruit/view/orchard/orchard_offer.hpp"
#include "games/fruit/view/orchard/orchard_progress.hpp"
#include "games/fruit/view/orchard/orchard_results.hpp"
#include "games/fruit/view/orchard/orchard_signs.hpp"
#include "games/fruit/view/orchard/reward_badges.hpp"
#include "games/fruit/view/signs/banner.hpp"
#include "games/fruit/view/stall/stall_scene.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

using orchard::Blast;
using orchard::Preview;

/// By when the first fruit has dropped in.
constexpr int opening_ms = 900;
/// From the last event of a move until its fruit has landed.
constexpr int landing_ms = 350;
constexpr int finale_banner_ms = 900;
constexpr int after_win_ms = 700;
constexpr int after_loss_ms = 1500;
/// A click this soon after the last move was meant for the board, and skips nothing.
constexpr int lull_ms = 400;
/// A blast that hits this many cells is praised like a group of half as many fruit.
constexpr std::size_t hits_to_a_fruit = 2;

class OrchardScene final : public StallScene {
public:
    OrchardScene(Arcade& arcade, const Sitting& sitting, orchard::Run run)
        : StallScene(arcade, sitting), run_(std::move(run)), progress_(arcade),
          counts_(progress_.is_open(sitting.level)),
          board_(timeline_, context_.random, context_.flash_limiter, run_.grid, run_.stage->kinds),
          reward_badges_(timeline_, locator()), signs_(timeline_, context_, run_, locator()),
          banner_(timeline_), coach_(timeline_, context_.strings, keeper_, locator(),
                                     progress_.stars(sitting.level) == 0 ? run_.stage->lesson : ""),
          schedule_(timeline_.add({})) {
        countryside_.show_season(orchard::season_names[run_.stage->season]);
        countryside_.step(0);
        keeper_.react("wave", 1600);
        if (!coach_.advise(run_, opening_ms)) {
            commentary_.greet();
        }
        if (run_.selected) {
            selection_ = orchard::preview(run_, *run_.selected).value_or(Preview{});
            board_.show_selection(selection_);
            show_offer();
            coach_.follow(selection_);
        } else if (const std::optional<Point> cell = coach_.pointed_cell()) {
            focus_cell(*cell);
        }
        show_badges(opening_ms);
        // No game is saved once it is over, but a file may say otherwise.
        if (run_.is_over()) {
            open_results_in(0);
        }
    }

    std::string music() const override { return "fruit-orchard"; }
    std::vector<MenuItem> extra_pause_items() override { return {map_item()}; }

private:
    struct Takings {
        Point from;
        Points points = 0;
    };

    Json snapshot() const override { return orchard::save_run(run_); }
    bool has_begun() const override { return run_.feats.moves > 0; }
    bool keeps_suspense() const override { return run_.is_over() && !results_shown_; }

    Json describe() const override {
        const std::vector<std::string>& stages = progress_.stages();
        const auto place = std::find(stages.begin(), stages.end(), sitting().level);
        const orchard::Stage& stage = *run_.stage;
        return orchard::describe(run_)
            .set("stage", place != stages.end() ? place - stages.begin() + 1 : 0)
            .set("target", run_.score < stage.two_stars ? stage.two_stars : stage.three_stars);
    }

    Json view_state() const override {
        return Json::object({{"signs", signs_.describe()},
                             {"coach", coach_.describe()},
                             {"offer", selection_.group.empty() ? "" : offer().text},
                             {"badges", Json::array_of(reward_badges_.sprites())},
                             {"keeper", keeper_.words()},
                             {"banner", banner_.in_sight()}});
    }

    std::vector<Point> cells() const override { return run_.grid.cells(); }
    Rect rect_of(Point cell) const override { return board_.rect_of(cell); }
    const Group& highlight() const override { return selection_.group; }
    bool awaits_move() const override { return !run_.is_over(); }

    Locate locator() const {
        return [this](Point cell) { return board_.rect_of(cell).centre(); };
    }

    std::string prompt() const override {
        if (run_.is_over()) {
            return text("fruit.hud.skip");
        }
        const std::optional<Point>& cell = aimed_cell();
        if (!cell || !run_.grid.at(*cell).is_special()) {
            return StallScene::prompt();
        }
        return text(orchard::would_play(run_, *cell) ? "fruit.orchard.prompts.fire"
                                                     : "fruit.orchard.prompts.aim");
    }

    void draw_signs(Painter& painter) const override {
        signs_.draw(painter);
        coach_.draw_easel(painter);
    }

    void draw_board(Painter& painter) const override { board_.draw(painter); }

    void draw_banner(Painter& painter) const override {
        coach_.draw_hand(painter);
        banner_.draw(painter);
        draw_layer(painter, layer::to_goals);
    }

    void give_hint() override {
        const Point cell = coach_.pointed_cell() ? *coach_.pointed_cell() : orchard::hint_move(run_);
        board_.beckon(orchard::group_at(run_.grid, cell));
        coach_.hint_at(cell);
    }

    bool intercept(const Input& input) override {
        const bool on_board =
            input.kind == Input::Kind::click && input.at && stall_window.contains(*input.at);
        if (run_.is_over() && (on_board || input.is(Control::confirm))) {
            if (clock() - ended_at_ >= lull_ms) {
                skip_ending();
            }
            return true;
        }
        return StallScene::intercept(input);
    }

    void update(int ms) override {
        StallScene::update(ms);
        board_.aim(aimed_cell());
        follow_board(ms);
        if (!board_.is_playing() && std::exchange(advice_due_, false)) {
            coach_.advise(run_, landing_ms);
            show_badges(landing_ms);
        }
    }

    /// Beside a blast's preview they would only distract.
    void show_badges(int delay_ms = 0) {
        if (run_.is_over() || selection_.blast != Blast::pop) {
            reward_badges_.hide();
        } else {
            reward_badges_.show(run_.grid, selection_.group, delay_ms);
        }
    }

    void follow_board(int ms) {
        for (const orchard::Event& event : board_.step(ms)) {
            signs_.witness(event);
            commentary_.witness(event);
            std::visit([this](const auto& seen) { witness(seen); }, event);
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::results_due)) {
            open_results();
        } else if (!signs_.take(cue)) {
            StallScene::on_cue(cue);
        }
    }

    void choose_cell(Point cell) override {
        const orchard::Feats before = run_.feats;
        const orchard::Events events = orchard::choose(run_, cell);
        board_.act_out(events);
        advice_due_ = false;
        const auto* const selected = find_event<orchard::Selected>(events);
        const Preview played = std::exchange(selection_, selected != nullptr ? selected->preview : Preview{});
        show_offer();
        if (run_.is_over()) {
            finish();
            ended_at_ = clock();
        } else {
            save();
        }
        if (selected != nullptr) {
            answer_selection();
        } else if (run_.feats.moves == before.moves) {
            answer_refusal(cell);
        } else {
            keep_records(before, played);
            answer_move(cell, played, events);
        }
    }

    bool let_go() override {
        if (!orchard::clear_selection(run_)) {
            return false;
        }
        save();
        board_.act_out({});
        selection_ = {};
        show_offer();
        coach_.stand_back();
        advice_due_ = true;
        return true;
    }

    PriceTag::Offer offer() const { return offer_for(context_.strings, run_, selection_); }

    void on_new_texts() override { show_offer(); }

    void show_offer() {
        signs_.promise(selection_);
        if (selection_.group.empty()) {
            price_tag_.hide();
        } else {
            price_tag_.show(offer());
        }
    }

    void answer_selection() {
        show_badges();
        coach_.follow(selection_);
        commentary_.on_selection(selection_, coach_.is_teaching());
    }

    void answer_refusal(Point cell) {
        coach_.advise(run_);
        show_badges();
        const orchard::Piece piece = run_.grid.at(cell);
        if (piece.is_fruit()) {
            remark_on_lone_fruit();
        } else {
            commentary_.explain(piece.thing);
        }
    }

    void answer_move(Point cell, const Preview& played, const orchard::Events& events) {
        signs_.count_move(run_.spare_moves());
        reward_badges_.hide();
        // Above the cell, where it does not hide a special that is left there.
        takings_ =
            Takings{rect_of(cell).centre() - Point{0, played.reward ? cell_size / 2 : 0}, played.worth};
        praise(played.blast == Blast::pop ? played.group.size() : played.targets.size() / hits_to_a_fruit);
        commentary_.count_last_moves();
        coach_.review(events);
        advice_due_ = true;
    }

    void keep_records(const orchard::Feats& before, const Preview& played) {
        if (!counts_) {
            return;
        }
        const orchard::Feats& feats = run_.feats;
        add_stat("fruit-popped", feats.fruit - before.fruit);
        add_stat("specials-made", int{played.reward.has_value()});
        add_stat("combos", feats.combinations - before.combinations);
        add_stat("double-rainbows", int{played.blast == Blast::whole_board});
        raise_stat("longest-chain", feats.longest_chain);
        if (run_.outcome == orchard::Outcome::won) {
            record(run_.score);
            add_stat("last-move-wins", int{run_.spare_moves() == 0});
            for (const auto& gain : progress_.note_win(sitting().level, run_.stars(), sitting().modded)) {
                add_stat(gain.stat, gain.amount);
            }
        }
    }

    void witness(const orchard::Hit& /*event*/) {
        if (const std::optional<Takings> takings = std::exchange(takings_, std::nullopt)) {
            send_number(takings->from, takings->points, star_meter_place);
        }
    }

    void witness(const orchard::Fired& fired) {
        if (const float jolt = orchard::jolt_of(fired.blast); jolt > 0) {
            shake_screen(jolt, 260);
        }
    }

    void witness(const orchard::Reshuffled& /*event*/) { remark_on_reshuffle(); }

    void witness(const orchard::FinaleBegan& /*event*/) {
        const int spare = run_.spare_moves();
        banner_.show_for({live_text("fruit.orchard.banner.won"),
                          spare > 0 ? live_text("fruit.orchard.banner.spare", {{"count", spare}})
                                    : live_text("fruit.orchard.banner.last-move")},
                         finale_banner_ms);
        confetti(timeline_, context_.random, screen, 50, layer::rewards);
    }

    void witness(const orchard::Won& /*event*/) { open_results_in(after_win_ms); }

    void witness(const orchard::Lost& /*event*/) {
        open_results_in(after_loss_ms);
        banner_.lower({live_text("fruit.orchard.banner.lost"),
                       live_text(was_close(run_) ? "fruit.orchard.banner.close" : "fruit.orchard.banner.far"),
                       false});
        play("fruit/moves-low", -5);
    }

    /// The other events concern only the board, the signs and the keeper.
    void witness(const auto& /*event*/) {}

    void open_results_in(int ms) { timeline_.run(schedule_, seq({wait(ms), cue(Moment::results_due)})); }

    void skip_ending() {
        board_.act_out({});
        for (const orchard::Event& event : board_.step(0)) {
            signs_.witness(event);
            commentary_.witness(event);
        }
        signs_.hurry();
        timeline_.stop(schedule_);
        open_results();
    }

    MenuItem map_item() {
        return {"map", text("fruit.map.name"), "fruit/map/icon",
                [this] { leave_for_map(*this, arcade_, make_orchard_map); }};
    }

    void open_results() {
        results_shown_ = true;
        banner_.raise();
        show_results(orchard_results(context_.strings, run_,
                                     {.progress = progress_,
                                      .counts = counts_,
                                      .has_ranked_score = best_score().has_value(),
                                      .map = map_item(),
                                      .go_on = [this](const std::string& next) {
                                          leave_for_map(*this, arcade_, make_orchard_map, next);
                                      }}));
    }

    orchard::Run run_;
    OrchardProgress progress_;
    /// False for a stage that the command line opened while it was locked.
    bool counts_;
    orchard::OrchardBoard board_;
    RewardBadges reward_badges_;
    OrchardSigns signs_;
    Banner banner_;
    Coach coach_;
    Commentary commentary_{context_.strings, keeper_, run_};
    /// It carries the cues that are still to come.
    ActorId schedule_;
    /// Its group is empty while nothing is selected.
    Preview selection_;
    /// A move's points wait for its first hit, or they would cover the wind-up and give the blast away.
    std::optional<Takings> takings_;
    std::int64_t ended_at_ = 0;
    /// The lesson goes on once the board is still.
    bool advice_due_ = false;
    bool results_shown_ = false;
};

} // namespace

std::unique_ptr<GameScene> open_orchard(Arcade& arcade, const Sitting& sitting) {
    orchard::Run run =
        sitting.saved
            ? orchard::load_run(*sitting.saved)
            : orchard::start_run(orchard::read_stage(arcade.context.assets, sitting.level), sitting.seed);
    if (sitting.saved && run.stage->id != sitting.level) {
        sitting.saved->fail("it is of another stage than it was saved under");
    }
    return std::make_unique<OrchardScene>(arcade, sitting, std::move(run));
}

} // namespace fourcade::fruit
