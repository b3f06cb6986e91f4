// What the last round earned, item by item, on a till roll.
#pragma once

#include "content/strings.hpp"
#include "core/geometry.hpp"
#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
} // namespace fourcade

namespace fourcade::slots {

class Receipt {
public:
    struct Item {
        std::string icon;
        LiveText label;
        int tokens = 0;
        /// In place of tokens.
        std::optional<int> line;
    };

    /// Nothing is printed yet.
    Receipt(const Situation& now, const Strings& strings);

    bool is_printed() const { return printed_ == std::ssize(items_); }
    int printed() const { return printed_; }
    /// It must not be printed yet.
    const Item& print_next() { return items_[printed_++]; }
    void print_all() { printed_ = static_cast<int>(items_.size()); }
    /// What is still to be printed.
    int tokens_to_come() const;
    std::optional<int> line_to_come() const;

    /// Where what an item pays leaves the paper.
    static Point edge_of(int item, Rect face);
    void draw(Painter& painter, Rect face) const;

private:
    int round_;
    int total_;
    std::vector<Item> items_;
    int printed_ = 0;
};

} // namespace fourcade::slots
