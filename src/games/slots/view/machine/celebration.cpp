#include "games/slots/view/machine/celebration.hpp"

#include "stage/context.hpp"
#include "stage/particles.hpp"
#include "stage/viewport.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int coins_per_bet = 3;
constexpr int most_coins = 80;
constexpr int longest_coin_gap_ms = 70;
constexpr int longest_stream_ms = 2400;
/// The chinks rise by this much from the first coin to the last, at most.
constexpr int highest_semitone = 12;

} // namespace

Celebration::Celebration(Context& context, Timeline& timeline, Point fountain, int layer)
    : context_(context), timeline_(timeline), fountain_(fountain), layer_(layer) {}

int Celebration::start(const Spin& spin, const std::vector<Rect>& cells, Point counter) {
    return start(spin.cheer, std::min(spin.payout / spin.bet * coins_per_bet, most_coins), cells, counter);
}

int Celebration::start(Cheer cheer, int coins, const std::vector<Rect>& cells, Point counter) {
    if (cheer == Cheer::none) {
        return 0;
    }
    const int gap = std::min(longest_stream_ms / coins, longest_coin_gap_ms);
    for (int coin = 0; coin < coins; ++coin) {
        const int semitones = coin * std::min(coins, highest_semitone) / coins;
        send_coin(cells[coin % cells.size()].centre(), counter, coin * gap, semitones);
    }
    const bool small = cheer == Cheer::small;
    for (const Rect cell : cells) {
        burst(timeline_, context_.random,
              {.sprites = {"ui/sparkle"},
               .from = cell.centre(),
               .count = small ? 4 : 10,
               .spread = small ? Size{36, 30} : Size{80, 60},
               .fall = 0,
               .ms = 700,
               .layer = layer_});
    }
    const bool jackpot = cheer == Cheer::jackpot;
    context_.sounds.push_back({small ? "slots/win-small" : (jackpot ? "slots/jackpot" : "slots/win-big")});
    if (!small) {
        confetti(timeline_, context_.random, screen, jackpot ? 200 : 40, layer_);
        spray_coins(context_.comfort.motion(jackpot ? 120 : coins), coins * gap);
    }
    return coins * gap;
}

void Celebration::launch(Actor coin, const Action& flight) {
    coins_.push_back(timeline_.spawn(std::move(coin), flight));
}

void Celebration::spray_coins(int count, int ms) {
    for (int coin = 0; coin < count; ++coin) {
        const Vec to(context_.random.below(screen.w), screen.h + 10);
        const auto lift = static_cast<float>(context_.random.between(120, 220));
        launch({.sprite = "slots/coin",
                .position = fountain_,
                .scale = {0, 0},
                .age = context_.random.below(ms),
                .layer = layer_,
                .ambient = true},
               seq({wait(coin * ms / count), par({scale_to(1, 90), jump_to(to, lift, 1200)})}));
    }
}

void Celebration::send_coin(Vec from, Vec to, int delay, int semitones) {
    const Vec scatter(context_.random.between(-18, 18), 0);
    const auto lift = static_cast<float>(context_.random.between(50, 95));
    launch(
        {.sprite = "slots/coin", .position = from + scatter, .scale = {0, 0}, .age = delay, .layer = layer_},
        seq({wait(delay), par({scale_to(1, 90), jump_to(to, lift, flight_ms)}),
             sound("slots/coin", semitones), scale_to(0, 60)}));
}

void Celebration::cut_short() {
    for (const ActorId coin : std::exchange(coins_, {})) {
        if (timeline_.has(coin) && timeline_[coin].scale.x == 0) {
            timeline_.remove(coin);
        }
    }
}

} // namespace fourcade::slots
