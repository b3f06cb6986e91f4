// The functions that libFuzzer calls: fourcade-fuzz --target=NAME CORPUS [libFuzzer's own options].
#include "core/files.hpp"
#include "fuzz/targets/target.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace fourcade;

fuzz::Target chosen{};

void add_seeds(std::string_view corpus) {
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        write_file(fmt::format("{}/seed-{}", corpus, ++number), seed);
    }
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// libFuzzer leaves alone any option that starts with two hyphens.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::vector<std::string_view> words(*arguments + 1, *arguments + *count);
    std::string names;
    for (const fuzz::Target& target : fuzz::all_targets()) {
        names += fmt::format(" {}", target.name);
        if (std::find(words.begin(), words.end(), fmt::format("--target={}", target.name)) != words.end()) {
            chosen = target;
        }
    }
    if (chosen.read == nullptr) {
        fmt::print(stderr, "Give --target=NAME, with one of:{}\n", names);
        std::exit(2);
    }
    const auto corpus = std::find_if(words.begin(), words.end(),
                                     [](std::string_view word) { return !word.starts_with('-'); });
    if (corpus != words.end() && !is_file(*corpus)) {
        add_seeds(*corpus);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::accepts(chosen, {reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    Random random(seed);
    if (random.below(3) > 0) {
        const std::string changed = fuzz::with_other_token({data, data + size}, random);
        if (changed.size() <= most && !std::equal(changed.begin(), changed.end(), data, data + size)) {
            std::copy(changed.begin(), changed.end(), data);
            return changed.size();
        }
    }
    return LLVMFuzzerMutate(data, size, most);
}
