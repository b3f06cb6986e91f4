#include "games/fruit/rules/board_save.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit {

std::vector<std::string> load_kinds(const Field& list, int most) {
    constexpr int fewest = 2;
    std::vector<std::string> kinds;
    for (const Field& item : list.items(fewest, most)) {
        const std::string name = item.text();
        if (name.empty()) {
            item.fail("a fruit needs a name");
        }
        if (std::find(kinds.begin(), kinds.end(), name) != kinds.end()) {
            item.fail(fmt::format("\"{}\" is listed twice", name));
        }
        kinds.push_back(name);
    }
    return kinds;
}

Json save_board(const Board& board, const std::vector<std::string>& kinds) {
    Json rows = Json::array();
    for (int y = 0; y < board.size().h; ++y) {
        Json row = Json::array();
        for (int x = 0; x < board.size().w; ++x) {
            row.push(board.has_fruit({x, y}) ? Json(kinds[board.at({x, y})]) : Json());
        }
        rows.push(std::move(row));
    }
    return rows;
}

Board load_board(const Field& saved, Size size, const std::vector<std::string>& kinds) {
    Board board(size);
    Point cell;
    for (const Field& row : saved.items(size.h, size.h)) {
        for (const Field& name : row.items(size.w, size.w)) {
            board.put(cell, name.choice(kinds));
            cell.x += 1;
        }
        cell = {0, cell.y + 1};
    }
    if (!has_move(board)) {
        saved.fail("no group can be popped");
    }
    return board;
}

Json save_cell(Point cell) {
    return Json::object({{"x", cell.x}, {"y", cell.y}});
}

Point load_cell(const Field& saved, Size size) {
    return {saved["x"].integer(0, size.w - 1), saved["y"].integer(0, size.h - 1)};
}

Json save_highlight(const Group& group) {
    return group.empty() ? Json() : save_cell(group.front());
}

Group load_highlight(const std::optional<Field>& saved, const Board& board) {
    if (!saved) {
        return {};
    }
    Group group = group_at(board, load_cell(*saved, board.size()));
    if (group.size() < smallest_group) {
        saved->fail("a lone fruit cannot be highlighted");
    }
    return group;
}

} // namespace fourcade::fruit
