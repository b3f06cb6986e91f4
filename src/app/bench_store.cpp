#include "app/bench.hpp"
#include "app/bench_rig.hpp"
#include "launcher/hall_scene.hpp"
#include "platform/system.hpp"
#include "shell/game_scene.hpp"
#include "shell/personal_best.hpp"
#include "shell/screens/rankings_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

using Samples = std::vector<std::int64_t>;

/// A data folder with this many of something, and the times taken with it.
struct Crowd {
    int count = 0;
    TemporaryFolder folder;
    Samples start_up;
    Samples ranking;
};

/// The last player's only score is a middling one: the dearest place to find.
void fill_with_scores(const Crowd& crowd, const Board& board) {
    constexpr int players = 5;
    constexpr int highest = 1'000'000;
    Store store(crowd.folder.path(), "Bench");
    Random random(1);
    for (int run = 1; run < crowd.count; ++run) {
        store.play_as(fmt::format("Player {}", run * players / crowd.count));
        store.record_score(board, fmt::format("{:016x}", run), random.below(highest));
    }
    store.play_as("Bench");
    store.record_score(board, "own", highest / 2);
}

/// Each is rated, and kept in a text as long as a usual game's.
void fill_with_games(const Crowd& crowd, const Game& game) {
    constexpr int games_a_write = 200;
    Store store(crowd.folder.path(), "Bench");
    const std::int64_t profile = store.profile().id;
    for (int played = 0; played < crowd.count; ++played) {
        const std::string run = fmt::format("{:016x}", played);
        const bool won = played % 2 == 0;
        store.record_rated(game.id, profile,
                           {run, won ? Verdict::win : Verdict::loss, "Rival", 1000, won ? 1016 : 984});
        store.keep_game(game.id, profile, run, std::string(400, 'x'));
        if (played % games_a_write == 0) {
            store.finish();
        }
    }
}

void visit(Crowd& crowd, BenchContent& content, const std::vector<Game>& games, const Game& ranked) {
    const std::int64_t start = now_ns();
    BenchRig rig(content, games, crowd.folder.path());
    // All that the hall asks of the store. The window and the art would only hide a difference.
    for (const Game& game : games) {
        personal_best(rig.arcade, game, game.modes.front(), "");
    }
    const std::int64_t opened = now_ns();
    rig.store.finish();
    const std::int64_t settled = now_ns();
    rig.scenes.push(make_rankings_screen(rig.arcade, &ranked));
    rig.frame();
    crowd.ranking.push_back(now_ns() - settled);
    crowd.start_up.push_back(opened - start);
}

/// The figures `start-up` and `ranking-screen`, each with the suffix.
Figures compare(Crowd& many, Crowd& few, std::string_view things, const std::string& suffix,
                const std::function<void(Crowd&)>& visit_one) {
    constexpr int visits = 31;
    constexpr double limit = 2;
    // By turns, so that a busy spell of the machine weighs on both.
    for (int round = 0; round < visits; ++round) {
        visit_one(few);
        visit_one(many);
    }
    const auto figure = [&](const std::string& id, Samples Crowd::*samples) {
        return Figure{id + suffix,
                      {fmt::format("{} {}", many.count, things), median(many.*samples)},
                      {fmt::format("{} {}", few.count, things), median(few.*samples)},
                      limit};
    };
    return {figure("start-up", &Crowd::start_up), figure("ranking-screen", &Crowd::ranking)};
}

const Game& first_game(const std::vector<Game>& games, bool rated) {
    return games.at(
        std::ranges::find(games, rated, [](const Game& game) { return game.modes.front().rated; }) -
        games.begin());
}

/// Clicks about the game, and takes the way on from any dialog.
std::vector<Input> random_input(const Scene& scene, const Game& game, Random& random) {
    if (scene.name() != game.id || scene.widgets().empty()) {
        return {{.kind = Input::Kind::press, .device = Device::keyboard, .control = Control::confirm}};
    }
    const Input click{.kind = Input::Kind::click, .at = random.pick(scene.widgets()).rect.centre()};
    return {click, click};
}

Figure time_saving(BenchContent& content, const std::vector<Game>& games, const Game& game) {
    constexpr int steps = 1800;
    constexpr int steps_between_inputs = 20;
    const TemporaryFolder folder;
    BenchRig rig(content, games, folder.path());
    rig.scenes.push(make_hall_scene(rig.arcade, &game));
    rig.scenes.push(resume_or_start(rig.arcade, game, game.modes.front()));
    Random random(1);
    Samples saving;
    Samples plain;
    for (int step = 0; step < steps; ++step) {
        rig.store.finish();
        const Scene& scene = rig.scenes.top();
        const bool playing = scene.name() == game.id;
        const auto inputs =
            step % steps_between_inputs == 0 ? random_input(scene, game, random) : std::vector<Input>{};
        const std::int64_t start = now_ns();
        const bool saved = rig.frame(inputs);
        if (playing) {
            (saved ? saving : plain).push_back(now_ns() - start);
        }
    }
    return {"saving-step/" + game.id,
            {fmt::format("{} steps that save", saving.size()), median(saving)},
            {fmt::format("{} that do not", plain.size()), median(plain)}};
}

} // namespace

Figures bench_many_scores(const AssetStack& assets, const std::vector<Game>& games) {
    const Game& game = first_game(games, false);
    const Board board = game.board(game.modes.front(), game.first_level(assets, game.modes.front()));
    BenchContent content(assets);
    Crowd few{.count = 100};
    Crowd many{.count = 100'000};
    fill_with_scores(few, board);
    fill_with_scores(many, board);
    return compare(many, few, "scores", "", [&](Crowd& crowd) { visit(crowd, content, games, game); });
}

Figures bench_many_rated_games(const AssetStack& assets, const std::vector<Game>& games) {
    const Game& game = first_game(games, true);
    BenchContent content(assets);
    Crowd few{.count = 100};
    Crowd many{.count = 10'000};
    fill_with_games(few, game);
    fill_with_games(many, game);
    return compare(many, few, "kept games", "/rated",
                   [&](Crowd& crowd) { visit(crowd, content, games, game); });
}

Figures bench_saving(const AssetStack& assets, const std::vector<Game>& games) {
    BenchContent content(assets);
    Figures figures;
    for (const Game& game : games) {
        figures.push_back(time_saving(content, games, game));
    }
    return figures;
}

} // namespace fourcade
