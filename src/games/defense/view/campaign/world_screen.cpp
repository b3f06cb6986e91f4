#include "games/defense/view/campaign/world_screen.hpp"

#include "games/defense/view/book/encyclopedia_screen.hpp"
#include "games/defense/view/campaign/briefing_screen.hpp"
#include "games/defense/view/campaign/upgrades_screen.hpp"
#include "games/defense/view/campaign/world_flags.hpp"
#include "shell/launch.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::defense {
namespace {

constexpr int dot_ms = 55;
constexpr int most_dot_notes = 12;

enum class Signal { trail_arrived, brief };

class WorldScreen final : public LevelMap {
public:
    WorldScreen(Arcade& arcade, const Game& game, const Mode& mode, const Chronicle& chronicle,
                Homecoming homecoming)
        : LevelMap(arcade, "world", game, mode,
                   {chronicle.stars_earned(), chronicle.campaign().stars_possible(), "defense/hud/panel",
                    "defense/star"}),
          chronicle_(chronicle), chart_(read_world_chart(context_.assets, chronicle_.campaign())),
          flags_(plant_flags(arcade, game, mode, chronicle_, chart_)), homecoming_(std::move(homecoming)),
          trail_(timeline_.add({.layer = Actor::unseen_layer})) {
        for (const Flag& flag : flags_) {
            motions_.push_back(timeline_.add({.layer = Actor::unseen_layer}));
            frontier_ = flag.open ? &flag : frontier_;
            contested_ = flag.contested ? &flag : contested_;
        }
    }

    std::string music() const override { return "defense-world"; }

    std::optional<Json> game_state() const override {
        Json levels = Json::array();
        for (const Flag& flag : flags_) {
            if (flag.listed) {
                levels.push(Json::object({{"id", flag.level},
                                          {"open", flag.open},
                                          {"stars", flag.record.stars},
                                          {"challenge", flag.record.challenge}}));
            }
        }
        return Json::object({{"mode", mode_.id}, {"stars", chronicle_.stars_earned()}, {"levels", levels}});
    }

    void draw(Painter& painter) const override {
        constexpr std::int64_t prop_stagger_ms = 370;
        painter.sprite("defense/world/land", {});
        std::int64_t age = clock();
        for (const WorldChart::Prop& prop : chart_.props) {
            painter.sprite(prop.sprite, prop.at, {.age = age += prop_stagger_ms});
        }
        for (const Flag& flag : flags_) {
            draw_trail(painter, flag,
                       &flag == awaited_ ? static_cast<int>(timeline_[trail_].value) : INT16_MAX);
        }
        for (const Flag& flag : flags_) {
            if (flag.listed) {
                draw_flag(painter, flag,
                          {is_focused(flag.id()), &flag == awaited_, shown(painter, motion_of(flag)).offset,
                           clock()});
            }
        }
        if (const Flag* const flag = focused_flag(); flag != nullptr && flag != awaited_) {
            const Painter::Scope fading = painter.fade(presence(painter));
            draw_name_plate(painter, *flag);
        }
        draw_frame(painter, text(game_.key(mode_, "name")), {{Control::next, text("defense.map.step")}});
    }

private:
    bool endless() const { return mode_.id == "endless"; }
    int index_of(const Flag& flag) const { return static_cast<int>(&flag - flags_.data()); }
    ActorId motion_of(const Flag& flag) const { return motions_[index_of(flag)]; }

    const Flag* find_flag(std::string_view id) const {
        const auto flag =
            std::find_if(flags_.begin(), flags_.end(), [&](const Flag& each) { return each.id() == id; });
        return flag == flags_.end() ? nullptr : &*flag;
    }
    const Flag* flag_of(const std::string& level) const { return find_flag("level/" + level); }
    const Flag* focused_flag() const { return find_flag(focused_id()); }

    void on_enter() override {
        const Flag* const from = flag_of(homecoming_.from);
        if (!endless() && chronicle_.advance("trail", index_of(*frontier_)) > 0) {
            awaited_ = frontier_;
        }
        for (const Flag* const flag : {flag_of(homecoming_.onward), awaited_, from, contested_, frontier_}) {
            if (flag != nullptr) {
                focus(flag->id());
                break;
            }
        }
        const int new_stars = chronicle_.advance("counted", chronicle_.stars_earned());
        if (from != nullptr) {
            bring_stars(from->place.flag + Point{0, 8}, std::min(new_stars, most_stars));
        }
        const int delay = from != nullptr && new_stars > 0 ? 2 * arrival_ms : 0;
        timeline_.run(trail_,
                      seq({awaited_ != nullptr ? blaze(*awaited_) : wait(delay), cue(Signal::brief)}));
    }

    static Action blaze(const Flag& flag) {
        const auto dots = static_cast<int>(flag.place.trail.size());
        std::vector<Action> steps{wait(arrival_ms)};
        for (int dot = 1; dot <= dots; ++dot) {
            steps.push_back(
                seq({value_to(dot), sound("ui/tick", dot * most_dot_notes / dots), wait(dot_ms)}));
        }
        steps.push_back(seq({cue(Signal::trail_arrived), wait(650)}));
        return seq(steps);
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Signal::trail_arrived)) {
            raise(*std::exchange(awaited_, nullptr));
        } else if (!cue.is(Signal::brief)) {
            LevelMap::on_cue(cue);
        } else if (const Flag* const flag = flag_of(std::exchange(homecoming_.onward, ""))) {
            choose(*flag);
        }
    }

    void raise(const Flag& flag) {
        timeline_.run(motion_of(flag), seq({offset_to({0, -26}), offset_to({}, 420, Ease::out_bounce)}));
        burst(timeline_, context_.random,
              {.sprites = {"ui/sparkle"},
               .from = flag.place.flag - Point{0, 14},
               .count = 14,
               .fall = 8,
               .ms = 700,
               .layer = flying_layer});
        play("defense/build");
    }

    void choose(const Flag& flag) {
        if (!flag.open) {
            play("ui/refuse");
            timeline_.run(motion_of(flag), shake({3, 0}, 260));
            return;
        }
        timeline_.run(motion_of(flag),
                      seq({offset_to({0, -5}, 80, Ease::out_quad), offset_to({}, 200, Ease::out_bounce)}));
        Briefing briefing{
            .level = flag.level,
            .endless = flag.endless,
            .best = flag.best,
            .side = flag.place.flag.x < screen.centre().x ? Align::right : Align::left,
            .launch = [this](const Choice& choice) { launch_game(*this, arcade_, game_, mode_, choice); }};
        if (flag.contested) {
            briefing.resume = [this] { resume(); };
        }
        visit([&] { return make_briefing_screen(arcade_, briefing); });
    }

    void lay_out(Widgets& widgets) override {
        for (const Flag& flag : flags_) {
            if (flag.listed) {
                widgets.push_back({.id = flag.id(),
                                   .rect = flag.rect(),
                                   .text = flag.name,
                                   .look = Look::custom,
                                   .on_press = [this, &flag] { choose(flag); }});
            }
        }
        widgets.push_back(back_button());
        widgets.push_back(upgrades_button(context_.strings, chronicle_, bar_slot(1), [this] {
            visit([this] { return make_upgrades_screen(arcade_); });
        }));
        widgets.push_back(
            {.id = "encyclopedia",
             .rect = bar_slot(2),
             .text = text("defense.map.encyclopedia"),
             .icon = "defense/book/icon",
             .shortcut = Control::extra,
             .on_press = [this] { visit([this] { return make_encyclopedia_screen(arcade_); }); }});
        if (contested_ != nullptr) {
            widgets.push_back(continue_button());
        }
    }

    /// A quick player cuts the trail short. If it was leading to a card, that is all that the press does.
    bool intercept(const Input& input) override {
        if (input.is_deliberate() && timeline_.busy(trail_)) {
            const bool expected = !homecoming_.onward.empty();
            timeline_.finish(trail_);
            if (expected) {
                return true;
            }
        }
        const int step = input.paging();
        if (step != 0) {
            step_along(step);
        }
        return step != 0;
    }

    /// In the order of the road, which directions cannot follow.
    void step_along(int step) {
        const auto count = static_cast<int>(flags_.size());
        const Flag* const from = focused_flag();
        const int start = from != nullptr ? index_of(*from) : index_of(*frontier_) - step;
        for (int distance = 1; distance <= count; ++distance) {
            if (const Flag& flag = flags_[wrap(start + distance * step, count)]; flag.listed) {
                focus(flag.id());
                play("ui/move");
                return;
            }
        }
    }

    Chronicle chronicle_;
    WorldChart chart_;
    const std::vector<Flag> flags_;
    /// One for each flag.
    std::vector<ActorId> motions_;
    /// The last that is open, the one with a saved battle, and the one that the trail is on its way to.
    const Flag* frontier_ = flags_.data();
    const Flag* contested_ = nullptr;
    const Flag* awaited_ = nullptr;
    Homecoming homecoming_;
    /// Its value is how many dots of the newest trail are drawn.
    ActorId trail_;
};

} // namespace

std::unique_ptr<Scene> make_world_screen(Arcade& arcade, const Game& game, const Mode& mode,
                                         const Homecoming& homecoming) {
    return std::make_unique<WorldScreen>(arcade, game, mode, Chronicle(arcade), homecoming);
}

} // namespace fourcade::defense
