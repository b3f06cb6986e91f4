#include "games/fruit/view/map/map_scene.hpp"

#include "content/asset_stack.hpp"
#include "games/fruit/view/map/map_look.hpp"
#include "games/fruit/view/map/map_stage_card.hpp"
#include "games/fruit/view/map/map_stumps.hpp"
#include "games/fruit/view/map/map_walker.hpp"
#include "shell/launch.hpp"
#include "shell/sitting.hpp"
#include "stage/page_turn.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int nowhere = Stumps::nowhere;
constexpr int page_ms = 420;
/// Among the stumps, where it moves with the land.
constexpr int sparkle_layer = 0;

enum class Signal { arrived, rested };

class OrchardMap final : public LevelMap {
public:
    OrchardMap(Arcade& arcade, const Game& game, const Mode& mode, const OrchardProgress& progress,
               Homecoming homecoming)
        : LevelMap(arcade, "orchard-map", game, mode,
                   {progress.stars_earned(), progress.stars_possible(), "fruit/map/plank", "fruit/star"}),
          progress_(progress), chart_(context_.assets.read_json(MapChart::file), progress.stages()),
          stumps_(arcade, game, mode, chart_, progress), motions_(stumps_.count()),
          walker_(timeline_, chart_), homecoming_(std::move(homecoming)),
          paused_(stumps_.index_of(level_in_progress(arcade, game, mode))),
          camera_(timeline_.add({.layer = Actor::unseen_layer})),
          journey_(timeline_.add({.layer = Actor::unseen_layer})) {
        std::ranges::generate(motions_, [this] { return timeline_.add({.layer = Actor::unseen_layer}); });
    }

    std::string music() const override { return "fruit-calm"; }

    std::optional<Json> game_state() const override {
        return Json::object(
            {{"mode", mode_.id}, {"stars", progress_.stars_earned()}, {"levels", stumps_.describe()}});
    }

    Json view_state() const override {
        return Json::object({{"land", chart_.land(page_).id},
                             {"keeper", stumps_[walker_.goal()].stage},
                             {"sign", remark(signed_)}});
    }

    void draw(Painter& painter) const override {
        const int scroll = nearest(static_cast<float>(shown(painter, camera_).value));
        const int left = context_.comfort.reduced_motion ? page_ * screen.w : scroll;
        const auto on_each_page = [&](const auto& draw_page) {
            for (int page = left / screen.w; page * screen.w < left + screen.w && page < chart_.page_count();
                 ++page) {
                const Painter::Scope turned = painter.shift({page * screen.w - left, 0});
                const Painter::Scope inside = painter.clip(screen);
                draw_page(page);
            }
        };
        on_each_page([&](int page) {
            draw_land(painter, chart_.land(page), clock());
            draw_stumps(painter, page);
        });
        {
            const Painter::Scope scrolled = painter.shift({-left, 0});
            walker_.draw(painter);
            draw_layer(painter, sparkle_layer);
        }
        on_each_page(
            [&](int page) { draw_air(painter, chart_.land(page), context_.comfort.motion(clock())); });
        {
            const Painter::Scope raised = painter.slide({0, -44}, presence(painter));
            draw_map_sign(painter, stage_name(context_.strings, stumps_[signed_].stage), remark(signed_));
        }
        draw_frame(painter, land_name(page_), {{Control::confirm, text("fruit.map.choose")}});
    }

private:
    std::string id_of(int at) const { return "level/" + stumps_[at].stage; }
    int focused() const { return stumps_.index_of(focused_id().substr(focused_id().find('/') + 1)); }

    std::string land_name(int page) const { return text("fruit.map.lands." + chart_.land(page).id); }
    std::string place_name(int at) const {
        return text("fruit.map.place",
                    {{"land", land_name(stumps_[at].page)}, {"number", stumps_[at].number}});
    }

    std::string remark(int at) const {
        const Stump& stump = stumps_[at];
        if (at == paused_) {
            return text("shell.title.in-progress");
        }
        if (!stump.open) {
            return text("fruit.map.locked",
                        {{"stage", place_name(stumps_.index_of(progress_.opened_by(stumps_[at].stage)))}});
        }
        return stump.best ? text("fruit.map.best", {{"score", *stump.best}}) : place_name(at);
    }

    void on_enter() override {
        const int from = stumps_.index_of(homecoming_.from);
        const int onward = stumps_.index_of(homecoming_.onward);
        const int frontier = stumps_.frontier();
        const bool opened = progress_.advance("opened." + stumps_[frontier].stage, 1) > 0;
        const int before = stumps_.index_of(progress_.opened_by(stumps_[frontier].stage));
        awaited_ = opened && before != nowhere && stumps_[frontier].stars == 0 ? frontier : nowhere;

        const auto first_of = [this](std::initializer_list<int> choices) {
            const auto* const found = std::find_if(
                choices.begin(), choices.end(), [this](int at) { return at != nowhere && stumps_[at].open; });
            return found != choices.end() ? *found : stumps_.suggested();
        };
        const int start = first_of({from, awaited_ != nowhere ? before : paused_});
        const int end = first_of({onward, awaited_, start});
        awaited_ = end == awaited_ ? awaited_ : nowhere;
        walker_.stand_on(start);
        aim_at(start);
        timeline_.finish(camera_);

        const int new_stars = progress_.advance("purse", progress_.stars_earned());
        const int flying = from == start ? std::min(new_stars, stumps_[start].stars) : 0;
        bring_stars(stumps_[start].at + Point{0, 13}, flying);
        if (end != start || flying > 0) {
            const int ms = walker_.stroll_to(end, flying > 0 || awaited_ != nowhere ? 2 * arrival_ms : 0);
            // The lock comes off just before he lands.
            timeline_.run(journey_, seq({wait(std::max(ms - 260, 0)), cue(Signal::arrived),
                                         wait(awaited_ != nowhere ? 850 : 320), cue(Signal::rested)}));
            travelling_ = true;
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Signal::arrived)) {
            aim_at(walker_.goal());
            if (awaited_ != nowhere) {
                unlock(std::exchange(awaited_, nowhere));
            }
        } else if (cue.is(Signal::rested)) {
            travelling_ = false;
            if (stumps_.index_of(std::exchange(homecoming_.onward, "")) == walker_.goal()) {
                choose(walker_.goal());
            }
        } else {
            LevelMap::on_cue(cue);
        }
    }

    void update(int /*ms*/) override {
        if (travelling_) {
            turn_to(std::max(walker_.page(), std::min(page_, stumps_[walker_.goal()].page)));
        } else if (const int at = focused(); at != nowhere && stumps_[at].page == page_) {
            signed_ = at;
            if (stumps_[at].open && at != walker_.goal()) {
                walker_.run_to(at);
            }
        }
    }

    void unlock(int at) {
        const Vec top = stumps_[at].at + Point{stumps_[at].page * screen.w, -10};
        hop(at);
        timeline_.spawn({.sprite = "fruit/map/lock", .position = top, .layer = sparkle_layer},
                        par({jump_to(top + Vec{26, 18}, 40, 620), rotate_by(300, 620),
                             seq({wait(440), fade_to(0, 180)})}));
        burst(timeline_, context_.random,
              {.sprites = {"ui/sparkle", "ui/confetti/gold"},
               .from = top,
               .count = 16,
               .fall = 8,
               .lift = 30,
               .ms = 700,
               .layer = sparkle_layer});
        play("fruit/unlock");
    }

    void hop(int at) {
        timeline_.run(motions_[at],
                      seq({offset_to({0, -4}, 70, Ease::out_quad), offset_to({}, 190, Ease::out_bounce)}));
    }

    void turn_to(int page) {
        if (std::exchange(page_, page) != page) {
            // One turn hard on another is a cut, since panning to and fro would flicker.
            const bool hurried = timeline_.busy(camera_);
            timeline_.run(camera_, par({value_to(page * screen.w, hurried ? 0 : page_ms, Ease::in_out_sine),
                                        wait(page_ms)}));
            note_page_turn(*this);
        }
    }

    void aim_at(int at) {
        turn_to(stumps_[at].page);
        focus(id_of(at));
        signed_ = at;
    }

    void choose(int at) {
        aim_at(at);
        if (!stumps_[at].open) {
            play("ui/refuse");
            timeline_.run(motions_[at], shake({3, 0}, 260));
            return;
        }
        hop(at);
        visit([&] {
            const std::string& stage = stumps_[at].stage;
            StageCard card{
                .stage = orchard::read_stage(context_.assets, stage),
                .heading = place_name(at),
                .stars = stumps_[at].stars,
                .best = stumps_[at].best,
                .side = stumps_[at].at.x < screen.centre().x ? Align::right : Align::left,
                .play = [this, stage] { launch_game(*this, arcade_, game_, mode_, {.level = stage}); }};
            if (at == paused_) {
                card.resume = [this] { resume(); };
            }
            return make_stage_card(arcade_, card);
        });
    }

    void lay_out(Widgets& widgets) override {
        for (int at = 0; at < stumps_.count(); ++at) {
            if (stumps_[at].page == page_) {
                widgets.push_back({.id = id_of(at),
                                   .rect = stump_rect(stumps_[at]),
                                   .text = stage_name(context_.strings, stumps_[at].stage),
                                   .look = Look::custom,
                                   .on_press = [this, at] { choose(at); }});
            }
        }
        widgets.push_back(back_button());
        for (const int step : {-1, 1}) {
            if (const int page = page_ + step; page >= 0 && page < chart_.page_count()) {
                widgets.push_back({.id = step < 0 ? "land/previous" : "land/next",
                                   .rect = bar_slot(step < 0 ? 1 : 2),
                                   .text = land_name(page),
                                   .icon = step < 0 ? "ui/icon/left" : "ui/icon/right",
                                   .focusable = false,
                                   .shortcut = step < 0 ? Control::previous : Control::next,
                                   .on_press = [this, step] { aim_at(stumps_.entry_to(page_ + step)); }});
            }
        }
        widgets.push_back(paused_ != nowhere ? continue_button()
                                             : Widget{.id = "next-stage",
                                                      .rect = bar_slot(4),
                                                      .text = place_name(stumps_.suggested()),
                                                      .icon = "ui/icon/play",
                                                      .look = Look::primary,
                                                      .on_press = [this] { choose(stumps_.suggested()); }});
    }

    /// A quick player cuts the walk short, and that is all that the press does.
    bool intercept(const Input& input) override {
        if (travelling_) {
            if (input.is_deliberate()) {
                walker_.hurry();
                timeline_.finish(journey_);
            }
            return !input.is(Control::back);
        }
        const int next =
            input.direction() != Point{} ? stumps_.neighbour_toward(focused(), input.direction()) : nowhere;
        if (next != nowhere) {
            aim_at(next);
            play("ui/move");
        }
        return next != nowhere;
    }

    void draw_stumps(Painter& painter, int page) const {
        for (int at = 0; at < stumps_.count(); ++at) {
            if (const Stump& stump = stumps_[at]; stump.page == page) {
                if (is_focused(id_of(at)) && !travelling_) {
                    painter.sprite("fruit/map/focus", stump.at, {.age = clock()});
                }
                draw_stump(painter, stump,
                           {stump.open && at != awaited_, stump.stars, at == paused_,
                            shown(painter, motions_[at]).offset},
                           clock());
            }
        }
    }

    OrchardProgress progress_;
    MapChart chart_;
    Stumps stumps_;
    /// One for each stump, which its offset moves.
    std::vector<ActorId> motions_;
    MapWalker walker_;
    Homecoming homecoming_;
    /// Indexes of stumps: the one with a saved game, the one that still looks locked since the keeper is on
    /// his way to it, and the one on the sign.
    int paused_;
    int awaited_ = nowhere;
    int signed_ = 0;
    int page_ = 0;
    /// Its value is the screen's left edge.
    ActorId camera_;
    ActorId journey_;
    bool travelling_ = false;
};

} // namespace

std::unique_ptr<Scene> make_orchard_map(Arcade& arcade, const Game& game, const Mode& mode,
                                        const Homecoming& homecoming) {
    return std::make_unique<OrchardMap>(arcade, game, mode, OrchardProgress(arcade), homecoming);
}

} // namespace fourcade::fruit
