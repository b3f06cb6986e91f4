#include "games/fruit/rules/clear_search.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

/// A fruit on its own is further from being popped than a group is.
int disorder_of(const Heap::Survey& survey) {
    return 2 * survey.singles + static_cast<int>(survey.bunches.size());
}

} // namespace

Search::Search(const Board& board, int breadth) : size_(board.size()), breadth_(breadth) {
    if (const Heap heap(board); heap.empty()) {
        prospect_ = Prospect::clearable;
    } else {
        waiting_.push_back({heap});
    }
}

bool Search::think(int positions) {
    while (positions > 0 && !waiting_.empty()) {
        const Position position = waiting_.back();
        waiting_.pop_back();
        positions -= 1 + expand(position);
        if (waiting_.empty()) {
            go_deeper();
        }
    }
    return waiting_.empty();
}

/// Returns how many positions follow from it.
int Search::expand(const Position& position) {
    const auto index = static_cast<int>(links_.size());
    links_.push_back(position.link);
    const std::vector<Heap::Bunch> bunches = position.heap.survey().bunches;
    for (const Heap::Bunch& bunch : bunches) {
        Position next{position.heap, {bunch.spot, index}};
        next.heap.pop(bunch.spot);
        if (next.heap.empty()) {
            prospect_ = Prospect::clearable;
            best_ = next.link;
            waiting_.clear();
            deeper_.clear();
            break;
        }
        if (!seen_.insert(next.heap).second) {
            continue;
        }
        if (const Heap::Survey survey = next.heap.survey(); !survey.has_orphan && !survey.bunches.empty()) {
            next.disorder = disorder_of(survey);
            deeper_.push_back(next);
        }
    }
    return static_cast<int>(bunches.size());
}

void Search::go_deeper() {
    std::stable_sort(deeper_.begin(), deeper_.end(),
                     [](const Position& a, const Position& b) { return a.disorder < b.disorder; });
    if (std::ssize(deeper_) > breadth_) {
        deeper_.resize(breadth_);
        prospect_ = Prospect::unknown;
    }
    if (!deeper_.empty()) {
        best_ = deeper_.front().link;
    }
    std::reverse(deeper_.begin(), deeper_.end());
    waiting_ = std::exchange(deeper_, {});
    seen_.clear();
}

Route Search::route() const {
    Route route;
    for (Link link = best_; link.before >= 0; link = links_[link.before]) {
        route.push_back(Heap::flipped(link.spot, size_));
    }
    std::reverse(route.begin(), route.end());
    return route;
}

} // namespace fourcade::fruit
