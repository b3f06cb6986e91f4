#include "launcher/cabinet_row.hpp"

#include "launcher/hall_room.hpp"
#include "shell/hidden_games.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

/// Where a room's cabinets stand. Each is drawn for its side of the hall.
constexpr std::array places{78, 233, 407, 562};
constexpr int room_size = places.size();

int index_of(const Arcade& arcade, const Game& game) {
    return static_cast<int>(&game - arcade.games.data());
}

int room_of(int index) {
    return index / room_size;
}

} // namespace

Point foot_of(const Arcade& arcade, const Game& game) {
    // A build that leaves a game out keeps the last at the far end, for which its cabinet is drawn.
    const bool keeps_far_end = &game == &arcade.games.back() && std::ssize(arcade.games) < room_size;
    return {keeps_far_end ? places.back() : places.at(index_of(arcade, game) % room_size), hall_floor};
}

CabinetRow::CabinetRow(const Arcade& arcade, const Game* first) : arcade_(arcade) {
    for (const Game& game : arcade.games) {
        cabinets_.push_back(std::make_unique<Cabinet>(arcade.context, game, foot_of(arcade, game)));
    }
    chosen_ = shown_from(first != nullptr ? index_of(arcade, *first) : 0, 1);
    read_standings();
}

void CabinetRow::choose(const Game& game) {
    chosen().set_lit(&game == &chosen().game());
    chosen_ = index_of(arcade_, game);
}

bool CabinetRow::is_shown(int index) const {
    return !is_hidden(arcade_, arcade_.games[index]);
}

int CabinetRow::shown_from(int index, int step) const {
    const auto count = static_cast<int>(cabinets_.size());
    while (!is_shown(wrap(index, count))) {
        index += step;
    }
    return wrap(index, count);
}

std::vector<Cabinet*> CabinetRow::in_sight() const {
    std::vector<Cabinet*> seen;
    for (int index = 0; index < std::ssize(cabinets_); ++index) {
        if (room_of(index) == room_of(chosen_) && is_shown(index)) {
            seen.push_back(cabinets_[index].get());
        }
    }
    return seen;
}

std::vector<int> CabinetRow::doors() const {
    std::vector<int> firsts;
    for (int index = 0; index < std::ssize(cabinets_); ++index) {
        if (is_shown(index) && (firsts.empty() || room_of(firsts.back()) != room_of(index))) {
            firsts.push_back(index);
        }
    }
    return firsts;
}

const Game& CabinetRow::beside(int step) const {
    return arcade_.games[shown_from(chosen_ + step, step)];
}

const Game& CabinetRow::next_door(int step) const {
    return arcade_.games[doors().at(wrap(room() + step, rooms()))];
}

int CabinetRow::room() const {
    return static_cast<int>(
        std::ranges::count_if(doors(), [this](int door) { return room_of(door) < room_of(chosen_); }));
}

int CabinetRow::rooms() const {
    return static_cast<int>(doors().size());
}

void CabinetRow::read_standings() {
    for (const auto& cabinet : cabinets_) {
        cabinet->set_standing(standing_in(arcade_, cabinet->game()));
    }
}

std::pair<int, int> CabinetRow::medal_tally() const {
    int won = 0;
    int offered = 0;
    for (const Game* const game : shown_games(arcade_)) {
        for (const bool is_won : cabinets_[index_of(arcade_, *game)]->standing().medals) {
            won += int{is_won};
            ++offered;
        }
    }
    return {won, offered};
}

void CabinetRow::step(int ms) {
    for (const auto& cabinet : cabinets_) {
        cabinet->step(ms);
    }
}

bool CabinetRow::moving() const {
    return std::ranges::any_of(cabinets_, &Cabinet::moving);
}

void CabinetRow::draw(Painter& painter) const {
    const std::vector<Cabinet*> seen = in_sight();
    for (const int place : places) {
        const Point foot{place, hall_floor};
        const auto cabinet = std::ranges::find(seen, foot, &Cabinet::foot);
        if (cabinet == seen.end()) {
            draw_dust_sheet(painter, foot);
        } else if (*cabinet != &chosen()) {
            (*cabinet)->draw(painter);
        }
    }
    // Last, so that its halo lies over its neighbours.
    if (is_shown(chosen_)) {
        chosen().draw(painter);
    }
}

} // namespace fourcade
