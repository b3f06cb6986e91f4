#include "games/fruit/rules/orchard_layout.hpp"

#include "core/text.hpp"
#include "games/fruit/rules/orchard_stage.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit::orchard {
namespace {

constexpr int shortest_side = 3;
/// The last is the no-break space, which comes with text copied from a web page.
constexpr std::u32string_view blanks = U" \t\u00A0";

struct Symbol {
    char32_t character;
    Piece piece;
};

std::vector<Symbol> legend() {
    std::vector<Symbol> symbols{
        {U'.', Piece::of(Thing::fruit, any_kind)},  {U'#', Piece::of(Thing::hole)},
        {U'1', Piece::of(Thing::crate, 0, 1)},      {U'2', Piece::of(Thing::crate, 0, 2)},
        {U'3', Piece::of(Thing::crate, 0, 3)},      {U'i', Piece::of(Thing::ice, any_kind, 1)},
        {U'I', Piece::of(Thing::ice, any_kind, 2)}, {U'v', Piece::of(Thing::vine)},
        {U'U', Piece::of(Thing::basket)},           {U'-', Piece::of(Thing::rocket_row)},
        {U'|', Piece::of(Thing::rocket_column)},    {U'*', Piece::of(Thing::bomb)}};
    for (Kind kind = 0; kind < most_kinds; ++kind) {
        symbols.push_back({static_cast<char32_t>('a' + kind), Piece::of(Thing::fruit, kind)});
        symbols.push_back({static_cast<char32_t>('A' + kind), Piece::of(Thing::rainbow, kind)});
    }
    return symbols;
}

std::vector<Piece> load_row(const Field& row, int kinds) {
    std::u32string characters = code_points(row.text());
    std::erase_if(characters, [](char32_t character) { return blanks.find(character) != blanks.npos; });
    if (characters.size() < shortest_side || characters.size() > longest_side) {
        row.fail(
            fmt::format("expected {} to {} cells, found {}", shortest_side, longest_side, characters.size()));
    }
    const std::vector<Symbol> symbols = legend();
    std::vector<Piece> pieces;
    for (const char32_t character : characters) {
        const auto refuse = [&](std::string_view cause) {
            row.fail(
                fmt::format("\"{}\" in column {} {}", to_utf8({&character, 1}), pieces.size() + 1, cause));
        };
        const auto symbol = std::find_if(symbols.begin(), symbols.end(),
                                         [&](const Symbol& known) { return known.character == character; });
        if (symbol == symbols.end()) {
            refuse("is unknown; a cell is one of . a-f # 1 2 3 i I v U - | * A-F");
        }
        if (const Kind kind = symbol->piece.kind; kind >= kinds && kind != any_kind) {
            refuse(fmt::format("means fruit number {}, but \"kinds\" lists only {}", kind + 1, kinds));
        }
        pieces.push_back(symbol->piece);
    }
    return pieces;
}

} // namespace

Grid load_layout(const Field& rows, int kinds) {
    const std::vector<Field> items = rows.items(shortest_side, longest_side);
    const std::size_t width = load_row(items.front(), kinds).size();
    Grid layout({static_cast<int>(width), static_cast<int>(items.size())});
    Point cell;
    for (const Field& row : items) {
        const std::vector<Piece> pieces = load_row(row, kinds);
        if (pieces.size() != width) {
            row.fail(fmt::format("has {} cells, but the first row has {}", pieces.size(), width));
        }
        for (const Piece piece : pieces) {
            layout.put(cell, piece);
            cell.x += 1;
        }
        cell = {0, cell.y + 1};
    }
    require_at_rest(layout, rows);
    return layout;
}

Json save_layout(const Grid& layout) {
    const std::vector<Symbol> symbols = legend();
    Json rows = Json::array();
    for (int y = 0; y < layout.size().h; ++y) {
        std::u32string row;
        for (int x = 0; x < layout.size().w; ++x) {
            row += std::find_if(symbols.begin(), symbols.end(), [&](const Symbol& symbol) {
                       return symbol.piece == layout.at({x, y});
                   })->character;
        }
        rows.push(to_utf8(row));
    }
    return rows;
}

void require_at_rest(const Grid& grid, const Field& rows) {
    if (grid.count_loose() < fewest_loose) {
        rows.fail(fmt::format("needs at least {} cells of loose fruit or specials, but has {}", fewest_loose,
                              grid.count_loose()));
    }
    for (const Point cell : grid.cells()) {
        if (grid.at(cell).thing == Thing::basket && grid.is_exit(cell)) {
            rows.items()[cell.y].fail(
                fmt::format("the basket in column {} is at the bottom already", cell.x + 1));
        }
    }
}

} // namespace fourcade::fruit::orchard
