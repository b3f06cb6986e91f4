#include "games/fruit/view/daily/daily_calendar.hpp"
#include "games/fruit/view/daily/daily_mode.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/moves_sign.hpp"
#include "games/fruit/view/signs/star_meter.hpp"
#include "games/fruit/view/stall/plain_scene.hpp"

namespace fourcade::fruit {
namespace {

constexpr Rect standing_sign{14, MovesSign::face.bottom() + 8, 128, 42};
/// The days go through the looks that Classic's stages have.
constexpr int looks = 12;

class DailyScene final : public PlainScene {
public:
    DailyScene(Arcade& arcade, const Sitting& sitting, const Daily& daily)
        : PlainScene(arcade, sitting, {"fruit/", stall_window, cell_size, true}, daily.run.board,
                     daily.run.table.kinds),
          daily_(daily), diary_(arcade, sitting.game, sitting.mode),
          ranked_(diary_.ranks(daily, sitting.run)), streak_(timeline_, diary_.streak()),
          moves_(timeline_, daily.moves_left()), meter_(timeline_, daily_star_scores, daily.score()),
          signs_(timeline_.add({}, tug(8))) {
        countryside_.show_stage(1 + daily.day % looks, 0);
        countryside_.step(0);
        show_promise();
        welcome(ranked_ ? "fruit.daily.keeper.lesson" : "fruit.daily.keeper.practice");
    }

private:
    Json snapshot() const override { return save_daily(daily_); }
    Json describe() const override { return fruit::describe(daily_).set("ranked", ranked_); }
    bool has_begun() const override { return daily_.moves_left() < daily_.moves; }
    Json view_state() const override {
        return Json::object(
            {{"score", meter_.shown()}, {"moves", moves_.shown()}, {"streak", streak_.shown()}});
    }

    std::vector<Point> cells() const override { return daily_.run.board.cells(); }
    const Group& highlight() const override { return daily_.run.highlight; }

    void give_hint() override { hint_at_any_group(daily_.run.board); }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::points_arrived)) {
            meter_.show(daily_.score());
        } else {
            PlainScene::on_cue(cue);
        }
    }

    void choose_cell(Point cell) override {
        if (ended()) {
            return;
        }
        ranked_ = ranked_ && diary_.ranks(daily_, sitting().run);
        const Events events = choose(daily_, cell);
        save();
        board_.act_out(events);
        show_promise();
        if (const auto* popped = find_event<Popped>(events)) {
            keep_records(*popped);
            answer_pop(*popped, events);
        } else {
            answer_choice();
        }
    }

    bool let_go() override {
        if (!clear_highlight(daily_.run)) {
            return false;
        }
        save();
        board_.act_out({});
        show_promise();
        return true;
    }

    void show_promise() {
        const Points worth = daily_.run.table.worth(highlight().size());
        show_worth(daily_.run.board, worth);
        meter_.promise(worth);
    }

    void keep_records(const Popped& popped) {
        add_stat("fruit-popped", std::ssize(popped.group));
        if (!ranked_) {
            return;
        }
        record(daily_.score());
        if (daily_.run.overall.pops == 1) {
            streak_.count_to(diary_.streak());
            timeline_.spawn({}, seq({wait(300), sound("fruit/streak")}));
            add_stat("dailies-played");
            raise_stat("best-streak", streak_.target());
        }
    }

    void answer_pop(const Popped& popped, const Events& events) {
        send_points(popped.group, popped.points, star_meter_place);
        praise(popped.group.size());
        moves_.show(daily_.moves_left());
        if (daily_.moves_left() == 0) {
            moves_.relax();
            conclude(Banner::Notice{live_text("fruit.daily.banner"),
                                    live_text("fruit.daily.points", {{"points", daily_.score()}})});
        } else if (find_event<Reshuffled>(events) != nullptr) {
            remark_on_reshuffle();
        } else if (daily_.moves_left() == 1) {
            keeper_.say(live_text("fruit.daily.keeper.last"), 5000);
        }
    }

    std::string practice_note() const {
        const std::optional<RankedScore> own = diary_.ranking(daily_.day, 1).marked;
        return own ? text("fruit.daily.results.stands", {{"score", own->score}})
                   : text("fruit.daily.results.unranked");
    }

    Outcome outcome() override {
        const int stars = daily_stars(daily_.score());
        const Calendar calendar(diary_);
        Outcome outcome{.mood = stars > 0 ? Outcome::Mood::win : Outcome::Mood::draw,
                        .heading = long_date(context_.strings, daily_.day),
                        .text = text("fruit.daily.results.stars-" + std::to_string(stars)),
                        .stars = stars,
                        .figures = {{text("fruit.modes.daily.score"), daily_.score()},
                                    {text("fruit.results.biggest-group"), daily_.run.overall.biggest_group}},
                        .again_text = text("fruit.daily.practise"),
                        .unranked = ranked_ ? "" : practice_note(),
                        .aside =
                            [calendar](Painter& painter, Rect area, std::int64_t age) {
                                calendar.draw(painter, Rect::around(area.centre(), Calendar::size).origin(),
                                              age);
                            },
                        .view = calendar.describe()};
        if (const Day today = diary_.today(); diary_.is_open(today)) {
            outcome.onward = {"today", text("fruit.daily.lobby.play"), "ui/icon/play",
                              [this, today] { start_instead({day_name(today)}); }};
        }
        return outcome;
    }

    void draw_signs(Painter& painter) const override {
        meter_.draw(painter);
        const Painter::Scope swung = painter.shift(shown(painter, signs_).offset);
        hang(painter, "fruit/sign/record", standing_sign);
        const Rect text_face{standing_sign.x + 20, standing_sign.y, standing_sign.w - 20, standing_sign.h};
        painter.sprite(streak_.shown() > 0 ? "fruit/flame" : "fruit/flame-out",
                       Point{standing_sign.x + 19, standing_sign.centre().y} + streak_.hop(),
                       {.age = clock()});
        painter.label(text("fruit.daily.hud.streak"), line_of(text_face, 8), {.color = palette::green5});
        painter.label(context_.strings.number(streak_.shown()), line_of(text_face, 8).moved(streak_.hop()),
                      sign_amount);
        painter.label(text(ranked_ ? "fruit.daily.hud.ranked" : "fruit.daily.hud.practice"),
                      line_of(text_face, 22),
                      {.font = Font::bold, .color = ranked_ ? palette::gold3 : palette::stone4});
        moves_.draw(painter);
        draw_name_plank(painter, short_date(context_.strings, daily_.day));
    }

    Daily daily_;
    Diary diary_;
    bool ranked_;
    Counter streak_;
    MovesSign moves_;
    StarMeter meter_;
    ActorId signs_;
};

} // namespace

std::unique_ptr<GameScene> open_daily(Arcade& arcade, const Sitting& sitting) {
    const Daily daily =
        sitting.saved ? load_daily(*sitting.saved) : start_daily(day_named(sitting.level).value());
    if (sitting.saved && day_name(daily.day) != sitting.level) {
        (*sitting.saved)["day"].fail("it is not the day that the game was saved under");
    }
    return std::make_unique<DailyScene>(arcade, sitting, daily);
}

} // namespace fourcade::fruit
