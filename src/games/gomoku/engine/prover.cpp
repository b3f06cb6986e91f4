#include "games/gomoku/engine/prover.hpp"

#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/rule_of_thumb.hpp"

namespace fourcade::gomoku::engine {

namespace {

/// Small enough to clear in a moment, since most proofs are short.
constexpr std::int64_t most_slots = 1 << 17;

} // namespace

Prover::Prover(Position& position, Budget& budget, std::int64_t nodes)
    : position_(position), budget_(budget), attacker_(position.mover()), defender_(position.waiter()),
      fours_(position, budget, FourSearch::Breadth::all, std::min(nodes, most_slots)),
      known_(std::min(nodes, most_slots)) {}

Proof Prover::attack(Allowance allowance) {
    const std::optional<Known> known = known_.find(position_.key());
    if (known && known->stones > 0 && known->stones <= allowance.stones) {
        return {known->stones, known->move};
    }
    if (known && known->failed_stones >= allowance.stones && known->failed_choices >= allowance.choices) {
        return {};
    }
    const Proof proof = choose_attack(allowance);
    Known learned = known.value_or(Known{});
    if (proof.stones > 0) {
        learned.stones = static_cast<std::int16_t>(proof.stones);
        learned.move = static_cast<std::int16_t>(proof.move);
    } else if (!budget_.spent()) {
        learned.failed_stones = static_cast<std::int16_t>(allowance.stones);
        learned.failed_choices = static_cast<std::int16_t>(allowance.choices);
    }
    known_.keep(position_.key(), learned);
    return proof;
}

Proof Prover::choose_attack(Allowance allowance) {
    if (const int stones = fours_.win(allowance.stones)) {
        return {stones, fours_.first_move()};
    }
    // Anything but a four takes a stone, then an open four and a five.
    if (allowance.stones < 3) {
        return {};
    }
    if (const Cell block = position_.points(defender_, Force::five).first(); block != no_cell) {
        return position_.allows(attacker_, block) ? attack_with(block, allowance) : Proof{};
    }
    if (allowance.choices == 0) {
        return {};
    }
    const CellSet threats = building_points(position_, attacker_) |
                            position_.points(attacker_, Force::three) |
                            position_.points(attacker_, Force::double_three);
    MovePicker picker(position_, blocks_of_threes(position_).value_or(threats) | position_.fours(attacker_));
    for (Cell move = picker.next(); move != no_cell && !budget_.spent(); move = picker.next()) {
        if (const Proof proof = attack_with(move, {allowance.stones, allowance.choices - 1});
            proof.stones > 0) {
            return proof;
        }
    }
    return {};
}

Proof Prover::attack_with(Cell move, Allowance allowance) {
    budget_.spend();
    position_.play(move);
    const int rest = defend({allowance.stones - 1, allowance.choices}).stones;
    position_.undo();
    return rest > 0 ? Proof{rest + 1, move} : Proof{};
}

Proof Prover::defend(Allowance allowance, bool thorough) {
    if (const Cell five = position_.find(defender_, Force::five); five != no_cell || allowance.stones < 1) {
        return {0, five};
    }
    if (position_.count(attacker_, Force::five) > 0) {
        return answer_four(allowance);
    }
    const Menace threat = menace(allowance.stones);
    if (threat.stones == 0 && !thorough) {
        return {};
    }
    Proof longest{.stones = threat.stones};
    MovePicker picker(position_, threat.defences);
    for (Cell reply = picker.next(); reply != no_cell; reply = picker.next()) {
        const int stones = attack_after(reply, allowance);
        if (stones == 0) {
            return {0, reply};
        }
        if (stones > longest.stones || longest.move == no_cell) {
            longest = {std::max(stones, longest.stones), reply};
        }
    }
    return longest;
}

Proof Prover::answer_four(Allowance allowance) {
    const Cell block = position_.find(attacker_, Force::five);
    if (!position_.allows(defender_, block)) {
        return {1, no_cell};
    }
    return {position_.count(attacker_, Force::five) > 1 ? 1 : attack_after(block, allowance), block};
}

int Prover::attack_after(Cell reply, Allowance allowance) {
    budget_.spend();
    position_.play(reply);
    const int stones = attack(allowance).stones;
    position_.undo();
    return stones;
}

CellSet Prover::defences(int stones) {
    return menace(stones).defences;
}

Prover::Menace Prover::menace(int stones) {
    position_.pass();
    const int needed = fours_.win(stones);
    const Menace found{needed, needed > 0 ? points_that_matter(fours_.line()) : position_.empty()};
    position_.pass();
    return found;
}

/// A stone stops a run of fours only by standing on it, or by making a four, at once or with the replies.
/// Where the run turns on whether a point is forbidden, any stone might.
CellSet Prover::points_that_matter(const std::vector<Cell>& line) {
    CellSet points;
    bool turns_on_fouls = false;
    for (const Cell cell : line) {
        points.add(cell);
        if (position_.mover() == attacker_) {
            points |= position_.fours(defender_) | position_.points(defender_, Force::five) |
                      position_.points(defender_, Force::forbidden);
            turns_on_fouls = turns_on_fouls || position_.prospect(attacker_, cell).suspect;
        }
        position_.play(cell);
    }
    points |= position_.points(attacker_, Force::five);
    turns_on_fouls = turns_on_fouls || position_.count(attacker_, Force::five) == 1;
    for (std::size_t left = line.size(); left > 0; --left) {
        position_.undo();
    }
    return turns_on_fouls ? position_.empty() : points & position_.empty();
}

} // namespace fourcade::gomoku::engine
