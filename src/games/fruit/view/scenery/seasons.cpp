#include "games/fruit/view/scenery/seasons.hpp"

#include "games/fruit/view/scenery/ambience.hpp"
#include "stage/particles.hpp"
#include "stage/vignette.hpp"

namespace fourcade::fruit {
namespace {

constexpr int turns_round = 1;

/// Its actors are added from the back to the front.
class Season : public Vignette {
public:
    Season(Context& context, std::string_view name)
        : Vignette(context), folder_("fruit/season/" + std::string(name) + "/") {}

    void draw(Painter& painter) const override { draw_layer(painter, 0); }

    void spring() {
        place("sky");
        add_drifter(timeline_, {.sprite = "fruit/scenery/cloud-small", .position = {500, 140}}, 340);
        add_drifter(timeline_, {.sprite = "fruit/scenery/cloud-small", .position = {20, 100}}, 300);
        place("land");
        place("ripples");
        place("wheel");
        place("smoke");
        stroll(actor("lamb", {516, 201}), {22, 1}, 9000);
        stroll(actor("lamb", {572, 200}, 500), {-20, 2}, 7000);
        for (const Point at : {Point{9, 298}, Point{19, 295}, Point{29, 297}}) {
            stroll(actor("duckling", at, at.x * 13), {84, -3}, 14'000);
        }
        stroll(actor("duck", {41, 296}), {84, -3}, 14'000);
        for (const Point at : {Point{100, 188}, Point{76, 180}, Point{420, 150}}) {
            add_drifter(timeline_, actor("swallow", at), 16);
        }
        for (const Point at : {Point{488, 268}, Point{494, 256}}) {
            add_flutterer(timeline_, context_.random, actor("bee", at));
        }
        add_flutterer(timeline_, context_.random,
                      {.sprite = "fruit/scenery/butterfly", .position = {70, 312}});
        shed({.sprite = "fruit/scenery/petal"}, 14, {110, 380}, 8000);
    }

    void summer() {
        place("sky");
        place("land");
        place("surf");
        stroll(actor("far-boat", {500, 195}), {60, 0}, 50'000);
        stroll(actor("far-boat", {146, 200}), {-56, 0}, 44'000);
        stroll(actor("yacht", {500, 224}), {46, 0}, 21'000);
        stroll(actor("yacht", {118, 228}, 400), {28, 14}, 26'000);
        place("dolphin");
        place("terrace");
        stroll(actor("crab", {54, 323}), {54, 3}, 6000);
        stroll(actor("gull", {570, 142}), {64, 26}, 6500);
        stroll(actor("gull", {590, 168}, 300), {-90, -22}, 8000);
        stroll(actor("gull", {70, 204}, 600), {80, -12}, 7300);
    }

    void autumn() {
        place("sky");
        for (int rank = -3; rank <= 3; ++rank) {
            add_drifter(timeline_, actor("goose", {530 - 11 * std::abs(rank), 140 + 4 * rank}), 60);
        }
        place("far-hills");
        // It sets out from behind the wooded hill.
        const Point tunnel{450, 176};
        timeline_.add(actor("train", tunnel), forever(seq({move_by({280, 0}, 12'000), fade_to(0),
                                                           move_to(tunnel), wait(8000), fade_to(1)})));
        place("land");
        timeline_.add(actor("crow", {129, 260}));
        stroll(actor("hedgehog", {46, 329}), {72, 2}, 11'000);
        shed(actor("leaf-red"), 6, {170, 380}, 7000);
        shed(actor("leaf-gold"), 7, {200, 380}, 8000);
    }

    void winter() {
        place("sky");
        for (int star = 0; star < 24; ++star) {
            timeline_.add(actor("star", somewhere_in({0, 40, screen.w, 120}, context_.random), star * 310));
        }
        place("aurora");
        timeline_.add(actor("aurora", {screen.w / 2, 0}));
        place("land");
        place("fairy-lights");
        place("smoke");
        stroll(actor("skater", {106, 260}), {42, 16}, 3200);
        stroll(actor("skater", {520, 254}, 700), {-28, 20}, 2700);
        stroll(actor("hare", {58, 303}), {66, 6}, 2400);
        shed(actor("speck"), 30, {-50, 380}, 13'000);
        shed(actor("flake"), 12, {-80, 380}, 8000);
    }

private:
    Actor actor(const char* sprite, Point at = {}, int age = 0) const {
        return {.sprite = folder_ + sprite, .position = at, .age = age};
    }

    /// For a sprite that is painted where it stands on the screen.
    void place(const char* sprite) { timeline_.add(actor(sprite)); }

    /// Goes `way` and back for ever. Its sprite faces right.
    void stroll(Actor walker, Vec way, int ms) {
        const auto leg = [ms](Vec end) {
            return seq({move_to(end, ms, Ease::in_out_sine), cue(turns_round)});
        };
        const Action there_and_back = seq({leg(walker.position + way), leg(walker.position)});
        walker.flipped = way.x < 0;
        timeline_.add(std::move(walker), forever(there_and_back));
    }

    void on_cue(const Cue& cue) override { timeline_[cue.actor].flipped = !timeline_[cue.actor].flipped; }

    /// `count` on each side of the stall, each taking about `ms` to fall.
    void shed(const Actor& falling, int count, Vec way, int ms) {
        for (const Rect side : stall_sides) {
            for (int each = 0; each < count; ++each) {
                const int own_ms = context_.random.between(ms * 3 / 4, ms * 5 / 4);
                add_falling(timeline_, context_.random, falling, side, way, own_ms);
            }
        }
    }

    std::string folder_;
};

struct Setting {
    std::string_view name;
    void (Season::*populate)();
};

constexpr std::array settings{Setting{"spring", &Season::spring}, Setting{"summer", &Season::summer},
                              Setting{"autumn", &Season::autumn}, Setting{"winter", &Season::winter}};

} // namespace

std::unique_ptr<Vignette> make_season(Context& context, std::string_view season) {
    for (const Setting& setting : settings) {
        if (setting.name == season) {
            auto made = std::make_unique<Season>(context, season);
            (*made.*setting.populate)();
            return made;
        }
    }
    return nullptr;
}

} // namespace fourcade::fruit
