#include "games/fruit/rules/orchard_wave.hpp"

#include "games/fruit/rules/orchard_blasts.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace fourcade::fruit::orchard {
namespace {

constexpr Points pop_points_per_member = 5;
constexpr Points most_pop_points = 50;
constexpr Points blasted_fruit_points = 20;
constexpr Points layer_points = 40;

/// Between a special's being lit and its going off.
constexpr int fuse_beats = 3;
/// Between specials that go off one after another.
constexpr int volley_beats = 2;
/// For fruit to gather into their reward.
constexpr int gather_beats = 2;

/// One layer thinner.
Piece worn(Piece piece) {
    if (piece.layers > 1) {
        return Piece::of(piece.thing, piece.kind, piece.layers - 1);
    }
    return piece.thing == Thing::ice ? Piece::of(Thing::fruit, piece.kind) : gap;
}

int& made_count(Feats& feats, Piece special) {
    if (special.thing == Thing::rainbow) {
        return feats.rainbows_made;
    }
    return special.thing == Thing::bomb ? feats.bombs_made : feats.rockets_made;
}

class Wave {
public:
    explicit Wave(Turn turn) : turn_(turn), grid_(turn.run.grid) {}

    void pop(const Group& group) {
        const Point chosen = group.front();
        const Kind kind = grid_.at(chosen).kind;
        const int size = static_cast<int>(group.size());
        const Points each = std::min(pop_points_per_member * size, most_pop_points);
        const std::optional<Piece> reward = reward_for(grid_, group);
        turn_.tell(Popped{group, kind, each * size, reward});
        Feats& feats = turn_.run.feats;
        feats.biggest_group = std::max(feats.biggest_group, size);

        sources_.push_back({.charge = {Blast::pop, kind}, .origin = chosen, .fruit_points = each});
        for (const Point cell : group) {
            schedule(Act::strike, steps_between(chosen, cell), cell, 0);
        }
        finish();
        if (reward) {
            grid_.put(chosen, *reward);
            made_count(feats, *reward) += 1;
            turn_.tell(Made{beat_ + gather_beats, chosen, *reward});
        }
    }

    void combine(const Group& group) {
        const Charge charge = combined_charge(grid_, group);
        turn_.tell(Combined{group, charge.blast});
        turn_.run.feats.combinations += 1;
        for (const Point cell : group) {
            grid_.put(cell, gap);
        }
        fire(charge, group.front(), 0);
    }

    /// The special in `cell` will go off at `beat`, whatever hits it meanwhile.
    void light(Point cell, int beat, int depth) {
        lit_.add(cell);
        schedule(Act::fire, beat, cell, depth);
    }

    void finish() {
        while (!agenda_.empty()) {
            const Step step = agenda_.top();
            agenda_.pop();
            beat_ = step.beat;
            if (step.act == Act::fire) {
                fire(charge_of(grid_.at(step.cell)), step.cell, step.detail);
            } else {
                strike(step.cell, sources_[step.detail]);
            }
        }
        Feats& feats = turn_.run.feats;
        feats.longest_chain = std::max(feats.longest_chain, blasts_);
    }

private:
    /// A pop or a blast.
    struct Source {
        Charge charge;
        Point origin;
        int depth = 0;
        Points fruit_points = blasted_fruit_points;
        /// When the next of the specials that it makes goes off.
        int volley_beat = 0;
        /// It hurts nothing twice.
        CellSet touched;
    };

    enum class Act : std::uint8_t { fire, strike };

    struct Step {
        int beat = 0;
        /// Steps of one beat are taken as they were scheduled.
        int order = 0;
        Act act = Act::strike;
        Point cell;
        /// The depth of a firing, or the index of a strike's source.
        int detail = 0;

        bool operator>(const Step& other) const {
            return beat != other.beat ? beat > other.beat : order > other.order;
        }
    };

    void schedule(Act act, int beat, Point cell, int detail) {
        agenda_.push({beat, scheduled_++, act, cell, detail});
    }

    void fire(Charge charge, Point cell, int depth) {
        grid_.put(cell, gap);
        blasts_ += 1;
        std::vector<Reach> reach = reach_of(grid_, charge, cell, beat_);
        for (const Reach& landing : reach) {
            // Nothing fills a gap during a wave.
            if (const Piece piece = grid_.at(landing.cell); piece.is_loose() || piece.is_fixed()) {
                schedule(Act::strike, landing.beat, landing.cell, static_cast<int>(sources_.size()));
            }
        }
        const int last_beat = reach.empty() ? beat_ : reach.back().beat;
        sources_.push_back(
            {.charge = charge, .origin = cell, .depth = depth, .volley_beat = last_beat + fuse_beats});
        turn_.tell(Fired{beat_, cell, charge.blast, charge.kind, depth, std::move(reach)});
    }

    void strike(Point cell, Source& source) {
        if (!source.touched.add(cell)) {
            return;
        }
        const Piece piece = grid_.at(cell);
        if (piece.is_fixed()) {
            hit(cell, worn(piece), source, source.origin);
        } else if (piece.is_fruit()) {
            take_fruit(cell, source);
        } else if (piece.is_special() && !lit_.has(cell)) {
            turn_.tell(Lit{beat_, cell, source.origin});
            light(cell, beat_ + fuse_beats, source.depth + 1);
        }
    }

    void take_fruit(Point cell, Source& source) {
        if (source.charge.makes_specials()) {
            const bool bombs = source.charge.blast == Blast::rainbow_bombs;
            hit(cell, bombs ? Piece::of(Thing::bomb) : rocket_for(cell), source, source.origin);
            light(cell, source.volley_beat, source.depth + 1);
            source.volley_beat += volley_beats;
            return;
        }
        hit(cell, gap, source, source.origin);
        if (source.charge.is_choosy()) {
            hurt_neighbours(cell, source);
        }
    }

    void hurt_neighbours(Point cell, Source& source) {
        for (const Point side : sides) {
            const Point neighbour = cell + side;
            if (const Piece piece = grid_.at(neighbour); piece.is_fixed() && source.touched.add(neighbour)) {
                hit(neighbour, worn(piece), source, cell);
            }
        }
    }

    void hit(Point cell, Piece after, const Source& source, Point from) {
        const Piece before = grid_.at(cell);
        const Points points = before.is_fruit() ? source.fruit_points : layer_points;
        const std::optional<Progress> progress =
            after.thing == before.thing ? std::nullopt : turn_.collect(before);
        grid_.put(cell, after);
        turn_.run.score += points;
        turn_.tell(Hit{beat_, cell, before, after, source.charge.blast, from, points, progress});
    }

    Turn turn_;
    Grid& grid_;
    std::vector<Source> sources_;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> agenda_;
    CellSet lit_;
    int beat_ = 0;
    int scheduled_ = 0;
    int blasts_ = 0;
};

} // namespace

void play_wave(Turn turn, const Group& group) {
    Wave wave(turn);
    if (turn.run.grid.at(group.front()).is_fruit()) {
        wave.pop(group);
        return;
    }
    if (group.size() > 1) {
        wave.combine(group);
    } else {
        wave.light(group.front(), 0, 0);
    }
    wave.finish();
}

void fire_all(Turn turn, int beat) {
    Wave wave(turn);
    for (const Point cell : turn.run.grid.cells()) {
        if (turn.run.grid.at(cell).is_special()) {
            wave.light(cell, beat, 0);
            beat += volley_beats;
        }
    }
    wave.finish();
}

} // namespace fourcade::fruit::orchard
