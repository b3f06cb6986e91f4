#include "games/gomoku/engine/fours.hpp"

#include "games/gomoku/engine/moves.hpp"

#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

bool share_a_five(Spot one, Spot other) {
    const int across = std::abs(one.column - other.column);
    const int down = std::abs(one.row - other.row);
    return (across == 0 || down == 0 || across == down) && std::max(across, down) < winning_length;
}

} // namespace

int FourSearch::win(int stones) {
    backwards_.clear();
    if (const Cell five = position_.find(position_.mover(), Force::five); five != no_cell && stones > 0) {
        backwards_.push_back(five);
        return 1;
    }
    return attack(stones, no_cell);
}

int FourSearch::attack(int stones, Cell previous) {
    const Side attacker = position_.mover();
    const int counters = position_.count(position_.waiter(), Force::five);
    if (stones < 2 || counters > 1) {
        return 0;
    }
    CellSet fours = position_.fours(attacker);
    if (counters == 1) {
        fours &= position_.points(position_.waiter(), Force::five);
    } else if (const Cell open = position_.find(attacker, Force::open_four); open != no_cell) {
        backwards_.push_back(open);
        return 2;
    }
    if (fours.first() == no_cell || failures_.find(position_.key()).value_or(0) >= stones) {
        return 0;
    }
    MovePicker picker(position_, fours);
    for (Cell four = picker.next(); four != no_cell && !budget_.spent(); four = picker.next()) {
        if (counters == 1 || is_promising(four, previous)) {
            if (const int needed = follow(four, stones)) {
                backwards_.push_back(four);
                return needed;
            }
        }
    }
    if (!budget_.spent()) {
        failures_.keep(position_.key(), stones);
    }
    return 0;
}

int FourSearch::follow(Cell four, int stones) {
    const Side attacker = position_.mover();
    budget_.spend();
    position_.play(four);
    const Cell block = position_.points(attacker, Force::five).first();
    int needed = 2;
    if (position_.count(attacker, Force::five) == 1 && position_.allows(position_.mover(), block)) {
        budget_.spend();
        position_.play(block);
        const int rest = attack(stones - 1, four);
        position_.undo();
        needed = rest > 0 ? rest + 1 : 0;
        if (rest > 0) {
            backwards_.push_back(block);
        }
    }
    position_.undo();
    return needed;
}

bool FourSearch::is_promising(Cell four, Cell previous) const {
    const Side attacker = position_.mover();
    if (breadth_ == Breadth::all || position_.prospect(attacker, four).force > Force::four) {
        return true;
    }
    if (previous != no_cell && !share_a_five(spot_of(four), spot_of(previous))) {
        return false;
    }
    // A four that makes nothing else leads nowhere, unless its block may be forbidden.
    const Patterns lines = position_.patterns(attacker, four);
    return position_.restricted(position_.waiter()) ||
           std::count_if(lines.begin(), lines.end(), [](Pattern line) { return line >= Pattern::three; }) > 1;
}

} // namespace fourcade::gomoku::engine
