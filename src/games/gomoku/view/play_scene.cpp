#include "games/gomoku/view/play_scene.hpp"

#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/save.hpp"
#include "games/gomoku/view/aids_screen.hpp"
#include "games/gomoku/view/board_scene.hpp"
#include "games/gomoku/view/club.hpp"
#include "games/gomoku/view/computer.hpp"
#include "games/gomoku/view/pad_seats.hpp"
#include "games/gomoku/view/record_words.hpp"
#include "games/gomoku/view/review_scene.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/question_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace fourcade::gomoku {
namespace {

/// An instant reply would land with the player's own stone, and be missed.
constexpr int least_thought_ms = 450;
/// The choices of a swap2 opening stand under the chooser's bowl.
constexpr int choices_top = 243;

/// The opponent above this table's on the club's ladder; empty if there is none.
std::string opponent_above(const Table& table, const AssetStack& assets) {
    if (!table.computer) {
        return {};
    }
    const std::vector<engine::Opponent> club = engine::load_opponents(assets);
    const auto seated = std::ranges::find(club, table.computer->id, &engine::Opponent::id);
    return club.end() - seated > 1 ? std::next(seated)->id : "";
}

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
    const Member& member(Player player) const { return members_.at(static_cast<std::size_t>(player)); }
    bool person_to_act() const { return !match().result() && !table_.computer_to_act(); }
    bool takes_stone() const override { return person_to_act() && contest().choices().empty(); }
    bool awaits_button() const override { return person_to_act() && !takes_stone(); }
    bool computer_won() const { return table_.computer && contest().winner() == other(table_.own); }
    bool can_resign() const { return has_begun() && !match().result(); }

    void read_members() {
        members_ = {member_at(arcade_, table_, Player::first), member_at(arcade_, table_, Player::second)};
    }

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
        context_.clipboard.write(match().is_plain() ? write_moves({match()}) : write_sgf({match()}));
        notify(text("gomoku.copied", {{"count", match().move_count()}}));
    }

    void lay_out_controls(Widgets& widgets) override {
        widgets.push_back(side_button("undo", button::undo, "ui/icon/undo", Control::action,
                                      table_.can_undo(), [this] { unrated("undo", &PlayScene::undo); }));
        widgets.push_back(side_button("redo", button::redo, "gomoku/icon/redo", Control::next,
                                      contest().can_redo(), [this] { redo(); }));
        widgets.push_back(side_button("hint", button::hint, "gomoku/icon/hint", Control::extra,
                                      takes_stone() && contest().phase() == Phase::play && engine_can_help(),
                                      [this] { unrated("hint", &PlayScene::hint); }));
        widgets.push_back(side_button("resign", button::way_out, "gomoku/icon/resign", Control::cycle,
                                      can_resign(), [this] { resign(); }));
        if (awaits_button()) {
            lay_out_choices(widgets);
        }
    }

    Rect choices_area() const {
        const Rect plaque = seat_of(contest().side_of(contest().to_act())).plaque;
        const int rows = static_cast<int>(contest().choices().size());
        return {plaque.x + 4, choices_top, plaque.w - 8, (rows - 1) * button_pitch + button_height};
    }

    void lay_out_choices(Widgets& widgets) {
        Rect row = choices_area();
        row.h = button_height;
        for (const Choice choice : contest().choices()) {
            const std::string name(choice_names.at(static_cast<std::size_t>(choice)));
            widgets.push_back(
                {.id = "choose/" + name,
                 .rect = row,
                 .text = text("gomoku.choose." + name),
                 .icon = choice == Choice::add_two ? "ui/icon/plus" : "gomoku/stone/small-" + name,
                 .on_press = [this, choice] {
                     table_.contest.choose(choice);
                     after_change();
                 }});
            row.y += button_pitch;
        }
    }

    /// Hides the tea things behind the choices.
    void draw_over_stones(Painter& painter, const BoardView& /*board*/) const override {
        if (awaits_button()) {
            painter.panel("ui/well", choices_area().grown(4));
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
                          {{"name", member(contest().to_act()).name}}));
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
        const bool was_threatened = !engine::warnings(match()).empty();
        make_turn(table_.contest, steps);
        if (!match().result()) {
            const bool threatens = !engine::warnings(match()).empty();
            // Each is said once, or the talk would be a threat warning that nobody asked for.
            if (threatens || was_threatened) {
                remarks_.try_emplace(threatens ? "attack" : "worry", match().move_count());
            }
        }
        after_change();
    }

    /// Gives help that no rated game may have, once the player has agreed to lose the rating.
    void unrated(const std::string& what, void (PlayScene::*help)()) {
        if (table_.stakes != Stakes::rated) {
            (this->*help)();
            return;
        }
        const std::string key = "gomoku.unrate." + what;
        open(make_question_screen(arcade_, {text("gomoku.unrate.heading"), text(key + ".text"),
                                            text(key + ".yes"), text("gomoku.unrate.no"), [this, help] {
                                                table_.stakes = Stakes::unrated;
                                                (this->*help)();
                                            }}));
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
                 {{"name", member(player).name}, {"rival", member(other(player)).name}});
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
        const Member& seated = member(player);
        return {.name = seated.name,
                .detail = seated.rating ? text("gomoku.rating", {{"points", std::to_string(*seated.rating)}})
                                        : side_words(context_.strings, side),
                .computer = table_.computer && player != table_.own ? table_.computer->id : "",
                .likeness = seated.likeness,
                .bearing = bearing_of(match(), side, contest().to_act() == player),
                .time_left = contest().timed() ? std::optional(contest().time_left(player)) : std::nullopt,
                .saying = table_.is_computer(player) ? saying() : "",
                .pad = pad_of(side)};
    }

    Banner banner() const override {
        const Phase phase = contest().phase();
        if (match().result()) {
            // The results cover the seat of a computer that has not won, so its last words go here.
            const std::string words = computer_won() ? "" : remark(contest().winner() ? "lost" : "drew");
            return {words.empty() ? ""
                                  : text("gomoku.remark",
                                         {{"name", member(other(table_.own)).name}, {"words", words}})};
        }
        if (phase != Phase::play) {
            const auto name = phase_names.at(static_cast<std::size_t>(phase));
            return {text(fmt::format("gomoku.swap2.{}", name), {{"name", member(contest().to_act()).name}})};
        }
        if (contest().last_step_was_choice()) {
            const Player chooser = contest().chosen().size() == 1 ? Player::second : Player::first;
            return {text("gomoku.swap2.taken",
                         {{"name", member(chooser).name},
                          {"side", side_words(context_.strings, contest().side_of(chooser))}})};
        }
        if (!table_.computer && context_.pads.size() > 1 && !pad_seats_.shared() &&
            match().move_count() < 2) {
            return {text("gomoku.pads.invitation")};
        }
        return {};
    }

    std::string saying() const {
        if (match().result()) {
            return computer_won() ? remark("won") : "";
        }
        for (const auto& [occasion, moves] : remarks_) {
            if (moves == match().move_count()) {
                return remark(occasion);
            }
        }
        return has_begun() ? "" : remark("greeting");
    }

    /// A mod's opponent may have nothing to say.
    std::string remark(std::string_view occasion) const {
        const std::string key =
            table_.computer ? fmt::format("gomoku.opponents.{}.{}", table_.computer->id, occasion) : "";
        return context_.strings.has(key) ? text(key) : "";
    }

    std::string stakes() const override {
        const bool counts = table_.stakes == Stakes::rated || !ratings_.empty();
        return text(counts ? "gomoku.stakes.rated" : "gomoku.stakes.unrated");
    }

    std::vector<RatingChange> rating_changes() const override { return ratings_; }

    void review() {
        open_review(*this, arcade_, sitting().game,
                    {.match = match(),
                     .black = member(contest().player_of(Side::black)).name,
                     .white = member(contest().player_of(Side::white)).name});
    }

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
        Outcome outcome{.mood = Outcome::Mood::draw,
                        .heading = text(fmt::format("gomoku.results.{}",
                                                    name_of(match().result().value_or(Result::draw)))),
                        .text = text("gomoku.results.full")};
        if (const std::optional<Player> winner = contest().winner()) {
            outcome.mood = computer_won() ? Outcome::Mood::loss : Outcome::Mood::win;
            if (table_.computer) {
                outcome.heading = text(computer_won() ? "gomoku.results.lost" : "gomoku.results.won");
            }
            outcome.text =
                text(fmt::format("gomoku.results.{}", name_of(match().ending().value_or(Ending::five))),
                     {{"winner", member(*winner).name},
                      {"loser", member(other(*winner)).name},
                      {"moves", match().move_count()}});
        }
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
    /// By player.
    std::array<Member, 2> members_;
    /// What the result on the board did to the ratings.
    std::vector<RatingChange> ratings_;
    /// The move after which the computer made each of its remarks.
    std::map<std::string_view, int> remarks_;
    bool under_way_ = false;
};

} // namespace

std::unique_ptr<GameScene> open_table(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<PlayScene>(arcade, sitting, table_for(arcade, sitting));
}

} // namespace fourcade::gomoku
