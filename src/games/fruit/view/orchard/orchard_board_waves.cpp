// What a pop or a blast does to the pieces.
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/orchard_board.hpp"
#include "stage/particles.hpp"

#include <cmath>

namespace fourcade::fruit::orchard {
namespace {

constexpr int swell_ms = 40;
constexpr int break_ms = 360;
constexpr int crack_ms = 240;
/// The effect `merge` draws light inwards for this long, and then rings out for as long again.
constexpr int merge_ms = 200;

/// What a fixed thing is made of. Its cracking and breaking name both an effect and a sound.
struct Material {
    std::string debris;
    std::string cracks;
    std::string breaks;
};

Material material_of(Thing thing) {
    switch (thing) {
    case Thing::crate: return {"crate", "crate-hit", "crate-break"};
    case Thing::ice: return {"ice", "ice-crack", "ice-break"};
    default: return {"vine", "vine-cut", "vine-cut"};
    }
}

/// Of length 1, or none at all.
Vec direction(Point from, Point to) {
    const Vec span = to - from;
    return from == to ? Vec{} : span * (1 / std::hypot(span.x, span.y));
}

Action recoil(Vec by) {
    return seq({offset_to(by, 50, Ease::out_quad), offset_to({}, 200, Ease::out_back)});
}

/// How many cells away a blast still rocks what it does not hit.
float draught_of(Blast blast) {
    switch (blast) {
    case Blast::bomb: return 3.7F;
    case Blast::big_bomb: return 7;
    default: return 0;
    }
}

} // namespace

void OrchardBoard::enact(const Popped& event, int build_up) {
    pop_ = event;
    const int pitch = pitch_of(event.group.size());
    say("fruit/pop", pitch);
    if (!event.reward) {
        for (const Point cell : event.group) {
            timeline_.run(actor_at(cell), scale_to({1.2F, 0.75F}, build_up));
        }
        return;
    }
    const Point meeting = event.group.front();
    const int breath = build_up / 3;
    for (const Point cell : event.group) {
        timeline_.run(
            actor_at(cell),
            seq({par({move_to(centre_of(cell) + direction(meeting, cell) * 7, breath, Ease::out_quad),
                      scale_to(1.2F, breath)}),
                 par({move_to(centre_of(meeting), build_up - breath, Ease::in_quad),
                      scale_to(0.7F, build_up - breath, Ease::in_quad)})}));
    }
    play_effect(timeline_, "merge", centre_of(meeting), 2 * merge_ms, build_up - merge_ms);
}

void OrchardBoard::enact(const Combined& event, int build_up) {
    std::vector<ActorId> specials;
    for (const Point cell : event.group) {
        specials.push_back(std::exchange(actor_at(cell), {}));
        grid_.put(cell, gap);
    }
    fireworks_.whirl(specials, event.group.front(), build_up);
}

void OrchardBoard::enact(const Lit& event, int build_up) {
    const Thing thing = grid_.at(event.cell).thing;
    const ActorId special = actor_at(event.cell);
    if (thing == Thing::rocket_row || thing == Thing::rocket_column) {
        // It is squeezed along its flight, like a spring.
        const Vec squeezed = thing == Thing::rocket_row ? Vec(0.7F, 1.35F) : Vec(1.35F, 0.7F);
        timeline_.run(special, scale_to(squeezed, build_up, Ease::out_quad));
        return;
    }
    const int beat = build_up / 4;
    timeline_.run(
        special,
        par({seq({scale_to(1.3F, beat, Ease::out_quad), scale_to(1.1F, beat),
                  scale_to(thing == Thing::bomb ? 1.7F : 1.35F, 2 * beat, Ease::out_quad)}),
             seq({rotate_to(-9, beat), rotate_to(9, beat), rotate_to(-6, beat), rotate_to(0, beat)})}));
}

void OrchardBoard::enact(const Fired& event) {
    place(event.cell, gap);
    if (!skipping_) {
        fireworks_.fire(event, orchard::sprite_of(Piece::of(Thing::rainbow, event.kind), kinds_));
        jostle(event);
    }
}

/// Loose pieces rock away from a bomb as its wave passes, and from a rocket beside them.
void OrchardBoard::jostle(const Fired& fired) {
    for (const Point cell : grid_.cells()) {
        const Point away = cell - fired.cell;
        const float distance = std::hypot(static_cast<float>(away.x), static_cast<float>(away.y));
        Vec push;
        if (distance < draught_of(fired.blast)) {
            push = direction(fired.cell, cell) * (3 + 8 * (1 - distance / draught_of(fired.blast)));
        } else if (fired.blast == Blast::row && std::abs(away.y) == 1) {
            push = Vec(0, 3 * away.y);
        } else if (fired.blast == Blast::column && std::abs(away.x) == 1) {
            push = Vec(3 * away.x, 0);
        }
        if (push != Vec{} && grid_.at(cell).falls()) {
            timeline_.run(actor_at(cell), seq({wait(nearest((distance - 1) * beat_ms)), recoil(push)}));
        }
    }
}

void OrchardBoard::enact(const Hit& event) {
    if (event.before.is_fixed()) {
        damage(event);
    } else if (event.after.is_special()) {
        conjure(event.cell, event.after);
        say("fruit/special-made", pitch_of(smallest_group + fruit_blasted_++) / 2);
    } else {
        pop_fruit(event);
    }
}

void OrchardBoard::pop_fruit(const Hit& hit) {
    if (hit.cause != Blast::pop) {
        dismiss(hit.cell,
                par({scale_to(1.35F, swell_ms), move_by(direction(hit.from, hit.cell) * 6, swell_ms)}));
        splash(hit.cell, hit.before.kind, swell_ms / 2, 3);
        say("fruit/pop", pitch_of(smallest_group + fruit_blasted_++ / 2));
    } else if (pop_.reward) {
        place(hit.cell, gap);
    } else {
        dismiss(hit.cell, scale_to(1.35F, swell_ms));
        splash(hit.cell, hit.before.kind, swell_ms, 2 + static_cast<int>(pop_.group.size()));
    }
}

void OrchardBoard::damage(const Hit& hit) {
    const Material material = material_of(hit.before.thing);
    const bool broken = !hit.after.is_fixed();
    const std::string& what = broken ? material.breaks : material.cracks;
    const Vec at = centre_of(hit.cell);
    timeline_.run(place(hit.cell, hit.after),
                  par({recoil(direction(hit.from, hit.cell) * 4),
                       seq({scale_to(broken ? 1.3F : 0.88F), scale_to(1, 200, Ease::out_back)})}));
    play_effect(timeline_, what, at, broken ? break_ms : crack_ms);
    burst(timeline_, random_,
          {.sprites = {"fruit/debris/" + material.debris, "fruit/debris/" + material.debris + "-small"},
           .from = at,
           .count = broken ? 7 : 3,
           .spread = {46, 18},
           .fall = 56,
           .lift = 54,
           .ms = 680,
           .layer = layer::juice,
           .ambient = true});
    say("fruit/" + what, random_.between(-1, 2));
}

void OrchardBoard::conjure(Point cell, Piece special) {
    timeline_.run(place(cell, special), seq({scale_to(0.6F), scale_to(1.45F, 70, Ease::out_quad),
                                             scale_to(1, 120, Ease::in_out_quad)}));
}

void OrchardBoard::enact(const Made& event) {
    conjure(event.cell, event.piece);
    burst(timeline_, random_,
          {.sprites = {BoardView::sprite_of(pop_.kind, "drop/")},
           .from = centre_of(event.cell),
           .count = 14,
           .spread = {70, 40},
           .fall = 40,
           .lift = 60,
           .ms = 620,
           .layer = layer::juice,
           .ambient = true});
    say("fruit/special-made",
        2 * (static_cast<int>(event.piece.thing) - static_cast<int>(Thing::rocket_row)));
}

void OrchardBoard::enact(const SpareMove& event) {
    conjure(event.cell, event.piece);
    play_effect(timeline_, "spark", centre_of(event.cell), 280);
    say("fruit/special-made", pitch_of(smallest_group + fruit_blasted_++) / 2);
}

void OrchardBoard::enact(const Gifted& event) {
    conjure(event.cell, event.piece);
    play_effect(timeline_, "merge", centre_of(event.cell), 2 * merge_ms);
    say("fruit/special-made");
}

} // namespace fourcade::fruit::orchard
