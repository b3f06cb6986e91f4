#include "anim/timeline.hpp"
#include "core/random.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

namespace fourcade {
namespace {

std::vector<int> whats(const std::vector<Cue>& cues) {
    std::vector<int> result;
    result.reserve(cues.size());
    for (const Cue& cue : cues) {
        result.push_back(cue.what);
    }
    return result;
}

Action random_leaf(Random& random) {
    const int ms = random.chance(20) ? 0 : random.below(300);
    const auto ease = static_cast<Ease>(random.below(static_cast<int>(Ease::in_out_elastic) + 1));
    const int x = random.between(-99, 99);
    const Vec point(x, random.between(-99, 99));
    const std::vector<Action> leaves{move_to(point, ms, ease),
                                     move_by(point, ms, ease),
                                     scale_to(point, ms, ease),
                                     rotate_to(point.x, ms, ease),
                                     rotate_by(point.y, ms, ease),
                                     fade_to(point.x / 99, ms, ease),
                                     tint_to({0, 90, 200}, ms, ease),
                                     bezier_to(point, {}, point * 2, ms, ease),
                                     jump_to(point, 20, ms),
                                     shake(point, ms),
                                     frames("walk", ms),
                                     wait(ms),
                                     cue(x),
                                     cue(x)};
    return random.pick(leaves);
}

Action random_action(Random& random, int depth) {
    if (depth == 0) {
        return random_leaf(random);
    }
    std::vector<Action> parts(random.between(1, 3));
    for (Action& part : parts) {
        part = random_action(random, random.below(depth));
    }
    const int kind = random.below(3);
    return kind == 0 ? seq(parts) : (kind == 1 ? par(parts) : repeat(random.below(4), seq(parts)));
}

void check_alike(const Actor& a, const Actor& b) {
    const auto near = [](double value) { return doctest::Approx(value).epsilon(0.002); };
    CHECK(a.position.x == near(b.position.x));
    CHECK(a.position.y == near(b.position.y));
    CHECK(a.offset.x == near(b.offset.x));
    CHECK(a.scale.y == near(b.scale.y));
    CHECK(a.rotation == near(b.rotation));
    CHECK(a.opacity == near(b.opacity));
    CHECK(a.phase == near(b.phase));
    CHECK(a.tint == b.tint);
    CHECK(a.age == b.age);
}

} // namespace

TEST_CASE("advancing in pieces equals advancing at once") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Timeline whole;
        Timeline pieces;
        const std::array ids{whole.add({}), whole.add({})};
        pieces.add({});
        pieces.add({});
        for (int run = 0; run < 4; ++run) {
            const Action once = random_action(random, 3);
            const Action action =
                random.chance(25) ? seq({once, forever(seq({random_action(random, 2), wait(30)}))}) : once;
            whole.run(ids[run % 2], action);
            pieces.run(ids[run % 2], action);
        }
        int total = 0;
        std::vector<Cue> cues;
        for (int count = random.between(2, 40); count > 0; --count) {
            const int ms = random.below(50);
            total += ms;
            const std::vector<Cue> more = pieces.advance(ms);
            cues.insert(cues.end(), more.begin(), more.end());
        }
        CHECK(whole.advance(total) == cues);
        for (const ActorId id : ids) {
            check_alike(whole[id], pieces[id]);
        }
    }
}

TEST_CASE("a sequence carries leftover time, from the very first advance") {
    Timeline timeline;
    const ActorId id = timeline.add({}, seq({move_to({10, 0}, 10), cue(1), move_to({10, 100}, 100), cue(2)}));
    CHECK(whats(timeline.advance(35)) == std::vector{1});
    CHECK(timeline[id].position == Vec(10, 25));
    CHECK(whats(timeline.advance(5000)) == std::vector{2});
    CHECK(timeline[id].position == Vec(10, 100));
    CHECK(timeline.advance(5000).empty());
}

TEST_CASE("a parallel lasts as long as its longest part, and a finished part stops writing") {
    Timeline timeline;
    const ActorId id = timeline.add({}, seq({par({fade_to(0, 10), wait(100)}), cue(1)}));
    timeline.advance(50);
    timeline[id].opacity = 0.5F;
    CHECK(timeline.advance(49).empty());
    CHECK(whats(timeline.advance(1)) == std::vector{1});
    CHECK(timeline[id].opacity == 0.5F);
}

TEST_CASE("a later _to takes its property over, and a _by adds to it") {
    Timeline timeline;
    const ActorId id = timeline.add({}, move_to({100, 0}, 100));
    timeline.advance(50);
    timeline.run(id, move_to({0, 40}, 20));
    timeline.run(id, move_by({7, 7}, 10));
    timeline.run(id, shake({5, 5}, 30));
    timeline.advance(500);
    CHECK(timeline[id].position == Vec(7, 47));
    CHECK(timeline[id].offset == Vec());
}

TEST_CASE("curves pass where they should") {
    Timeline timeline;
    const ActorId jumper = timeline.add({}, jump_to({100, 0}, 30, 100));
    const ActorId flyer = timeline.add({}, bezier_to({0, 80}, {80, 80}, {80, 0}, 100));
    const ActorId wheel = timeline.add({.rotation = 350}, rotate_to(10, 100));
    timeline.advance(50);
    CHECK(timeline[jumper].position == Vec(50, -30));
    CHECK(timeline[flyer].position == Vec(40, 60));
    CHECK(timeline[wheel].rotation == 180);
}

TEST_CASE("an overshoot never takes opacity or colour out of range") {
    Timeline timeline;
    const ActorId id =
        timeline.add({}, par({fade_to(0, 100, Ease::out_back), tint_to({0, 0, 0}, 100, Ease::out_back)}));
    timeline.advance(60);
    CHECK(timeline[id].opacity == 0);
    CHECK(timeline[id].tint.r == 0);
}

TEST_CASE("forever runs every lap, and nobody waits for it") {
    Timeline timeline;
    const ActorId id = timeline.add({}, seq({wait(5), forever(seq({rotate_by(1, 10), cue(1)}))}));
    CHECK(timeline.busy());
    CHECK(timeline.advance(1005).size() == 100);
    CHECK(timeline[id].rotation == 100);
    CHECK_FALSE(timeline.busy());
    timeline.add({.ambient = true}, wait(50));
    CHECK_FALSE(timeline.busy());
}

TEST_CASE("a loop that could not work is refused when it is made") {
    CHECK_THROWS_AS(forever(cue(1)), std::logic_error);
    CHECK_THROWS_AS(seq({forever(wait(1)), cue(1)}), std::logic_error);
    CHECK_THROWS_AS(par({forever(wait(1))}), std::logic_error);
    CHECK_THROWS_AS(repeat(2, forever(wait(1))), std::logic_error);
}

TEST_CASE("cues come in order of time, then of creation") {
    Timeline timeline;
    timeline.add({}, seq({wait(9), cue(3)}));
    timeline.add({}, seq({wait(2), cue(1), wait(7), cue(4)}));
    timeline.add({}, seq({wait(2), cue(2)}));
    CHECK(whats(timeline.advance(16)) == std::vector{1, 2, 3, 4});
}

TEST_CASE("an id outlives its actor harmlessly") {
    Timeline timeline;
    const ActorId old = timeline.spawn({}, wait(10));
    timeline.advance(10);
    const ActorId young = timeline.add({});
    timeline.run(old, move_to({5, 5}));
    timeline.remove(old);
    timeline.advance(10);
    CHECK_FALSE(timeline.has(old));
    CHECK(timeline[young].position == Vec());
}

TEST_CASE("finishing keeps cues and drops sounds; stopping drops both") {
    Timeline timeline;
    const Action action = seq({move_to({9, 9}, 500), sound("thud"), cue(1)});
    const ActorId hurried = timeline.add({}, action);
    const ActorId stopped = timeline.add({}, action);
    timeline.finish(hurried);
    timeline.stop(stopped);
    CHECK(timeline[hurried].position == Vec(9, 9));
    CHECK(timeline.advance(1000) == std::vector<Cue>{{1, 0, hurried}});
    CHECK(timeline[stopped].position == Vec());
}

TEST_CASE("drawing blends the last two steps, but not across a jump cut") {
    Timeline timeline;
    const ActorId glider = timeline.add({}, move_to({100, 0}, 100));
    const ActorId jumper = timeline.add({}, seq({wait(15), move_to({100, 0})}));
    timeline.advance(10);
    timeline.advance(10);
    CHECK(timeline.between(glider, 0.5F).position == Vec(15, 0));
    CHECK(timeline.between(jumper, 0.5F).position == Vec(100, 0));
}

TEST_CASE("frames play once and stay on the last, until a sprite is shown") {
    Timeline timeline;
    const ActorId id = timeline.add({}, seq({frames("die", 100), wait(50), show("bones")}));
    timeline.advance(120);
    CHECK(timeline[id].sprite == "die");
    CHECK(timeline[id].phase == 1);
    timeline.advance(40);
    CHECK(timeline[id].sprite == "bones");
    CHECK(timeline[id].phase < 0);
    CHECK(timeline[id].age == 10);
}

} // namespace fourcade
