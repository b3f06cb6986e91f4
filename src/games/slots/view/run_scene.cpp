#include "games/slots/view/run_scene.hpp"

#include "games/slots/rules/run_save.hpp"
#include "games/slots/view/machine_case.hpp"
#include "games/slots/view/shop_screen.hpp"
#include "shell/progress_notes.hpp"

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

class RunScene : public GameScene {
public:
    RunScene(Arcade& arcade, const Sitting& sitting)
        : GameScene(arcade, sitting), run_(run_for(sitting, context_.assets)),
          strips_(named(run_.now.strips, *run_.now.tables)),
          reels_(timeline_, large_reels, strips_, run_.now.stops), case_(timeline_) {}

    void draw(Painter& painter) const override {
        painter.sprite("slots/room", {});
        case_.draw(painter, reels_, {}, clock(), 0);
        painter.text(
            text("slots.run.progress", {{"have", run_.now.banked}, {"quota", terms_of(run_.now).quota}}),
            {20, 40});
        draw_widgets(painter);
    }

private:
    Json snapshot() const override { return slots::save(run_); }
    Json describe() const override { return slots::describe(run_); }
    bool has_begun() const override { return run_.now.spins_made > 0; }

    void lay_out(Widgets& widgets) override {
        const auto add = [&](const std::string& id, Rect rect, Command command) {
            if (is_legal(run_.now, command)) {
                widgets.push_back(
                    {.id = id, .rect = rect, .text = id, .on_press = [this, command] { act(command); }});
            }
        };
        add("spin", {540, 300, 90, 27}, {Verb::spin});
        add("collect", {540, 300, 90, 27}, {Verb::collect});
        add("go-on", {540, 300, 90, 27}, {Verb::go_on});
        add("retire", {540, 270, 90, 27}, {Verb::retire});
        for (int reel = 0; reel < reel_count; ++reel) {
            const int x = reels_.cell(reel, 0).x;
            add("hold/" + std::to_string(reel), {x, 300, 62, 27}, {Verb::hold, reel});
            add("nudge/" + std::to_string(reel) + "/up", {x, 270, 62, 27}, {Verb::nudge, reel, 1});
            add("nudge/" + std::to_string(reel) + "/down", {x, 300, 62, 27}, {Verb::nudge, reel, -1});
        }
    }

    bool act(const Command& command) {
        if (!apply(run_, command)) {
            return false;
        }
        save();
        ProgressNotes(arcade_.store, "slots.tier.").advance(sitting().level, run_.now.rounds_won);
        strips_ = named(run_.now.strips, *run_.now.tables);
        Motions still;
        for (int reel = 0; reel < reel_count; ++reel) {
            still[reel].from = run_.now.stops[reel];
        }
        reels_.start(still);
        return true;
    }

    void update(int /*ms*/) override {
        if (run_.now.phase == Phase::shop) {
            open(make_shop_screen(arcade_, {.now = run_.now,
                                            .act = [this](const Command& command) { return act(command); },
                                            .pause = [this] { pause(); },
                                            .pays_reward = clock() > 100}));
        } else if (run_.now.phase == Phase::over && !is_covered()) {
            finish();
            record(run_.now.score);
            show_results({.heading = text("slots.modes.run.name")});
        }
    }

    Run run_;
    Strips strips_;
    ReelBank reels_;
    MachineCase case_;
};

} // namespace

std::unique_ptr<GameScene> open_run(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<RunScene>(arcade, sitting);
}

} // namespace fourcade::slots
