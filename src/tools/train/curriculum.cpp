#include "tools/train/curriculum.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/in_parallel.hpp"
#include "tools/train/fitting.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fourcade::gomoku::train {

namespace {

using engine::Network;

struct Round {
    int games = 0;
    int nodes = 0;
    /// It learns from the games of so many rounds, its own included, so many times over, at this rate.
    int rounds_studied = 1;
    float passes = 1;
    float rate = 0.015F;
};

/// Under freestyle. Early games are quick and soon forgotten, since the next network will play far better.
constexpr std::array first_rounds{Round{1500, 400, 1, 3},  Round{1500, 500, 1, 3},   Round{2000, 700, 2, 2},
                                  Round{2500, 1000, 2, 2}, Round{4000, 1200, 2, 2},  Round{6000, 1500, 2, 2},
                                  Round{9000, 2000, 3, 2}, Round{13'000, 2500, 4, 5}};
/// Each rule then goes its own way. Learning slowly mends the faults that its games show, and makes no new
/// ones.
constexpr std::array last_rounds{Round{2000, 1200, 1, 2, 0.002F}, Round{5000, 1500, 2, 2, 0.002F}};
/// One game in so many is kept from the network, to measure it.
constexpr int games_an_examination = 25;

template <class Read>
auto read_as(const std::string& path, Read read) {
    const std::string bytes = read_file(path);
    try {
        return read(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path, error.what()));
    }
}

class School {
public:
    /// The name starts those of its files.
    School(const Curriculum& curriculum, std::string_view name, Rule rule, Network first)
        : curriculum_(curriculum), name_(name), rule_(rule), network_(std::move(first)) {}

    Network run(std::span<const Round> rounds) {
        for (int number = 1; number <= std::ssize(rounds); ++number) {
            const Round& round = rounds[number - 1];
            if (is_file(path_of(number, "net"))) {
                network_ = read_as(path_of(number, "net"),
                                   [&](std::string_view bytes) { return Network::read(rule_, bytes); });
                continue;
            }
            if (!is_file(path_of(number, "games"))) {
                write_file(path_of(number, "games"), write_games(play(round, number)));
            }
            learn(round, number);
            write_file(path_of(number, "net"), network_.bytes());
        }
        return network_;
    }

private:
    std::string path_of(int number, std::string_view ending) const {
        return fmt::format("{}/{}-{:02}.{}", curriculum_.folder, name_, number, ending);
    }

    std::uint64_t seed_of(int number, int game) const {
        return Random((std::uint64_t{1} * number * rule_names.size() + static_cast<int>(rule_)) << 32U | game)
            .next();
    }

    std::vector<Game> play(const Round& round, int number) const {
        // One to study and one to be examined on, at the least.
        std::vector<Game> games(std::max<long>(std::lround(round.games * curriculum_.share), 2));
        std::atomic<int> next = 0;
        in_parallel(curriculum_.jobs, [&](int /*job*/) {
            for (int game = next++; game < std::ssize(games); game = next++) {
                games[game] = play_itself(rule_, network_, round.nodes, seed_of(number, game));
            }
        });
        return games;
    }

    void learn(const Round& round, int number) {
        std::vector<Lesson> studied;
        std::vector<Lesson> unseen;
        for (int past = number - round.rounds_studied + 1; past <= number; ++past) {
            const std::vector<Game> games = read_as(
                path_of(past, "games"), [&](std::string_view text) { return read_games(text, rule_); });
            for (std::size_t index = 0; index < games.size(); ++index) {
                const std::vector<Lesson> lessons = lessons_of(games[index], rule_);
                std::vector<Lesson>& pile = index % games_an_examination == 0 ? unseen : studied;
                pile.insert(pile.end(), lessons.begin(), lessons.end());
            }
        }
        const Loss before = examine(rule_, network_, unseen);
        const auto studies = static_cast<std::int64_t>(round.passes * static_cast<float>(studied.size()));
        network_ = fit(rule_, network_, studied,
                       {.studies = studies, .rate = round.rate, .seed = seed_of(number, 0)});
        const Loss after = examine(rule_, network_, unseen);
        fmt::print("{} round {}: {} positions; on unseen games, error {:.4f} to {:.4f}, first choice right "
                   "{:.1f}% to {:.1f}%\n",
                   name_, number, studied.size(), before.mean_outlook(), after.mean_outlook(),
                   100 * before.hit_rate(), 100 * after.hit_rate());
        std::fflush(stdout);
    }

    const Curriculum& curriculum_;
    std::string_view name_;
    Rule rule_;
    Network network_;
};

} // namespace

void train_networks(const Curriculum& curriculum) {
    make_folder(curriculum.folder);
    const Network base =
        School(curriculum, "base", Rule::freestyle, untrained(Rule::freestyle, 1)).run(first_rounds);
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        const Network network =
            School(curriculum, name_of(rule), rule, Network::read(rule, base.bytes())).run(last_rounds);
        write_file(fmt::format("{}/{}.net", curriculum.folder, name_of(rule)), network.bytes());
    }
}

} // namespace fourcade::gomoku::train
