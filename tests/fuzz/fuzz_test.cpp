#include "fuzz/targets/target.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

using namespace fourcade;

TEST_CASE("each fuzz target accepts its seeds, and at worst refuses them when they are changed") {
    Random random(9);
    for (const fuzz::Target& target : fuzz::all_targets()) {
        CAPTURE(std::string(target.name));
        const std::vector<std::string> seeds = target.seeds();
        CHECK_FALSE(seeds.empty());
        for (const std::string& seed : seeds) {
            CHECK(test::error_of([&] { target.read(seed); }) == "no error");
            CHECK_NOTHROW(fuzz::accepts(target, seed.substr(0, seed.size() / 2)));
            CHECK_NOTHROW(fuzz::accepts(target, fuzz::with_other_token(seed, random)));
        }
        CHECK_FALSE(fuzz::accepts(target, "\x01 nothing that any reader takes"));
    }
}

TEST_CASE("a broken promise is a finding, and not a refusal") {
    const fuzz::Target broken{"broken", [](std::string_view) { fuzz::expect(false, "a promise"); }, nullptr};
    CHECK_THROWS_WITH(fuzz::accepts(broken, ""), "a promise");
}
