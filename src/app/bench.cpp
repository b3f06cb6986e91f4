#include "app/bench.hpp"

#include "core/json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

struct Benchmark {
    std::string_view name;
    Figures (*run)(const AssetStack& assets, const std::vector<Game>& games);
};

constexpr std::array benchmarks{
    Benchmark{"scores", bench_many_scores},  Benchmark{"ratings", bench_many_rated_games},
    Benchmark{"saving", bench_saving},       Benchmark{"crowd", bench_crowded_battle},
    Benchmark{"frame", bench_busiest_frame}, Benchmark{"engine", bench_gomoku_engine},
    Benchmark{"mod", bench_large_mod}};

double ms_of(const Cost& cost) {
    return static_cast<double>(cost.ns) / 1e6;
}

double ratio_of(const Figure& figure) {
    return static_cast<double>(figure.measured.ns) /
           static_cast<double>(std::max<std::int64_t>(figure.baseline.ns, 1));
}

Json describe(const Figure& figure) {
    const auto cost = [](const Cost& one) { return Json::object({{"of", one.of}, {"ms", ms_of(one)}}); };
    return Json::object({{"id", figure.id},
                         {"ratio", ratio_of(figure)},
                         {"limit", figure.limit ? Json(*figure.limit) : Json()},
                         {"measured", cost(figure.measured)},
                         {"baseline", cost(figure.baseline)}});
}

std::string line_of(const Figure& figure) {
    return fmt::format("{:<22}{:>6.2f} x {:<14}{:.3f} ms ({}) against {:.3f} ms ({})\n", figure.id,
                       ratio_of(figure), figure.limit ? fmt::format("(at most {})", *figure.limit) : "",
                       ms_of(figure.measured), figure.measured.of, ms_of(figure.baseline),
                       figure.baseline.of);
}

} // namespace

std::vector<std::string> benchmark_names() {
    std::vector<std::string> names;
    names.reserve(benchmarks.size());
    for (const Benchmark& benchmark : benchmarks) {
        names.emplace_back(benchmark.name);
    }
    return names;
}

std::string bench(const AssetStack& assets, const std::vector<Game>& games, std::string_view only,
                  bool json) {
    std::string table;
    Json list = Json::array();
    for (const Benchmark& benchmark : benchmarks) {
        if (!only.empty() && benchmark.name != only) {
            continue;
        }
        for (const Figure& figure : benchmark.run(assets, games)) {
            table += line_of(figure);
            list.push(describe(figure));
        }
    }
    return json ? Json::object({{"figures", list}}).dump() + "\n" : table;
}

std::int64_t median(std::vector<std::int64_t> samples) {
    std::sort(samples.begin(), samples.end());
    return samples.empty() ? 0 : samples[samples.size() / 2];
}

} // namespace fourcade
