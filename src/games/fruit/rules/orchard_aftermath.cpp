#include "games/fruit/rules/orchard_aftermath.hpp"

#include "games/fruit/rules/orchard_blasts.hpp"
#include "games/fruit/rules/orchard_wave.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

constexpr Points basket_points = 300;
constexpr Points spare_move_points = 400;
constexpr int rockets_per_volley = 12;
constexpr int spare_move_beats = 2;
/// Between a volley's last rocket appearing and its first going off.
constexpr int volley_pause_beats = 4;

constexpr Piece basket{Thing::basket};
constexpr Piece vine{Thing::vine};

std::vector<Point> fruit_cells(const Grid& grid) {
    std::vector<Point> cells = grid.cells();
    std::erase_if(cells, [&](Point cell) { return !grid.at(cell).is_fruit(); });
    return cells;
}

/// The cells of a column that pieces fall through, from the bottom up.
struct Shaft {
    std::array<Point, longest_side> cells;
    int length = 0;
    int gaps = 0;
};

Shaft shaft_of(const Grid& grid, int x) {
    Shaft shaft;
    for (int y = grid.size().h - 1; y >= 0; --y) {
        if (const Piece piece = grid.at({x, y}); piece.falls() || piece.thing == Thing::gap) {
            shaft.cells[shaft.length++] = {x, y};
            shaft.gaps += piece.falls() ? 0 : 1;
        }
    }
    return shaft;
}

/// The column by which a basket enters with the next new fruit, if one is due.
std::optional<int> draw_basket_column(Turn turn) {
    Run& run = turn.run;
    const std::optional<int> goal = turn.goal_for(basket);
    if (!goal || run.grid.count(Thing::basket) >= std::min(run.left[*goal], run.stage->baskets_at_once) ||
        run.grid.count_loose() + run.grid.count(Thing::gap) <= fewest_loose) {
        return std::nullopt;
    }
    std::vector<int> columns = run.stage->basket_columns;
    std::erase_if(columns, [&](int x) { return shaft_of(run.grid, x).gaps == 0; });
    return columns.empty() ? std::nullopt : std::optional(run.random.pick(columns));
}

void fall(Turn turn) {
    Run& run = turn.run;
    const std::optional<int> basket_column = draw_basket_column(turn);
    Fell fell;
    const auto shift = [&](Point from, Point to, Piece piece) {
        run.grid.put(to, piece);
        if (turn.events != nullptr) {
            fell.shifts.push_back({from, to, piece});
        }
    };
    for (int x = 0; x < run.grid.size().w; ++x) {
        const Shaft shaft = shaft_of(run.grid, x);
        if (shaft.gaps == 0) {
            continue;
        }
        int floor = 0;
        for (int place = 0; place < shaft.length; ++place) {
            if (const Piece piece = run.grid.at(shaft.cells[place]); piece.falls()) {
                if (place != floor) {
                    shift(shaft.cells[place], shaft.cells[floor], piece);
                }
                ++floor;
            }
        }
        for (int above = 1; above <= shaft.gaps; ++above) {
            const bool is_basket = basket_column == x && above == shaft.gaps;
            const Piece piece =
                is_basket ? basket : Piece::of(Thing::fruit, run.random.below(run.stage->kind_count()));
            shift({x, -above}, shaft.cells[floor++], piece);
        }
    }
    turn.tell(std::move(fell));
}

/// False if none had arrived.
bool collect_baskets(Turn turn) {
    Grid& grid = turn.run.grid;
    if (!turn.goal_for(basket)) {
        return false;
    }
    bool collected = false;
    for (const Point cell : grid.cells()) {
        if (grid.at(cell) == basket && grid.is_exit(cell)) {
            grid.put(cell, gap);
            turn.run.score += basket_points;
            turn.tell(Collected{cell, basket_points, turn.collect(basket)});
            collected = true;
        }
    }
    return collected;
}

/// The loose fruit alone, as the board that every mode reshuffles.
Board loose_fruit_of(const Grid& grid) {
    Board board(grid.size());
    for (const Point cell : board.cells()) {
        board.put(cell, grid.at(cell).is_fruit() ? grid.at(cell).kind : hole);
    }
    return board;
}

/// Turns spare moves into one volley's rockets, and returns the beat after the last.
int plant_rockets(Turn turn) {
    Run& run = turn.run;
    std::vector<Point> cells = fruit_cells(run.grid);
    run.random.shuffle(cells);
    cells.resize(std::min({static_cast<int>(cells.size()), run.moves_left, rockets_per_volley}));
    int beat = 0;
    for (const Point cell : cells) {
        run.grid.put(cell, rocket_for(cell));
        run.moves_left -= 1;
        run.score += spare_move_points;
        turn.tell(SpareMove{beat, cell, run.grid.at(cell), run.moves_left, spare_move_points});
        beat += spare_move_beats;
    }
    return beat;
}

} // namespace

void settle(Turn turn) {
    do {
        fall(turn);
    } while (collect_baskets(turn));
}

void spread_vine(Turn turn) {
    Run& run = turn.run;
    if (run.grid.count(Thing::vine) == 0 || run.grid.count_loose() <= fewest_loose) {
        return;
    }
    std::vector<VineGrew> shoots;
    for (const Point cell : fruit_cells(run.grid)) {
        for (const Point side : sides) {
            if (run.grid.at(cell + side) == vine) {
                shoots.push_back({.from = cell + side, .to = cell, .before = run.grid.at(cell)});
            }
        }
    }
    if (shoots.empty()) {
        return;
    }
    VineGrew grew = run.random.pick(shoots);
    run.grid.put(grew.to, vine);
    if (const std::optional<int> goal = turn.goal_for(vine)) {
        grew.progress = Progress{*goal, ++run.left[*goal]};
    }
    turn.tell(grew);
}

void revive(Turn turn) {
    Run& run = turn.run;
    if (has_move(run.grid)) {
        return;
    }
    Board board = loose_fruit_of(run.grid);
    const std::vector<Move> moves = reshuffle(board, run.random);
    if (fruit::has_move(board)) {
        Reshuffled reshuffled;
        for (const Move& move : moves) {
            reshuffled.shifts.push_back({move.from, move.to, Piece::of(Thing::fruit, move.kind)});
            run.grid.put(move.to, reshuffled.shifts.back().piece);
        }
        turn.tell(std::move(reshuffled));
        return;
    }
    // No two fruit are alike, or no two of their cells touch.
    const Gifted gifted{run.random.pick(moves).to, Piece::of(Thing::bomb)};
    run.grid.put(gifted.cell, gifted.piece);
    turn.tell(gifted);
}

void play_finale(Turn turn) {
    Run& run = turn.run;
    const Feats feats = run.feats;
    turn.tell(FinaleBegan{run.moves_left});
    while (run.moves_left > 0 || run.grid.count_loose() > run.grid.count(Thing::fruit)) {
        fire_all(turn, plant_rockets(turn) + volley_pause_beats);
        settle(turn);
    }
    run.feats = feats;
}

} // namespace fourcade::fruit::orchard
