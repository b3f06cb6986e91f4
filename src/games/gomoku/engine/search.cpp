#include "games/gomoku/engine/search.hpp"

#include "core/random.hpp"
#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/rule_of_thumb.hpp"
#include "games/gomoku/engine/tree.hpp"
#include "games/gomoku/engine/tuning.hpp"

#include <cstdlib>
#include <future>

namespace fourcade::gomoku::engine {

namespace {

/// Roughly, to size a table for a limit in time.
constexpr std::int64_t nodes_a_millisecond = 2000;
/// Shallower passes swing too much for a narrow window to pay.
constexpr int first_narrow_depth = 4;
constexpr int widest_window = 2000;
static_assert(deepest * one_stone <= Memory::deepest);

class Search {
public:
    Search(Position& position, Memory& memory, const Limits& limits, const Manner& manner)
        : position_(position), memory_(memory), manner_(manner), budget_(limits),
          tree_(position, memory, budget_, manner) {}

    /// Helpers skip depths, so that threads do not all work on the same moves at once.
    Choice run(int stride = 1) {
        list_first_moves();
        choice_.move = moves_.front().candidate.cell;
        if (position_.count(position_.mover(), Force::five) > 0) {
            choice_.score = won - 1;
            return choice_;
        }
        const bool nobody_can_win = worth(position_, Side::black) == 0 && worth(position_, Side::white) == 0;
        const int last_depth = nobody_can_win ? 0 : std::min(manner_.depth, position_.empty_count());
        Choice finished;
        while (choice_.depth < last_depth && !settled() && !forced() && !budget_.spent()) {
            deepen(std::min(choice_.depth + stride, last_depth));
            // Short of a win, what an unfinished pass has found is only a bound.
            finished = !budget_.spent() || choice_.score >= decided ? choice_ : finished;
        }
        if (choice_.depth > 0) {
            memory_.keep(position_.key(), {finished.score, choice_.move, finished.depth * one_stone});
        }
        choice_.nodes = budget_.nodes();
        return choice_;
    }

private:
    struct FirstMove {
        Candidate candidate;
        int bonus = 0;
        bool loses = false;
    };

    void list_first_moves() {
        CellSet points;
        for (const Cell cell : sensible_moves(position_)) {
            points.add(cell);
        }
        Random random(manner_.seed);
        for (const Candidate candidate : tree_.ordered(points)) {
            if (std::ssize(moves_) < manner_.breadth) {
                moves_.push_back({candidate, random.between(0, manner_.whim)});
            }
        }
    }

    bool forced() const {
        return !manner_.needs_score && !moves_.front().loses &&
               std::all_of(moves_.begin() + 1, moves_.end(),
                           [](const FirstMove& move) { return move.loses; });
    }

    /// A shorter win seldom turns up in a pass that is deeper than the known one is long.
    bool settled() const {
        return choice_.score <= -decided ||
               (choice_.score >= decided && (!manner_.polishes || choice_.depth >= won - choice_.score));
    }

    /// Expects a score near the last, and widens its window until the score falls inside.
    void deepen(int depth) {
        if (choice_.score >= decided) {
            // The old best has its score already, so only a better one is looked for.
            pass(choice_.score, won, depth);
            choice_.depth = budget_.spent() ? choice_.depth : depth;
            return;
        }
        int below = depth >= first_narrow_depth ? tuning::window : won;
        int above = below;
        for (const int centre = choice_.score + moves_.front().bonus;;) {
            const int alpha = below < widest_window ? centre - below : -won;
            const int beta = above < widest_window ? centre + above : won;
            const int best = pass(alpha, beta, depth);
            if (budget_.spent()) {
                return;
            }
            if ((best > alpha && best < beta) || best >= decided) {
                choice_.score = best > -decided ? choice_.score : best;
                choice_.depth = depth;
                return;
            }
            int& side = best <= alpha ? below : above;
            side = std::max(side * 3, std::abs(best - centre) + tuning::window);
        }
    }

    /// One pass over the first moves. A pass that is cut short still counts, since the old best goes first.
    int pass(int alpha, int beta, int depth) {
        int best = -won;
        for (auto next = moves_.begin(); next != moves_.end() && best < beta; ++next) {
            const int tried = static_cast<int>(next - moves_.begin());
            const auto less_bonus = [&](int bound) {
                return std::abs(bound) < decided ? bound - next->bonus : bound;
            };
            const Tree::Node root{less_bonus(std::max(alpha, best)), less_bonus(beta), depth * one_stone};
            const int score = tree_.try_move(root, next->candidate, tried);
            // A move that is still in doubt is better than one that has just been found to lose.
            const bool all_lost = tried > 0 && best <= -decided && choice_.score < decided;
            if (budget_.spent()) {
                choice_.move = all_lost ? next->candidate.cell : choice_.move;
                break;
            }
            next->loses = score <= -decided;
            best = std::max(best, std::abs(score) < decided ? score + next->bonus : score);
            if (score > root.alpha || (all_lost && !next->loses)) {
                choice_.move = next->candidate.cell;
                // A loss is certain only once every move has been tried.
                choice_.score = next->loses ? choice_.score : score;
                std::rotate(moves_.begin(), next, next + 1);
            }
        }
        return best;
    }

    Position& position_;
    Memory& memory_;
    Manner manner_;
    Budget budget_;
    Tree tree_;
    std::vector<FirstMove> moves_;
    Choice choice_;
};

/// Other threads that search the same position, and help through the table.
class Helpers {
public:
    Helpers(const Position& position, Memory& memory, const Limits& limits, const Manner& manner) {
        const Limits their_limits{limits.nodes, limits.milliseconds, &done_};
        const auto help = [&memory, their_limits, manner](Position own, int stride) {
            // A search is too large for some threads' stacks.
            return std::make_unique<Search>(own, memory, their_limits, manner)->run(stride);
        };
        choices_.reserve(limits.threads);
        try {
            for (int helper = 1; helper < limits.threads; ++helper) {
                choices_.push_back(std::async(std::launch::async, help, position, 1 + helper % 2));
            }
        } catch (const std::exception&) {
            // The system has no room for more, so those that have started will do.
            return;
        }
    }
    ~Helpers() { done_ = true; }
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;

    /// Stops them, and takes one's choice if it has seen further.
    Choice best_with(Choice choice) {
        done_ = true;
        for (std::future<Choice>& helper : choices_) {
            const Choice other = helper.get();
            const std::int64_t nodes = choice.nodes + other.nodes;
            if (std::abs(choice.score) < decided && (other.depth > choice.depth || other.score >= decided)) {
                choice = other;
            }
            choice.nodes = nodes;
        }
        return choice;
    }

private:
    StopFlag done_ = false;
    std::vector<std::future<Choice>> choices_;
};

} // namespace

Choice search(Position& position, Memory& memory, const Limits& limits, const Manner& manner) {
    if (position.empty_count() == position.size() * position.size()) {
        return {.move = cell_of({position.size() / 2, position.size() / 2})};
    }
    // Its clock runs while the helpers start.
    const auto own = std::make_unique<Search>(position, memory, limits, manner);
    Helpers helpers(position, memory, limits, manner);
    return helpers.best_with(own->run());
}

Choice search(const Situation& situation, const Limits& limits, const Manner& manner) {
    Position position(situation);
    Memory memory(limits.milliseconds > 0 ? std::min(limits.nodes, limits.milliseconds * nodes_a_millisecond)
                                          : limits.nodes);
    return search(position, memory, limits, manner);
}

} // namespace fourcade::gomoku::engine
