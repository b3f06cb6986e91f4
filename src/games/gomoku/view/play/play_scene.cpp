#include "games/gomoku/view/play/play_scene.hpp"

#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/view/board/aids_screen.hpp"
#include "games/gomoku/view/board/board_scene.hpp"
#include "games/gomoku/view/club/club.hpp"
#include "games/gomoku/view/play/banter.hpp"
#include "games/gomoku/view/play/computer.hpp"
#include "games/gomoku/view/play/pad_seats.hpp"
#include "games/gomoku/view/play/swap2_buttons.hpp"
#include "games/gomoku/view/play/table_words.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "games/gomoku/view/review/review_scene.hpp"
#include "shell/screens/question_screen.hpp"

#include <utility>

namespace fourcade::gomoku {
namespace {

/// An instant reply would land with the player's own stone, and be missed.
constexpr int least_thought_ms = 450;

class PlayScene : public BoardScene {
public:
    PlayScene(Arcade& arcade, const Sitting& sitting, Table table)
        : BoardScene(arcade, sitting, table.match().setup().size), table_(std::move(table)),
          next_opponent_(opponent_above(table_, context_.assets)), pad_seats_(context_.pads, table_.own) {
        read_members();
        go_on();
    }

    std::vector<MenuItem> extra_pause_items() override {
        std::vector<MenuItem> items{
            {"aids", text("gomoku.aids"), "gomoku/icon/aids", [this] { open(make_aids_screen(arcade_)); }}};
        if (!match().moves().empty()) {
            items.push_back({"copy", text("gomoku.copy"), "gomoku/icon/copy", [this] { copy_moves(); }});
        }
        if (can_resign()) {
            items.push_back({"resign", text("gomoku.resign"), "gomoku/icon/resign", [this] { resign(); }});
        }
        return items;
    }

    Json view_state() const override {
        return BoardScene::view_state().set(
            "pads", pad_seats_.shared()
                        ? Json::object({{"black", pad_of(Side::black)}, {"white", pad_of(Side::white)}})
                        : Json());
    }

private:
    Json snapshot() const override { return gomoku::save(table_); }
    Json describe() const override { return gomoku::describe(table_); }
    bool has_begun() const override { return table_.begun(); }
    bool runs_by_itself() const override { return contest().timed(); }

    const Contest& contest() const { return table_.contest; }
    const Match& match() const override { return table_.match(); }
    bool person_to_act() const { return !match().result() && !table_.computer_to_act(); }
    bool takes_stone() const override { return person_to_act() && contest().choices().empty(); }
    bool awaits_button() const override { return person_to_act() && !takes_stone(); }
    bool can_resign() const { return has_begun() && !match().result(); }

    void read_members() { members_ = members_at(arcade_, table_); }

    void on_new_texts() override {
        read_members();
        BoardScene::on_new_texts();
    }

    bool intercept(const Input& input) override {
        if (input.is(Control::copy) && !match().moves().empty()) {
            copy_moves();
            return true;
        }
        return take_pad_out_of_turn(input) || BoardScene::intercept(input);
    }

    /// With a pad each, only the player to act has the cursor.
    bool take_pad_out_of_turn(const Input& input) {
        if (input.kind != Input::Kind::press || input.device != Device::pad || table_.computer ||
            match().result()) {
            return false;
        }
        if (pad_seats_.hear(input.pad)) {
            play("ui/toggle");
            notify(
                text("gomoku.pads.seated", {{"black", pad_of(Side::black)}, {"white", pad_of(Side::white)}}));
            return !input.is(Control::pause);
        }
        const Player mover = contest().to_act();
        if (pad_seats_.may_play(input.pad, mover)) {
            return false;
        }
        if (input.is(Control::confirm)) {
            play("ui/refuse");
            notify(text("gomoku.pads.not-yours", {{"number", pad_seats_.pad_of(mover)}}));
        }
        return input.is(Control::confirm) || input.direction() != Point{};
    }

    int pad_of(Side side) const { return pad_seats_.pad_of(contest().player_of(side)); }

    /// Against the computer, or with a pad each, a player may give up out of turn.
    Player resigner() const {
        const Player mover = contest().to_act();
        const bool waiting = context_.device == Device::pad && !pad_seats_.may_play(context_.pad, mover);
        return table_.computer ? table_.own : (waiting ? other(mover) : mover);
    }

    void copy_moves() {
        context_.clipboard.write(write_for_clipboard(record_of(table_, members_)));
        notify(text("gomoku.copied", {{"count", match().move_count()}}));
    }

    void lay_out_controls(Widgets& widgets) override {
        widgets.push_back(side_button("undo", button::undo, "ui/icon/undo", Control::action,
                                      table_.can_undo(), [this] { ask_for_help("undo", &PlayScene::undo); }));
        widgets.push_back(side_button("redo", button::redo, "gomoku/icon/redo", Control::next,
                                      contest().can_redo(), [this] { redo(); }));
        widgets.push_back(side_button("hint", button::hint, "gomoku/icon/hint", Control::extra,
                                      takes_stone() && contest().phase() == Phase::play && engine_can_help(),
                                      [this] { ask_for_help("hint", &PlayScene::hint); }));
        widgets.push_back(side_button("resign", button::way_out, "gomoku/icon/resign", Control::cycle,
                                      can_resign(), [this] { resign(); }));
        if (awaits_button()) {
            add_swap2_buttons(widgets, context_.strings, contest(), [this](Choice choice) {
                table_.contest.choose(choice);
                after_change();
            });
        }
    }

    void draw_over_stones(Painter& painter, const BoardView& /*board*/) const override {
        if (awaits_button()) {
            draw_swap2_tray(painter, contest());
        }
    }

    void place(Spot spot) override {
        if (context_.device == Device::pad) {
            pad_seats_.note_move(contest().to_act());
        }
        table_.contest.play(spot);
        after_change();
    }

    void press_out_of_turn(Spot spot) override {
        refuse(spot, text(awaits_button() ? "gomoku.choose-first" : "gomoku.out-of-turn",
                          {{"name", members_[contest().to_act()].name}}));
    }

    void pass_time(int ms) override {
        // Entering has just resigned any rated game that this one replaces.
        if (!std::exchange(under_way_, true)) {
            read_members();
        }
        // Nobody loses on time a game that they have not sat down to.
        if (has_begun() && table_.contest.tick(ms)) {
            play("gomoku/flag");
            after_change();
        }
    }

    void after_change() {
        match().result() ? conclude() : save();
        go_on();
    }

    void go_on() {
        show_position();
        if (match().result()) {
            begin_finale();
        } else if (table_.computer && table_.computer_to_act()) {
            ask(*table_.computer);
        }
    }

    void ask(const engine::Opponent& computer) {
        thinker_.ask(
            [this, computer, position = contest(),
             seed = table_.seed](const engine::StopFlag* stop) -> Worker::Result {
                return [this, steps = think_of_turn(computer, position, seed, stop)] { answer(steps); };
            },
            least_thought_ms);
    }

    void answer(const std::vector<Step>& steps) {
        const Match before = match();
        make_turn(table_.contest, steps);
        banter_.note_turn(before, match());
        after_change();
    }

    /// Help ends a game's rating, once the player has agreed. It is no way out of a loss.
    void ask_for_help(const std::string& what, void (PlayScene::*help)()) {
        if (table_.stakes != Stakes::rated) {
            (this->*help)();
            return;
        }
        const bool lost = table_.as_good_as_lost();
        const auto give = [this, help, lost] {
            if (lost) {
                enter_resignation(arcade_, sitting(), table_);
                read_members();
                play("gomoku/rating-down");
            }
            table_.stakes = lost ? Stakes::settled : Stakes::unrated;
            (this->*help)();
        };
        const std::string key = "gomoku.unrate." + what;
        open(make_question_screen(
            arcade_, {text(lost ? "gomoku.unrate.lost-heading" : "gomoku.unrate.heading"),
                      lost ? loss_warning(arcade_, table_, key + ".lost") : text(key + ".text"),
                      text(key + ".yes"), text(lost ? "gomoku.give-up.no" : "gomoku.unrate.no"), give}));
    }

    void undo() {
        count_feats(-1);
        cancel_finale();
        const bool was_rated = !std::exchange(ratings_, {}).empty();
        const std::vector<Spot> before = match().moves();
        table_.undo();
        play("gomoku/undo");
        if (match().moves().size() < before.size()) {
            focus_point(before[match().moves().size()]);
        }
        after_change();
        if (was_rated) {
            notify(text("gomoku.stands"));
        }
    }

    void redo() {
        table_.redo();
        play("gomoku/redo");
        after_change();
    }

    void hint() {
        // The game may be unrated for now only, as under a mod.
        save();
        think_of_hint([situation = engine::Situation(match())](const engine::StopFlag* stop) {
            return engine::hint(situation, {.nodes = engine::hint_nodes, .stop = stop});
        });
    }

    void resign() {
        const Player player = resigner();
        const std::string words =
            text(table_.stakes == Stakes::rated ? "gomoku.give-up.rated" : "gomoku.give-up.text",
                 {{"name", members_[player].name}, {"rival", members_[other(player)].name}});
        open(make_question_screen(arcade_, {text("gomoku.give-up.heading"), words, text("gomoku.resign"),
                                            text("gomoku.give-up.no"), [this, player] {
                                                table_.contest.resign(player);
                                                play("gomoku/resign");
                                                after_change();
                                            }}));
    }

    void count_feats(int amount) {
        for (const std::string_view feat : feats_of(table_)) {
            add_stat(feat, amount);
        }
    }

    void conclude() {
        finish();
        count_feats(1);
        ratings_ = enter_result(arcade_, sitting(), table_);
        if (table_.stakes != Stakes::rated) {
            return;
        }
        table_.stakes = Stakes::settled;
        if (!ratings_.empty()) {
            raise_stat("best-rating", ratings_.front().after);
        }
        if (table_.computer && contest().winner() == table_.own) {
            const std::string beaten = beaten_stat(table_.computer->id);
            add_stat("opponents-beaten", stat(beaten) == 0 ? 1 : 0);
            raise_stat(beaten, 1);
        }
        read_members();
    }

    Occupant occupant(Side side) const override {
        const Player player = contest().player_of(side);
        const Member& seated = members_[player];
        return {.name = seated.name,
                .detail = seated.rating ? text("gomoku.rating", {{"points", std::to_string(*seated.rating)}})
                                        : side_words(context_.strings, side),
                .computer = table_.computer && player != table_.own ? table_.computer->id : "",
                .likeness = seated.likeness,
                .bearing = bearing_of(match(), side, contest().to_act() == player),
                .time_left = contest().timed() ? std::optional(contest().time_left(player)) : std::nullopt,
                .saying = table_.is_computer(player) ? banter_.saying(context_.strings, table_) : "",
                .pad = pad_of(side)};
    }

    Banner banner() const override {
        const std::string words = announcement(context_.strings, table_, members_);
        const bool invites = words.empty() && !table_.computer && context_.pads.size() > 1 &&
                             !pad_seats_.shared() && match().move_count() < 2 && !match().result();
        return {invites ? text("gomoku.pads.invitation") : words};
    }

    std::string stakes() const override {
        const bool counts = table_.stakes == Stakes::rated || !ratings_.empty();
        return text(counts ? "gomoku.stakes.rated" : "gomoku.stakes.unrated");
    }

    std::vector<RatingChange> rating_changes() const override { return ratings_; }

    void review() { open_review(*this, arcade_, sitting().game, record_of(table_, members_)); }

    /// Another game on the same terms but one.
    MenuItem rematch(std::string id, std::string words, std::string_view term, const std::string& value) {
        Options options = sitting().options;
        options[std::string(term)] = value;
        return {std::move(id), std::move(words), "ui/icon/play", [this, options] {
                    remember_options(arcade_.store, sitting().mode.id, options);
                    start_instead({.options = options});
                }};
    }

    std::optional<MenuItem> onward() {
        if (table_.rival_profile != 0) {
            return rematch("swap", text("gomoku.results.swap"), option::colour.name,
                           table_.own == Player::first ? "white" : "black");
        }
        if (ratings_.empty() || contest().winner() != table_.own || next_opponent_.empty()) {
            return std::nullopt;
        }
        const std::string name = opponent_name(context_.strings, next_opponent_);
        return rematch("next", text("gomoku.results.next", {{"name", name}}), option::opponent,
                       next_opponent_);
    }

    Outcome outcome() override {
        Outcome outcome = outcome_of(context_.strings, table_, members_);
        outcome.onward = onward();
        outcome.extra_items.push_back(
            {"review", text("gomoku.review.name"), "gomoku/icon/review", [this] { review(); }});
        if (table_.can_undo()) {
            outcome.extra_items.push_back(
                {"undo", text("gomoku.undo"), "ui/icon/undo", [this] { undo(); }, Control::action});
        }
        outcome.extra_items.push_back(
            {"lobby", text("gomoku.results.lobby"), "ui/icon/profile", [this] { leave_for_lobby(); }});
        return outcome;
    }

    Table table_;
    std::string next_opponent_;
    PadSeats pad_seats_;
    Members members_;
    Banter banter_;
    /// What the result on the board did to the ratings.
    std::vector<RatingChange> ratings_;
    bool under_way_ = false;
};

} // namespace

std::unique_ptr<GameScene> open_table(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<PlayScene>(arcade, sitting, table_for(arcade, sitting));
}

} // namespace fourcade::gomoku
