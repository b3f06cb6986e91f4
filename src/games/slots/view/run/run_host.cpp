#include "games/slots/view/run/run_host.hpp"

#include "games/slots/rules/run_feats.hpp"
#include "games/slots/rules/run_save.hpp"
#include "games/slots/view/run/crown_screen.hpp"
#include "games/slots/view/run/run_results.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/shop/shop_screen.hpp"

namespace fourcade::slots {

namespace {

Run run_for(const Sitting& sitting, const AssetStack& assets) {
    if (sitting.saved) {
        return load_run(*sitting.saved);
    }
    SharedTables tables = read_run_tables(assets);
    const int tier = read_row(Field::of(sitting.level, "--level"), tables->tiers);
    return start_run(std::move(tables), tier, sitting.seed);
}

} // namespace

RunHost::RunHost(Arcade& arcade, const Sitting& sitting)
    : GameScene(arcade, sitting), run_(run_for(sitting, context_.assets)),
      progress_(arcade.store, *run_.now.tables), counts_(progress_.is_open(run_.now.tier)) {}

Json RunHost::snapshot() const {
    return slots::save(run_);
}

Json RunHost::describe() const {
    return slots::describe(run_);
}

bool RunHost::act(const Command& command) {
    if (!apply(run_, command)) {
        return false;
    }
    save();
    return true;
}

Collected RunHost::collect_spin() {
    const Situation before = now();
    Collected collected;
    apply(run_, {Verb::collect}, &collected);
    save();
    if (counts_) {
        keep_records(feats_of(before, collected.payout, now()));
    }
    return collected;
}

void RunHost::keep_records(const RunFeats& feats) {
    progress_.advance(now().tier, now().rounds_won);
    if (now().score > 0) {
        record(now().score);
    }
    for (const std::string& name : feats.counts) {
        add_stat(name);
    }
    for (const auto& [name, value] : feats.records) {
        raise_stat(name, value);
    }
    raise_stat("ways-won", std::ranges::count_if(ways_in(*now().tables), [this](const std::string& way) {
                   return stat(way_stat(way)) > 0;
               }));
}

void RunHost::hand_over(bool just_won) {
    const auto pause_run = [this] { pause(); };
    if (now().phase == Phase::shop) {
        open(make_shop_screen(arcade_, {.now = now(),
                                        .act = [this](const Command& command) { return act(command); },
                                        .pause = pause_run,
                                        .pays_reward = just_won}),
             {just_won ? Transition::Kind::forward : Transition::Kind::cut});
    } else if (now().phase == Phase::crowned) {
        open(make_crown_screen(arcade_, {.now = now(),
                                         .next_tier = next_tier(),
                                         .choose = [this](Verb verb) { act({verb}); },
                                         .pause = pause_run}));
    } else {
        end_run();
    }
}

std::optional<int> RunHost::next_tier() const {
    const int next = now().tier + 1;
    return next < std::ssize(now().tables->tiers) && progress_.is_open(next) ? std::optional(next)
                                                                             : std::nullopt;
}

void RunHost::end_run() {
    finish();
    Outcome outcome = run_outcome(run_, context_.strings);
    outcome.extra_items = {copy_item()};
    if (!counts_) {
        outcome.unranked = text("slots.run.results.locked");
    }
    if (const std::optional<int> next = next_tier(); next && now().has_won()) {
        const Tier& tier = now().tables->tiers[*next];
        outcome.onward = {"next-tier",
                          text("slots.run.results.next", {{"tier", words_for(tier, context_.strings).name}}),
                          "ui/icon/play", [this, id = tier.id] { start_instead({id}); }};
    }
    show_results(std::move(outcome));
}

MenuItem RunHost::copy_item() {
    return {"copy",        text("slots.run.copy"), "ui/icon/pencil", [this] { copy_seed(arcade_, run_); },
            Control::copy, /*keeps_results=*/true};
}

bool RunHost::intercept(const Input& input) {
    if (input.is(Control::copy)) {
        copy_seed(arcade_, run_);
        return true;
    }
    return GameScene::intercept(input);
}

} // namespace fourcade::slots
