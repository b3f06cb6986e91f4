#include "games/slots/view/classic/classic_machine.hpp"

#include "core/json.hpp"
#include "games/slots/view/scenery.hpp"
#include "store/settings.hpp"

namespace fourcade::slots {

namespace {

constexpr int charge_ms = 150;

enum Layers : std::uint8_t { wall_layer, front_layer };
enum class Moment : std::uint8_t { coins_land, calm };

} // namespace

ClassicMachine::ClassicMachine(Context& context, const Settings& settings, const Classic& game,
                               std::function<void(Painter&)> draw_buttons)
    : Vignette(context), settings_(settings), tables_(game.tables), draw_buttons_(std::move(draw_buttons)),
      reels_(timeline_, large_reels, tables_.strips, game.stops), case_(timeline_),
      board_(timeline_, tables_.paytable, game.bet), meters_(timeline_, game),
      celebration_(context, timeline_, BigWin::sign_place, front_layer), big_win_(timeline_),
      director_(timeline_.add({.layer = Actor::unseen_layer})) {
    add_twinkles(timeline_, context.random, {530, 90, 70, 200}, 8, wall_layer);
    add_twinkles(timeline_, context.random, {166, 100, 14, 200}, 4, wall_layer);
    if (game.last_win > 0) {
        light(wins_on(line_at(tables_.strips, game.stops, middle_row), tables_.paytable));
    }
}

void ClassicMachine::show_bet(int bet) {
    meters_.show_bet(bet);
    board_.show_bet(bet);
}

void ClassicMachine::charge(const Classic& before) {
    play("slots/lever");
    case_.pull_lever();
    case_.excite(true);
    timeline_.stop(director_);
    celebration_.cut_short();
    big_win_.cut_short();
    reels_.dim();
    dimmed_ = true;
    meters_.show_credits(before.credits - before.bet, charge_ms);
    meters_.show_peak(before.peak, 0);
    meters_.hold_win();
}

void ClassicMachine::set_off(const Stops& from, const Stops& to) {
    Motions motions = spin_motions(tables_.strips, from, to);
    if (settings_.quick_spin) {
        for (int reel = 0; reel < reel_count; ++reel) {
            motions[reel] = brisk_motion(reel, from[reel], to[reel], classic_strip_length, true);
        }
    }
    reels_.start(motions);
}

bool ClassicMachine::turn(bool hurried) {
    if (hurried) {
        reels_.hurry();
    }
    const ReelBank::News news = reels_.news();
    if (news.ticked) {
        play("slots/tick");
    }
    for (const int reel : news.arrived) {
        play("slots/stop", reel);
        case_.jolt();
    }
    return news.all_rested;
}

void ClassicMachine::light(std::vector<Win> wins) {
    lit_ = std::move(wins);
    dimmed_ = false;
    reels_.light(lit_, middle_row, total_pays(lit_, tables_.paytable) > 1);
}

int ClassicMachine::reveal(const Spin& spin, const Classic& after) {
    light(spin.wins);
    show_bet(after.bet);
    credits_due_ = after.credits;
    peak_due_ = after.peak;
    if (spin.cheer != Cheer::none) {
        return celebrate(spin);
    }
    case_.excite(false);
    meters_.show_win(spin.payout, charge_ms);
    meters_.show_credits(after.credits, charge_ms);
    return 0;
}

int ClassicMachine::celebrate(const Spin& spin) {
    std::vector<Rect> cells;
    for (const Win& win : spin.wins) {
        for (int reel = win.first_reel; win.covers(reel); ++reel) {
            cells.push_back(reels_.cell(reel, 0));
        }
    }
    const Point counter{Meters::credits_box.centre().x, Meters::credits_box.y};
    const int landing_ms = celebration_.start(spin, cells, counter);
    meters_.show_win(spin.payout, landing_ms);
    timeline_.run(director_, seq({wait(Celebration::flight_ms), cue(Moment::coins_land, landing_ms),
                                  wait(landing_ms), cue(Moment::calm)}));
    if (spin.cheer != Cheer::small) {
        big_win_.start(spin, landing_ms);
    }
    return Celebration::flight_ms + landing_ms;
}

void ClassicMachine::on_cue(const Cue& cue) {
    if (cue.is(Moment::coins_land)) {
        meters_.show_credits(credits_due_, cue.detail);
        meters_.show_peak(peak_due_, cue.detail);
    } else if (cue.is(Moment::calm)) {
        case_.excite(false);
    }
}

Json ClassicMachine::describe() const {
    const auto describe_win = [](const Win& win) {
        return Json::object({{"prize", win.prize}, {"reel", win.first_reel}, {"length", win.length}});
    };
    return meters_.describe()
        .set("big_win", big_win_.amount_shown())
        .set("lit", dimmed_ ? Json::array() : Json::array_of(lit_, describe_win));
}

void ClassicMachine::draw(Painter& painter) const {
    const float glow = reels_.glow(painter);
    painter.sprite("slots/room", {});
    draw_layer(painter, wall_layer);
    big_win_.draw_searchlights(painter);
    board_.draw(painter, lit_, glow);
    meters_.draw_surroundings(painter);
    {
        const Painter::Scope jumped = painter.shift(big_win_.jump(painter));
        case_.draw(painter, reels_, lit_, clock(), big_win_.flash(painter));
        meters_.draw_readouts(painter, glow);
        draw_buttons_(painter);
    }
    draw_layer(painter, front_layer);
    big_win_.draw_sign(painter);
}

} // namespace fourcade::slots
