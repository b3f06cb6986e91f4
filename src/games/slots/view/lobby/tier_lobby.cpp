#include "games/slots/view/lobby/tier_lobby.hpp"

#include "games/slots/rules/run.hpp"
#include "games/slots/view/lobby/tier_banner.hpp"
#include "games/slots/view/lobby/tier_progress.hpp"
#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/scenery.hpp"
#include "shell/common_buttons.hpp"
#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/seed_screen.hpp"
#include "shell/sitting.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {
namespace {

constexpr int banner_pitch = 112;
constexpr int banners_top = 62;
constexpr Rect heading_ribbon{210, 14, 220, 28};
constexpr Rect button_row{52, 302, 536, 26};

class TierLobby final : public Scene {
public:
    TierLobby(Arcade& arcade, const Game& game, const Mode& mode)
        : Scene(arcade.context, "tier-lobby"), arcade_(arcade), game_(game), mode_(mode),
          tables_(read_run_tables(context_.assets)), status_(timeline_, {}) {
        const TierProgress progress(arcade.store, *tables_);
        const std::string in_progress = level_in_progress(arcade, game, mode);
        chosen_ = progress.highest_open();
        for (int tier = 0; tier < std::ssize(tables_->tiers); ++tier) {
            const std::string& id = tables_->tiers[tier].id;
            banners_.push_back(
                {.words = words_for(tables_->tiers[tier], context_.strings),
                 .opened_by = progress.is_open(tier) ? "" : banners_.back().words.name,
                 .rounds = tables_->rounds(),
                 .rounds_won = progress.rounds_won(tier),
                 .best = arcade.store.best_score(game.board(mode, id, !are_standard(*tables_))),
                 .in_progress = id == in_progress});
            hangers_.push_back(timeline_.add({.offset = {0, -300}, .layer = Actor::unseen_layer},
                                             seq({wait(50 * tier), offset_to({}, 380, Ease::out_back)})));
        }
        add_twinkles(timeline_, context_.random, {40, 50, 560, 240}, 18, 0);
    }

    std::string music() const override { return game_.id + "-title"; }

    Json view_state() const override {
        const auto banner_json = [](const TierBanner& banner) {
            return Json::object({{"name", banner.words.name},
                                 {"open", banner.is_open()},
                                 {"rounds_won", banner.rounds_won},
                                 {"best", banner.best ? Json(*banner.best) : Json()}});
        };
        return Json::object({{"tier", tables_->tiers[chosen_].id},
                             {"seed", seed_ ? Json(*seed_) : Json()},
                             {"hint", hint().text},
                             {"tiers", Json::array_of(banners_, banner_json)}});
    }

    void draw(Painter& painter) const override {
        painter.sprite("slots/lobby/stage", {});
        draw_layer(painter, 0);
        for (int tier = 0; tier < std::ssize(banners_); ++tier) {
            const Painter::Scope hanging = painter.shift(shown(painter, hangers_[tier]).offset);
            draw_tier_banner(painter, banners_[tier], banner_rect(tier), tier == chosen_, clock());
            if (is_focused(banner_id(tier)) && !is_covered()) {
                painter.panel("slots/shop/cursor", banner_rect(tier).grown(7), {.age = clock()});
            }
        }
        painter.panel("ui/ribbon", heading_ribbon);
        painter.label(text("slots.lobby.heading"), heading_ribbon.moved({0, -2}), heading_style);
        status_.draw(painter);
        draw_widgets(painter);
        if (context_.device != Device::mouse) {
            draw_prompts(
                painter,
                {{Control::confirm, text("slots.shop.prompts.choose")}, {Control::back, text("shell.back")}},
                {screen.w - 10, StatusBar::area.centre().y});
        }
    }

private:
    std::string banner_id(int tier) const { return "tier/" + tables_->tiers[tier].id; }
    Rect banner_rect(int tier) const {
        const int from_middle = (2 * tier + 1 - static_cast<int>(banners_.size())) * banner_pitch / 2;
        return {screen.centre().x + from_middle - tier_banner_size.w / 2, banners_top, tier_banner_size.w,
                tier_banner_size.h};
    }

    void lay_out(Widgets& widgets) override {
        for (int tier = 0; tier < std::ssize(banners_); ++tier) {
            widgets.push_back({.id = banner_id(tier),
                               .rect = banner_rect(tier),
                               .text = banners_[tier].words.name,
                               .look = Look::custom,
                               .on_press = [this, tier] { choose(tier); }});
        }
        const bool can_continue = has_game_in_progress(arcade_, game_, mode_);
        const int buttons = can_continue ? 4 : 3;
        widgets.push_back(
            back_widget(context_.strings, column_of(button_row, 0, buttons), [this] { on_back(); }));
        widgets.push_back({.id = "seed",
                           .rect = column_of(button_row, 1, buttons),
                           .text = seed_ ? text("slots.lobby.seed", {{"seed", std::to_string(*seed_)}})
                                         : text("slots.lobby.enter-seed"),
                           .icon = seed_ ? "ui/icon/cross" : "ui/icon/pencil",
                           .shortcut = seed_ ? Control::none : Control::paste,
                           .on_press = [this] { change_seed(); }});
        widgets.push_back({.id = "play",
                           .rect = column_of(button_row, 2, buttons),
                           .text = text("slots.lobby.start", {{"tier", banners_[chosen_].words.name}}),
                           .icon = can_continue ? "ui/icon/plus" : "ui/icon/play",
                           .look = can_continue ? Look::button : Look::primary,
                           .preferred = !can_continue,
                           .on_press = [this] { start(); }});
        if (can_continue) {
            widgets.push_back(continue_widget(context_.strings, column_of(button_row, 3, buttons),
                                              [this] { continue_in_place(*this, arcade_, game_, mode_); }));
        }
    }

    /// As on the title, the first press on a banner chooses it and the next plays it.
    void choose(int tier) {
        if (!banners_[tier].is_open()) {
            play("ui/refuse");
            timeline_.finish(hangers_[tier]);
            timeline_.run(hangers_[tier], shake({3, 0}, 240));
            return;
        }
        play("ui/press");
        if (std::exchange(chosen_, tier) == tier) {
            start();
        } else {
            timeline_.run(hangers_[tier], seq({offset_to({0, 5}, 60), offset_to({}, 220, Ease::out_back)}));
        }
    }

    void change_seed() {
        if (std::exchange(seed_, std::nullopt)) {
            return;
        }
        open(make_seed_screen(arcade_, {.heading = text("slots.lobby.seed-heading"),
                                        .hint = text("slots.lobby.seed-hint"),
                                        .most_digits = run_seed_digits,
                                        .on_done = [this](std::uint64_t seed) {
                                            seed_ = seed;
                                            focus("play");
                                        }}));
    }

    void start() {
        launch_game(*this, arcade_, game_, mode_, {.level = tables_->tiers[chosen_].id, .seed = seed_});
    }

    void on_back() override { close({Transition::Kind::backward}); }
    void update(int /*ms*/) override { status_.say(hint()); }

    Status hint() const {
        for (int tier = 0; tier < std::ssize(banners_); ++tier) {
            if (const TierBanner& banner = banners_[tier]; is_focused(banner_id(tier)) && !banner.is_open()) {
                return {banner.words.name, text("slots.lobby.hints.locked",
                                                {{"tier", banner.opened_by}, {"rounds", banner.rounds}})};
            }
        }
        if (is_focused("seed")) {
            return {"", text(seed_ ? "slots.lobby.hints.drop-seed" : "slots.lobby.seed-hint")};
        }
        if (is_focused("continue")) {
            return {"", text("slots.lobby.hints.continue")};
        }
        return {banners_[chosen_].words.name,
                text("slots.lobby.hints.goal", {{"rounds", tables_->rounds()}})};
    }

    Arcade& arcade_;
    const Game& game_;
    const Mode& mode_;
    SharedTables tables_;
    StatusBar status_;
    /// These two go by tier. A hanger's offset moves its banner.
    std::vector<TierBanner> banners_;
    std::vector<ActorId> hangers_;
    int chosen_ = 0;
    std::optional<std::uint64_t> seed_;
};

} // namespace

std::unique_ptr<Scene> make_tier_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<TierLobby>(arcade, game, mode);
}

} // namespace fourcade::slots
