#include "core/json.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <array>
#include <map>

namespace fourcade {

TEST_CASE("the generator gives SplitMix64's published sequence") {
    Random random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("every order of a shuffle is about as likely") {
    Random random(1);
    std::map<std::array<int, 3>, int> seen;
    for (int round = 0; round < 6000; ++round) {
        std::array order{0, 1, 2};
        random.shuffle(order);
        ++seen[order];
    }
    REQUIRE(seen.size() == 6);
    for (const auto& entry : seen) {
        CHECK(entry.second > 900);
        CHECK(entry.second < 1100);
    }
}

TEST_CASE("between reaches both of its ends and no further") {
    Random random(2);
    std::map<int, int> seen;
    for (int round = 0; round < 200; ++round) {
        ++seen[random.between(-2, 2)];
    }
    CHECK(seen.size() == 5);
    CHECK(seen.begin()->first == -2);
    CHECK(seen.rbegin()->first == 2);
}

TEST_CASE("a saved generator goes on where it was") {
    Random random(UINT64_MAX - 5);
    random.next();
    Random loaded = Random::load(Field::parse(random.save().dump(), "save"));
    CHECK(loaded.next() == random.next());
    CHECK(test::error_of([] { Random::load(Field::of("xyz", "save")); }) ==
          "save: expected 16 hexadecimal digits");
}

} // namespace fourcade
