// What the odds page says, counted and put into words, in one shape for both modes.
#pragma once

#include "core/json.hpp"
#include "games/slots/rules/reels.hpp"
#include "games/slots/view/machine/figures.hpp"

#include <optional>

namespace fourcade::slots {

struct Situation;
struct Tables;

struct OddsSheet {
    struct Cell {
        int ways = 0;
        std::string prize;
    };

    struct Row {
        std::string symbol;
        std::string name;
        /// Under the name.
        std::string note;
        /// By length; nothing where there is no prize.
        std::array<std::optional<Cell>, reel_count + 1> cells;
        /// In place of the cells, for a symbol that has none.
        std::string instead;
    };

    /// Which spin it is about.
    std::string subject;
    int landings = 0;
    int hits = 0;
    Gauge yardstick;
    Gauge pay;
    std::vector<Figure> figures;
    /// What it all comes to.
    std::string verdict;

    /// The length of the table's first column.
    int shortest = 2;
    std::vector<Row> rows;
    std::string footnote;

    /// The mode's own exact figures, for scripts.
    Json exact = Json::object();
};

OddsSheet odds_sheet(const Tables& tables, const Strings& strings);
OddsSheet odds_sheet(const Situation& now, const Strings& strings);

} // namespace fourcade::slots
