#include "games/defense/view/campaign/upgrades_screen.hpp"

#include "core/error.hpp"
#include "games/defense/view/campaign/upgrade_page.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr Size contents_size{552, 272};
constexpr int page_width = 150;
constexpr int banners_height = 244;
/// For the track's emblem and name, and for the banner's tails.
constexpr int banner_head = 50;
constexpr int banner_foot = 14;
constexpr int flying_layer = 1;

/// One step of one track.
struct Rung {
    int track = 0;
    int step = 0;
    std::string id;
    Rect rect;
    ActorId motion{};
    /// Worked out when it is first considered.
    std::optional<Specimen> specimen;
};

class UpgradesScreen final : public PanelScreen {
public:
    explicit UpgradesScreen(Arcade& arcade)
        : PanelScreen(arcade, "upgrades", arcade.context.strings.live("defense.upgrades.heading"),
                      contents_size),
          chronicle_(arcade), progress_(chronicle_.progress()), purse_(timeline_, stars_left()),
          level_(read_level(context_.assets, campaign().levels.front().id)) {
        for (int track = 0; track < track_count(); ++track) {
            hang_rungs(track);
        }
    }

    bool keeps_beneath_alive() const override { return true; }

    std::optional<Json> game_state() const override {
        Json ranks = Json::object();
        for (const UpgradeTrack& track : campaign().tracks) {
            ranks.set(track.id, progress_.rank(track.id));
        }
        return Json::object({{"stars_left", stars_left()}, {"ranks", ranks}});
    }

private:
    const Campaign& campaign() const { return chronicle_.campaign(); }
    int stars_left() const { return campaign().stars_left(progress_); }
    int track_count() const { return static_cast<int>(campaign().tracks.size()); }
    const UpgradeTrack& track_of(const Rung& rung) const { return campaign().tracks[rung.track]; }
    const StarUpgrade& upgrade_of(const Rung& rung) const { return track_of(rung).steps[rung.step]; }
    bool is_bought(const Rung& rung) const { return rung.step < progress_.rank(track_of(rung).id); }
    bool is_next(const Rung& rung) const { return rung.step == progress_.rank(track_of(rung).id); }
    bool can_buy(const Rung& rung) const {
        return is_next(rung) && campaign().can_buy(progress_, track_of(rung));
    }
    bool is_within_reach(const Rung& rung) const { return is_bought(rung) || can_buy(rung); }

    Rect page() const { return {area().right() - page_width, area().y, page_width, banners_height}; }
    Rect banner(int track) const {
        return column_of({area().x, area().y, area().w - page_width - 8, banners_height}, track,
                         track_count());
    }

    void hang_rungs(int track) {
        const UpgradeTrack& listed = campaign().tracks[track];
        const auto steps = static_cast<int>(listed.steps.size());
        for (int step = 0; step < steps; ++step) {
            const int pitch = (banners_height - banner_head - banner_foot) / steps;
            const Point centre{banner(track).centre().x,
                               banner(track).y + banner_head + step * pitch + pitch / 2};
            rungs_.push_back({.track = track,
                              .step = step,
                              .id = "upgrade/" + listed.id + "/" + std::to_string(step + 1),
                              .rect = Rect::around(centre, {36, std::min(38, pitch)}),
                              .motion = timeline_.add({.layer = Actor::unseen_layer})});
        }
    }

    void lay_out(Widgets& widgets) override {
        for (const Rung& rung : rungs_) {
            widgets.push_back({.id = rung.id,
                               .rect = rung.rect,
                               .text = title_of(context_.strings, upgrade_of(rung)),
                               .look = Look::custom,
                               .preferred = can_buy(rung),
                               .previewed = can_buy(rung),
                               .on_press = [this, &rung] { buy(rung); }});
        }
        widgets.push_back(back_button(column_of(bottom_row(), 0, 4)));
        widgets.push_back({.id = "reset",
                           .rect = {page().x, bottom_row().y, page_width, button_height},
                           .text = text("defense.upgrades.reset"),
                           .icon = "ui/icon/undo",
                           .enabled = stars_left() < campaign().stars_earned(progress_),
                           .on_press = [this] { reset(); }});
    }

    void update(int /*ms*/) override {
        for (std::size_t index = 0; index < rungs_.size(); ++index) {
            considered_ = is_focused(rungs_[index].id) ? index : considered_;
        }
        if (considered_ < rungs_.size() && !rungs_[considered_].specimen) {
            study(rungs_[considered_]);
        }
    }

    void study(Rung& rung) {
        try {
            rung.specimen = specimen_of(context_.strings, campaign(), *level_, track_of(rung).id, rung.step);
        } catch (const Error& error) {
            rung.specimen.emplace();
            arcade_.toasts.post({.heading = live_text("defense.upgrades.heading"), .text = error.what()});
        }
    }

    Json view_state() const override {
        Json changes = Json::array();
        if (const Specimen* const specimen = considered_specimen()) {
            for (const Specimen::Change& change : specimen->changes) {
                changes.push(Json::object(
                    {{"label", change.label}, {"before", change.before}, {"after", change.after}}));
            }
        }
        return Json::object({{"changes", changes}});
    }

    const Specimen* considered_specimen() const {
        if (considered_ >= rungs_.size()) {
            return nullptr;
        }
        const std::optional<Specimen>& specimen = rungs_[considered_].specimen;
        return specimen ? &*specimen : nullptr;
    }

    void buy(const Rung& rung) {
        if (!can_buy(rung)) {
            play("ui/refuse");
            timeline_.run(rung.motion, shake({3, 0}, 240));
            return;
        }
        campaign().buy(progress_, track_of(rung));
        keep();
        play("defense/upgrade", 2 * rung.step);
        timeline_.run(rung.motion,
                      seq({offset_to({0, -5}, 70, Ease::out_quad), offset_to({}, 260, Ease::out_bounce)}));
        send_stars(purse_place(page()), rung.rect.centre(), upgrade_of(rung).cost);
        burst(timeline_, context_.random,
              {.sprites = {"ui/sparkle"},
               .from = rung.rect.centre(),
               .count = 10,
               .fall = 6,
               .layer = flying_layer});
    }

    void reset() {
        for (const Rung& rung : rungs_) {
            if (is_bought(rung)) {
                send_stars(rung.rect.centre(), purse_place(page()), upgrade_of(rung).cost);
            }
        }
        progress_.ranks.clear();
        keep();
        play("defense/sell");
    }

    void keep() {
        chronicle_.keep_ranks(progress_.ranks);
        purse_.count_to(stars_left());
    }

    void send_stars(Vec from, Vec to, int count) {
        for (int star = 0; star < count; ++star) {
            timeline_.spawn({.sprite = "defense/world/star", .position = from, .layer = flying_layer},
                            swoop(from, to, context_.random, 260 + 50 * star));
        }
    }

    void draw_contents(Painter& painter) const override {
        for (int track = 0; track < track_count(); ++track) {
            const std::string& id = campaign().tracks[track].id;
            const Rect cloth = banner(track);
            const std::string dyed = "defense/book/banner/" + id;
            painter.panel(context_.sprites.has(dyed) ? dyed : "defense/book/banner/militia", cloth,
                          {.age = clock() + cloth.x * 3});
            painter.sprite("defense/track/" + id, Point{cloth.centre().x, cloth.y + 22});
            painter.label(text("defense.upgrades.tracks." + id), {cloth.x, cloth.y + 37, cloth.w, 12},
                          {.align = Align::centre, .outline = palette::night0});
        }
        for (const Rung& rung : rungs_) {
            draw_rung(painter, rung);
        }
        draw_upgrade_page(painter, page(), purse_);
        if (considered_ < rungs_.size()) {
            const Rung& rung = rungs_[considered_];
            draw_offer(painter, page(),
                       {.track = track_of(rung).id,
                        .upgrade = upgrade_of(rung),
                        .specimen = considered_specimen(),
                        .standing = standing_of(rung),
                        .within_reach = is_within_reach(rung)});
        }
    }

    void draw_rung(Painter& painter, const Rung& rung) const {
        const Painter::Scope moved = painter.shift(shown(painter, rung.motion).offset);
        const bool lit = is_within_reach(rung);
        const Point centre = rung.rect.centre() - Point{0, 3};
        const char* const disc =
            is_bought(rung) ? "defense/book/seal" : (lit ? "defense/hud/button" : "defense/hud/button-off");
        painter.sprite(disc, centre, {.age = clock() + centre.x * 5 + centre.y * 3});
        painter.sprite(icon_of(upgrade_of(rung)) + (lit ? "" : "-off"), centre);
        const Rect tag = Rect::around(centre + Point{0, 15}, {26, 13});
        if (is_bought(rung)) {
            painter.sprite("ui/icon/check", centre + Point{10, 11});
        } else {
            painter.panel("defense/hud/price", tag);
            painter.sprite(lit ? "defense/world/star" : "defense/world/star-empty",
                           tag.centre() - Point{5, 0});
            painter.label(context_.strings.number(upgrade_of(rung).cost), {tag.x + 12, tag.y, 12, tag.h},
                          {.font = Font::bold,
                           .color = lit ? palette::gold4 : palette::stone3,
                           .align = Align::centre});
        }
        if (is_focused(rung.id)) {
            painter.panel("ui/focus", rung.rect.grown(3), {.age = clock()});
        }
    }

    std::string standing_of(const Rung& rung) const {
        const int cost = upgrade_of(rung).cost;
        if (!is_next(rung)) {
            return text(is_bought(rung) ? "defense.upgrades.bought" : "defense.upgrades.order");
        }
        return can_buy(rung) ? text("defense.upgrades.buy", {{"count", cost}})
                             : text("defense.upgrades.short", {{"count", cost - stars_left()}});
    }

    void draw_front(Painter& painter) const override { draw_layer(painter, flying_layer); }

    Chronicle chronicle_;
    Progress progress_;
    Counter purse_;
    /// Its tables give the examples.
    SharedLevel level_;
    std::vector<Rung> rungs_;
    /// The rung that had the focus last.
    std::size_t considered_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_upgrades_screen(Arcade& arcade) {
    return std::make_unique<UpgradesScreen>(arcade);
}

Widget upgrades_button(const Strings& strings, const Chronicle& chronicle, Rect rect,
                       std::function<void()> on_press) {
    const int stars = chronicle.stars_to_spend();
    return {.id = "upgrades",
            .rect = rect,
            .text = strings(stars > 0 ? "defense.upgrades.spend" : "defense.upgrades.heading",
                            {{"count", stars}}),
            .icon = stars > 0 ? "defense/book/star-waiting" : "defense/world/star",
            .shortcut = Control::action,
            .on_press = std::move(on_press)};
}

} // namespace fourcade::defense
