#include "games/slots/view/shop/shop_outlook.hpp"

#include "games/slots/rules/run_deals.hpp"
#include "games/slots/rules/run_shop.hpp"
#include "games/slots/view/machine/figures.hpp"
#include "games/slots/view/run/run_words.hpp"

#include <tuple>

namespace fourcade::slots {
namespace {

constexpr int samples = 24;

Credits in_two_digits(Credits amount) {
    Credits unit = 1;
    while (amount / unit >= 100) {
        unit *= 10;
    }
    return (amount + unit / 2) / unit * unit;
}

Credits estimate(Situation now) {
    Random fixed(1);
    // A charm that grows is taken as it will be halfway through the round.
    const Outlook first = outlook_of(now, Sample(fixed));
    for (std::size_t place = 0; place < now.charms.size(); ++place) {
        int& growth = now.charms[place].growth;
        growth = std::min(growth + first.growth[place] / 2, most_growth);
    }
    Worth sum = 0;
    for (int sample = 0; sample < samples; ++sample) {
        sum += outlook_of(now, Sample(fixed)).round;
    }
    return in_two_digits(sum / samples / worth_of(1));
}

std::optional<Prospect> prospect_of(Situation now, const Command& deal) {
    if (!is_legal(now, deal)) {
        return std::nullopt;
    }
    trade(now, deal);
    return Prospect{.credits = estimate(std::move(now))};
}

std::optional<Prospect> best_exchange(const Situation& now, const Command& purchase) {
    std::optional<Prospect> best;
    for (int place = 0; place < std::ssize(now.charms); ++place) {
        Situation without = now;
        trade(without, {.verb = Verb::sell_charm, .item = place});
        const std::optional<Prospect> prospect = prospect_of(std::move(without), purchase);
        if (prospect && (!best || prospect->credits > best->credits)) {
            best = Prospect{prospect->credits, place};
        }
    }
    return best;
}

auto fields_of(const Command& command) {
    return std::tie(command.verb, command.reel, command.item, command.place);
}

} // namespace

ShopOutlook::ShopOutlook(const Situation& now) : now_(now) {
    follow();
}

void ShopOutlook::follow() {
    credits_ = estimate(now_);
    tried_.reset();
    best_uses_.clear();
}

std::optional<Prospect> ShopOutlook::after(const Command& deal) {
    if (!tried_ || fields_of(*tried_) != fields_of(deal)) {
        after_tried_ = refusal_of(now_, deal) == Refusal::charms_full ? best_exchange(now_, deal)
                                                                      : prospect_of(now_, deal);
        tried_ = deal;
    }
    return after_tried_;
}

std::optional<Command> ShopOutlook::best_use(std::optional<int> item) {
    const auto [known, is_new] = best_uses_.try_emplace(item);
    if (is_new) {
        Random fixed(1);
        const std::optional<Command> use = best_use_of(now_, Sample(fixed), item);
        const bool gains = use && after(*use).value_or(Prospect{}).credits > credits_;
        known->second = gains ? use : std::nullopt;
    }
    return known->second;
}

Status ShopOutlook::remark(const Strings& strings) const {
    const Credits quota = terms_of(now_).quota;
    const bool is_short = credits_ < quota;
    const std::string text =
        strings(is_short ? "slots.shop.outlook.short" : "slots.shop.outlook.enough",
                {{"credits", short_number(credits_, strings)}, {"quota", short_number(quota, strings)}});
    return {strings("slots.shop.outlook.name"), text, is_short ? palette::red4 : palette::stone4};
}

void ShopOutlook::draw(Painter& painter, Rect box) const {
    const Strings& strings = painter.context().strings;
    const double share = static_cast<double>(credits_) / static_cast<double>(terms_of(now_).quota);
    const int used =
        draw_figures(painter, {{strings("slots.shop.outlook.name"), short_number(credits_, strings)}}, box);
    draw_bar(painter, share < 1 ? "slots/odds/bar-blue" : "slots/odds/bar-gold",
             {box.x, box.y + used, box.w, box.h - used}, std::min(share, 1.0));
}

} // namespace fourcade::slots
