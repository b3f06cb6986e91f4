#include "games/fruit/view/orchard/lesson_easel.hpp"

#include "games/fruit/rules/orchard_grid.hpp"
#include "stage/painter.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr Rect stand{10, 230, 136, 98};
constexpr Point carried_off{-160, 0};
constexpr Rect window{stand.x + 8, stand.y + 19, 120, 48};
constexpr Rect legend{12, 308, 128, 27};
constexpr int tile = 24;
constexpr int columns = 5;

// One showing: the hand picks the group, picks it again, and the outcome stays a while.
constexpr int pick_ms = 1100;
constexpr int pop_ms = 2200;
constexpr int settle_ms = pop_ms + 320;
constexpr int fall_ms = 200;
constexpr int showing_ms = 3400;

/// Two rows of five cells. `s` is the fruit that is picked, and capitals are the specials that are.
struct Demonstration {
    std::string_view topic;
    std::string_view before;
    std::string_view after;
    int picked = 0;
};

constexpr std::array demonstrations{Demonstration{"pop", "bssopobspb", "b  opob pb", 2},
                                    Demonstration{"rocket", "sssspobsbo", "  R pob bo", 2},
                                    Demonstration{"bomb", "sssspbssso", "  B pb   o", 2},
                                    Demonstration{"rainbow", "sssssssssp", "  W      p", 2},
                                    Demonstration{"combine", "pRBobobpbo", "          ", 2},
                                    Demonstration{"crate", "bcsscopcbo", "b    op bo", 2},
                                    Demonstration{"ice", "bissiopibo", "bp  poppbo", 2},
                                    Demonstration{"vine", "bvssvopvbo", "b    op bo", 2},
                                    Demonstration{"basket", "bpuoboosbp", "bp obooubp", 7}};

const char* sprite_of(char symbol) {
    switch (symbol) {
    case 's': return "fruit/goal/strawberry";
    case 'b': return "fruit/goal/blueberry";
    case 'o': return "fruit/goal/orange";
    case 'p':
    case 'i': return "fruit/goal/pear";
    case 'c': return "fruit/goal/crate";
    case 'v': return "fruit/goal/vine";
    case 'u': return "fruit/goal/basket";
    case 'R': return "fruit/special/rocket-row";
    case 'B': return "fruit/special/bomb";
    default: return "fruit/special/rainbow/strawberry";
    }
}

bool is_picked(char symbol) {
    return symbol == 's' || symbol == 'R' || symbol == 'B';
}

Point centre_of(std::size_t index) {
    const auto place = static_cast<int>(index);
    return window.origin() + Point{place % columns, place / columns} * tile + Point{tile / 2, tile / 2};
}

float share(int time, int from, int ms) {
    return std::clamp(static_cast<float>(time - from) / static_cast<float>(ms), 0.0F, 1.0F);
}

void draw_symbol(Painter& painter, char symbol, Vec at, int time) {
    if (symbol != ' ') {
        painter.sprite(sprite_of(symbol), at, {.age = time});
    }
    if (symbol == 'i') {
        painter.sprite("fruit/lesson/ice", at);
    }
}

void draw_before(Painter& painter, const Demonstration& shown, int time) {
    for (std::size_t index = 0; index < shown.before.size(); ++index) {
        if (time >= pick_ms && is_picked(shown.before[index])) {
            painter.sprite("fruit/lesson/lit", centre_of(index));
        }
    }
    for (std::size_t index = 0; index < shown.before.size(); ++index) {
        draw_symbol(painter, shown.before[index], centre_of(index), time);
    }
}

void draw_after(Painter& painter, const Demonstration& shown, int time) {
    for (std::size_t index = 0; index < shown.after.size(); ++index) {
        const char symbol = shown.after[index];
        const float fallen = symbol == 'u' ? share(time, settle_ms, fall_ms) : 1;
        draw_symbol(painter, symbol, Vec(centre_of(index)) - Vec{0, tile * (1 - fallen * fallen)}, time);
        if (symbol != shown.before[index] && shown.before[index] != 'u' && time < settle_ms) {
            painter.sprite("fruit/effect/spark", centre_of(index),
                           {.phase = share(time, pop_ms, settle_ms - pop_ms)});
        }
    }
    if (const float phase = share(time, pop_ms, 600); shown.topic == "combine" && phase < 1) {
        painter.sprite("fruit/effect/big-blast", centre_of(shown.picked), {.phase = phase});
    }
}

void draw_demonstration(Painter& painter, const Demonstration& shown, std::int64_t age) {
    const auto time = static_cast<int>(age % showing_ms);
    const Painter::Scope inside = painter.clip(window);
    const Painter::Scope faded = painter.fade(share(time, 0, 150) - share(time, showing_ms - 150, 150));
    if (time >= pop_ms) {
        draw_after(painter, shown, time);
        return;
    }
    draw_before(painter, shown, time);
    const bool pressing = (time >= pick_ms - 80 && time < pick_ms + 120) || time >= pop_ms - 120;
    painter.sprite("fruit/hand-press", centre_of(shown.picked) + (pressing ? Point{1, 1} : Point{5, 6}));
}

void draw_legend(Painter& painter) {
    constexpr std::array<std::pair<int, const char*>, 3> rewards{
        {{orchard::rocket_group, "fruit/mark/rocket-row"},
         {orchard::bomb_group, "fruit/mark/bomb"},
         {orchard::rainbow_group, "fruit/mark/rainbow"}}};
    painter.panel("fruit/prompt-strip", legend);
    Rect place{legend.x + 5, legend.y, 15, legend.h};
    for (const auto& [size, mark] : rewards) {
        painter.label(painter.context().strings("fruit.orchard.or-more", {{"size", size}}), place,
                      {.font = Font::bold, .align = Align::right});
        painter.sprite(mark, {place.right() + 12, place.centre().y});
        place.x += 39;
    }
}

} // namespace

Easel::Easel(Timeline& timeline, std::string topic)
    : timeline_(timeline), topic_(std::move(topic)),
      stand_(timeline.add({.offset = carried_off, .ambient = true})) {
    if (!topic_.empty()) {
        timeline.run(stand_, seq({wait(250), offset_to({}, 320, Ease::out_back)}));
    }
}

void Easel::put_away() {
    timeline_.run(stand_, seq({wait(500), value_to(1), scale_to(2), scale_to(1, 220, Ease::out_back),
                               wait(4000), offset_to(carried_off, 260, Ease::in_quad)}));
}

void Easel::draw(Painter& painter) const {
    const Actor easel = timeline_.between(stand_, painter.blend());
    if (topic_.empty() || easel.value > 0) {
        draw_legend(painter);
    }
    const auto* const shown = std::find_if(demonstrations.begin(), demonstrations.end(),
                                           [&](const Demonstration& each) { return each.topic == topic_; });
    if (shown == demonstrations.end() || easel.offset == carried_off) {
        return;
    }
    const Strings& strings = painter.context().strings;
    const std::string keys = "fruit.lesson." + topic_;
    const Painter::Scope moved = painter.shift(easel.offset);
    painter.sprite("fruit/lesson/easel", stand.origin());
    painter.label(strings(keys + ".name"), {window.x, stand.y + 5, window.w, 12},
                  {.font = Font::bold, .color = palette::red1, .align = Align::centre});
    draw_demonstration(painter, *shown, easel.age);
    painter.paragraph(strings(keys + ".rule"), {stand.x + 5, window.bottom() + 2, stand.w - 10, 26},
                      {.color = palette::wood0, .align = Align::centre});
    if (easel.value > 0) {
        painter.sprite("fruit/goal/done", {stand.right() - 10, stand.y + 9}, {.scale = easel.scale});
    }
}

} // namespace fourcade::fruit
