#include "games/defense/view/panels/coach.hpp"

#include "games/defense/view/panels/ring_menu.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int lesson_ms = 8000;
/// Long enough for a wave's banner and a new foe's notice to have been read.
constexpr int breather_ms = 6000;

} // namespace

Coach::Coach(Store& store, const Battle& battle)
    : learnt_(store, "defense.learnt."), battle_(battle), ms_left_(breather_ms) {
    for (const char* const lesson : {"send", "spell", "upgrade", "early"}) {
        if (learnt_.recall(lesson) > 0) {
            done_.insert(lesson);
        }
    }
}

void Coach::witness(const Event& event) {
    if (const auto* sent = std::get_if<Sent>(&event); sent != nullptr && sent->plot == none) {
        note_learnt("send");
    } else if (std::holds_alternative<SpellCast>(event)) {
        note_learnt("spell");
    } else if (const auto* built = std::get_if<Built>(&event); built != nullptr && built->upgrade) {
        note_learnt("upgrade");
    } else if (const auto* wave = std::get_if<WaveBegan>(&event); wave != nullptr && wave->bonus > 0) {
        note_learnt("early");
    }
}

void Coach::note_learnt(const std::string& lesson) {
    learnt_.advance(lesson, 1);
    done_.insert(lesson);
    if (lesson_ && lesson_->name == lesson) {
        lesson_.reset();
        ms_left_ = breather_ms;
    }
}

void Coach::step(int ms) {
    if (battle_.wave == 0) {
        return;
    }
    ms_left_ = std::max(ms_left_ - ms, 0);
    if (lesson_) {
        const std::vector<Tip> timely = timely_lessons();
        const auto is_this = [this](const Tip& tip) { return tip.name == lesson_->name; };
        if (ms_left_ == 0 || std::none_of(timely.begin(), timely.end(), is_this)) {
            lesson_.reset();
            ms_left_ = breather_ms;
        }
    } else if (ms_left_ == 0) {
        for (Tip& tip : timely_lessons()) {
            if (done_.insert(tip.name).second) {
                lesson_ = std::move(tip);
                ms_left_ = lesson_ms;
                return;
            }
        }
    }
}

std::optional<Tip> Coach::tip() const {
    return battle_.wave == 0 ? opening_tip() : lesson_;
}

Tip Coach::opening_tip() const {
    const int plot = plot_to_spend_on(false);
    if (plot == none) {
        return {"call", "next-wave"};
    }
    return battle_.has_towers() ? Tip{"spend", ""} : Tip{"build", plot_id(plot)};
}

std::vector<Tip> Coach::timely_lessons() const {
    std::vector<Tip> lessons;
    if (allowed(battle_, Command::move_hero({}))) {
        lessons.push_back({"send", "hero"});
    }
    if (!battle_.enemies.empty() && allowed(battle_, Command::cast(0, {}))) {
        lessons.push_back({"spell", "spell/" + battle_.level->spells.front().name});
    }
    if (const int plot = plot_to_spend_on(true); plot != none) {
        lessons.push_back({"upgrade", plot_id(plot)});
    }
    // With foes on the road, it would be poor advice for a newcomer.
    if (battle_.enemies.empty() && early_bonus(battle_) > 0) {
        lessons.push_back({"early", "next-wave"});
    }
    return lessons;
}

int Coach::plot_to_spend_on(bool built) const {
    for (int plot = 0; plot < battle_.plot_count(); ++plot) {
        for (const int kind : offers(battle_, plot)) {
            if (battle_.towers[plot].has_value() == built && allowed(battle_, Command::buy(plot, kind))) {
                return plot;
            }
        }
    }
    return none;
}

} // namespace fourcade::defense
