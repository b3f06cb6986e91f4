#pragma once

#include "stage/painter.hpp"
#include "stage/widget.hpp"

namespace fourcade {

/// Which part of a long list is showing, and the buttons that turn its pages. With one page it has none.
class Pager {
public:
    explicit Pager(int page_size) : page_size_(page_size) {}

    /// Keeps the page if it still exists.
    void set_count(int count);
    void turn_to_item(int item) { page_ = item / page_size_; }

    int first() const { return page_ * page_size_; }
    int end() const;

    /// `on_turn` is given -1 or 1. The pages wrap around.
    void lay_out(Widgets& widgets, Rect row, const std::function<void(int)>& on_turn);
    void draw(Painter& painter, Rect row) const;

private:
    int pages() const;

    int page_size_;
    int count_ = 0;
    int page_ = 0;
};

/// Adds NAME/previous and NAME/next at the ends of `row`. `on_step` is given -1 or 1.
void add_arrows(Widgets& widgets, const std::string& name, Rect row, const std::function<void(int)>& on_step);

} // namespace fourcade
