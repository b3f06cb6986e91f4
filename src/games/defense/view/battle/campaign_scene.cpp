#include "games/defense/view/battle/campaign_scene.hpp"

#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/rules/save.hpp"
#include "games/defense/view/battle/battle_scene.hpp"
#include "games/defense/view/battle/debrief.hpp"
#include "games/defense/view/battle/epilogue.hpp"
#include "games/defense/view/book/encyclopedia_screen.hpp"
#include "games/defense/view/campaign/chronicle.hpp"
#include "games/defense/view/campaign/world_screen.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

Orders orders_of(const Sitting& sitting, UpgradeRanks ranks = {}) {
    return orders_for(sitting.level, sitting.mode.id, sitting.options, std::move(ranks));
}

Battle battle_for(Arcade& arcade, const Sitting& sitting) {
    if (sitting.saved) {
        return load(*sitting.saved);
    }
    return make_battle(arcade.context.assets, orders_of(sitting, Chronicle(arcade).progress().ranks),
                       sitting.seed);
}

/// Whether the map would have offered this battle. The command line can ask for any.
bool is_on_offer(const Chronicle& chronicle, const Orders& orders) {
    if ((orders.endless || orders.challenge) && orders.difficulty != Difficulty::normal) {
        return false;
    }
    if (orders.challenge) {
        return !orders.endless && chronicle.campaign().challenge_is_open(chronicle.progress(), orders.level);
    }
    return chronicle.is_open(orders.level, orders.endless);
}

class CampaignScene final : public BattleScene {
public:
    CampaignScene(Arcade& arcade, const Sitting& sitting)
        : BattleScene(arcade, sitting, battle_for(arcade, sitting)), chronicle_(arcade),
          orders_(orders_of(sitting)), counts_(!sitting.level_is_file && is_on_offer(chronicle_, orders_)) {}

    std::vector<MenuItem> extra_pause_items() override {
        std::vector<MenuItem> items = BattleScene::extra_pause_items();
        items.push_back({"encyclopedia", text("defense.map.encyclopedia"), "defense/book/icon", [this] {
                             // Closing the book must not drop the player into a running battle.
                             pause();
                             open(make_encyclopedia_screen(arcade_, battle().level));
                         }});
        items.push_back(map_item());
        return items;
    }

private:
    bool won() const { return battle().result == Result::won; }
    bool advanced() const { return won() && counts_ && !orders_.endless; }
    bool saved_the_realm() const { return advanced() && next_level().empty(); }
    /// Endless always ends in defeat.
    bool is_ranked() const { return counts_ && (won() || orders_.endless); }
    std::int64_t score() const { return ranked_score(battle(), orders_); }

    bool meet(const EnemyKind& kind) override {
        const bool first = chronicle_.meet(kind.name);
        if (counts_) {
            count_once("kinds-met", kind.name);
        }
        return first;
    }

    void witness(const Event& event) override {
        if (!counts_) {
            return;
        }
        if (std::holds_alternative<Died>(event)) {
            add_stat("kills");
            raise_stat("best-blow", battle().tally.best_blow);
        } else if (const auto* wave = std::get_if<WaveBegan>(&event)) {
            add_stat("early-calls", wave->bonus > 0 ? 1 : 0);
            count_waves();
        } else if (const auto* built = std::get_if<Built>(&event)) {
            count_tower(built->plot);
        } else if (const auto* learned = std::get_if<Learned>(&event)) {
            count_tower(learned->plot);
        } else if (const auto* promoted = std::get_if<Promoted>(&event)) {
            const Fighter& hero = promoted->fighter;
            add_stat("legends", hero.level > static_cast<int>(hero.figures->levels.size()) ? 1 : 0);
        } else if (std::holds_alternative<Ended>(event)) {
            if (is_ranked()) {
                record(score());
            }
            if (advanced()) {
                count_win();
            }
        }
    }

    /// An endless battle is ranked as it goes, since it may well be given up rather than lost.
    void count_waves() {
        if (orders_.endless && battle().wave > 1) {
            record(score());
            raise_stat("endless-waves", battle().wave);
        }
    }

    /// Keeps `total` the sum of the best that each of its parts has reached.
    void count_best(const std::string& total, const std::string& part, std::int64_t value) {
        const std::string name = total + "." + part;
        if (const std::int64_t gain = value - stat(name); gain > 0) {
            raise_stat(name, value);
            add_stat(total, gain);
        }
    }
    void count_once(const std::string& total, const std::string& part) { count_best(total, part, 1); }

    void count_tower(int plot) {
        const std::optional<Tower>& tower = battle().towers[plot];
        if (!tower || tower->figures->abilities.empty()) {
            return;
        }
        const TowerKind& kind = battle().tower_kind(tower->kind);
        count_once("specialisations", kind.name);
        const bool complete = std::equal(
            kind.abilities.begin(), kind.abilities.end(), tower->ranks.begin(),
            [](const Ability& ability, int rank) { return rank == static_cast<int>(ability.ranks.size()); });
        add_stat("masterworks", complete ? 1 : 0);
    }

    void count_win() {
        const std::string& level = orders_.level;
        const int before = chronicle_.stars_earned();
        chronicle_.note_win(level, orders_.difficulty, battle().stars(), orders_.challenge);
        new_stars_ = chronicle_.stars_earned() - before;

        // Goals have sums of their own, since those stand still under changed rules and the campaign does
        // not.
        add_stat("wins");
        add_stat("flawless", battle().lives == battle().level->waves.lives ? 1 : 0);
        count_once("levels-won", level);
        if (orders_.challenge) {
            count_once("stars", level + ".challenge");
        } else {
            count_best("stars", level, battle().stars());
        }
        if (orders_.difficulty == Difficulty::hard) {
            count_once("hard-wins", level);
        }
    }

    /// Empty after the last.
    std::string next_level() const {
        const CampaignLevel* const level = chronicle_.campaign().find(orders_.level);
        return level == nullptr || level == &chronicle_.campaign().levels.back() ? "" : (level + 1)->id;
    }

    MenuItem map_item() {
        return {"map", text("defense.map.name"), "defense/book/map",
                [this] { leave_for_map(*this, arcade_, make_world_screen); }};
    }

    Outcome outcome() override {
        Outcome outcome = won() ? victory() : defeat();
        outcome.figures.emplace_back(text("defense.results.kills"), battle().tally.kills);
        if (!won()) {
            outcome.figures.emplace_back(text("defense.results.spells"), battle().tally.spells);
        }
        outcome.figures.emplace_back(text(orders_.endless ? "defense.results.wave" : "defense.results.score"),
                                     score());
        if (saved_the_realm()) {
            outcome.onward = map_item();
        } else {
            outcome.extra_items.push_back(map_item());
        }
        if (!is_ranked()) {
            outcome.unranked = text(counts_ ? "defense.results.unranked" : "defense.results.locked");
        }
        return outcome;
    }

    Outcome victory() {
        Outcome outcome{.heading = text(saved_the_realm() ? "defense.results.saved" : "defense.results.won"),
                        .text = text(orders_.challenge ? "defense.results.challenge" : "defense.results.held",
                                     {{"count", battle().lives}}),
                        .stars = orders_.challenge ? most_stars : battle().stars(),
                        .again_text = text("defense.results.again")};
        if (const int stars = outcome.stars.value_or(most_stars); stars < most_stars) {
            outcome.text += "\n" + text("defense.results.aim",
                                        {{"count", battle().level->waves.star_lives.at(stars - 1)}});
        }
        if (saved_the_realm()) {
            outcome.aside = [level = battle().level](Painter& painter, Rect area, std::int64_t age) {
                draw_epilogue(painter, area, *level, age);
            };
        }
        if (new_stars_ > 0) {
            outcome.figures.emplace_back(text("defense.results.stars"), new_stars_);
        }
        if (advanced() && !saved_the_realm()) {
            outcome.onward = {"next", text("defense.results.next"), "",
                              [this] { leave_for_map(*this, arcade_, make_world_screen, next_level()); }};
        }
        return outcome;
    }

    Outcome defeat() {
        const bool can_ease =
            !orders_.endless && !orders_.challenge && orders_.difficulty != Difficulty::easy;
        const Debrief debrief(context_.strings, battle(), chronicle_.stars_to_spend(), can_ease);
        return {.mood = Outcome::Mood::loss,
                .heading = text(orders_.endless ? "defense.results.overrun" : "defense.results.lost"),
                .text = text("defense.results.fell", {{"wave", battle().wave}}),
                .again_text = text("defense.results.retry"),
                .aside = debrief,
                .view = Json::object({{"debrief", debrief.describe()}})};
    }

    Chronicle chronicle_;
    Orders orders_;
    /// Whether it can be ranked, and earn stars and goals.
    bool counts_;
    int new_stars_ = 0;
};

} // namespace

std::unique_ptr<GameScene> make_campaign_scene(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<CampaignScene>(arcade, sitting);
}

} // namespace fourcade::defense
