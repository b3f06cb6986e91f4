#include "app/bench.hpp"
#include "app/bench_rig.hpp"
#include "games/defense/rules/campaign_trials.hpp"
#include "games/defense/rules/save.hpp"
#include "platform/renderer.hpp"
#include "platform/system.hpp"
#include "shell/game_scene.hpp"
#include "stage/pacer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

using namespace defense;
using Samples = std::vector<std::int64_t>;

constexpr Size window_size{1280, 720};
constexpr int top_speed = 4;
constexpr int replays = 3;
constexpr int empty_frames = 200;

struct BusyWave {
    /// As the wave began.
    Battle battle;
    std::size_t most_units = 0;
    int ticks = 0;
};

/// The planner plays the campaign. A wave is as busy as the most enemies, fighters and shots that it has on
/// the field at once.
BusyWave busiest_wave(const AssetStack& assets) {
    const Campaign campaign = read_campaign(assets);
    std::optional<BusyWave> busiest;
    for (const CampaignLevel& entry : campaign.levels) {
        Bot bot(Bot::Style::planner, 1);
        Battle battle(
            level_for_bot(campaign, *read_level(assets, entry.id), {.level = entry.id}, Bot::Style::planner),
            1);
        while (!battle.result) {
            BusyWave wave{battle};
            for (; !battle.result && battle.wave == wave.battle.wave; ++wave.ticks) {
                bot.play(battle);
                wave.most_units = std::max(wave.most_units, battle.enemies.size() + battle.fighters.size() +
                                                                battle.projectiles.size());
            }
            if (!busiest || wave.most_units > busiest->most_units) {
                busiest = std::move(wave);
            }
        }
    }
    return busiest.value();
}

void click(BenchRig& rig, std::string_view id) {
    const Widget* const widget = find_widget(rig.scenes.top().widgets(), id);
    if (widget == nullptr) {
        throw Error(fmt::format("the benchmark's battle has no widget {}", id));
    }
    rig.frame({{.kind = Input::Kind::click, .at = widget->rect.centre()}});
}

void resume_at_top_speed(BenchRig& rig, const Game& game, const Battle& battle) {
    Sitting sitting = new_sitting(rig.arcade, game, game.modes.front(), {.level = battle.level->id});
    sitting.saved = Field::parse(save(battle).dump(), "the benchmark");
    rig.scenes.push(game.open(rig.arcade, sitting));
    click(rig, "resume");
    for (int speed = 1; speed < top_speed; speed *= 2) {
        click(rig, "speed");
    }
    // Until the pause menu has faded.
    while (rig.picture.size() > 1) {
        rig.frame();
    }
}

template <class Work>
void keep_least(std::int64_t& least, Work work) {
    const std::int64_t start = now_ns();
    work();
    least = std::min(least, now_ns() - start);
}

std::int64_t percentile(Samples samples, std::size_t percent) {
    std::sort(samples.begin(), samples.end());
    return samples[(samples.size() - 1) * percent / 100];
}

} // namespace

Figures bench_busiest_frame(const AssetStack& assets, const std::vector<Game>& games) {
    const Game& game = *std::ranges::find(games, "defense", &Game::id);
    const BusyWave wave = busiest_wave(assets);
    BenchContent content(assets);
    draw_in_software_unseen();
    const Window window(window_size, false, false);
    Renderer renderer(window, content.sprites, content.fonts, content.problems);

    // Each frame is played several times and its least cost is kept, which leaves out what other programs
    // take.
    Samples busy(wave.ticks / top_speed + 1, INT64_MAX);
    Samples empty(empty_frames, INT64_MAX);
    for (int replay = 0; replay < replays; ++replay) {
        const TemporaryFolder folder;
        content.context.random = Random(0);
        BenchRig rig(content, games, folder.path());
        resume_at_top_speed(rig, game, wave.battle);
        for (std::int64_t& cost : busy) {
            keep_least(cost, [&] {
                rig.frame();
                renderer.draw(rig.picture);
                renderer.present(Filter::sharp);
            });
        }
        for (std::int64_t& cost : empty) {
            keep_least(cost, [&] {
                renderer.draw({});
                renderer.present(Filter::sharp);
            });
        }
    }
    return {{"busiest-frame",
             {fmt::format("99th percentile of {} frames, {} wave {}, {} units", busy.size(),
                          wave.battle.level->id, wave.battle.wave, wave.most_units),
              percentile(busy, 99)},
             {"an empty frame", median(empty)},
             3}};
}

} // namespace fourcade
