#include "shell/screens/pager.hpp"

#include <algorithm>

namespace fourcade {

void Pager::set_count(int count) {
    count_ = count;
    page_ = std::min(page_, pages() - 1);
}

int Pager::end() const {
    return std::min(first() + page_size_, count_);
}

int Pager::pages() const {
    return std::max((count_ + page_size_ - 1) / page_size_, 1);
}

void Pager::lay_out(Widgets& widgets, Rect row, const std::function<void(int)>& on_turn) {
    if (pages() > 1) {
        add_arrows(widgets, "page", row, [this, on_turn](int step) {
            page_ = wrap(page_ + step, pages());
            on_turn(step);
        });
    }
}

void Pager::draw(Painter& painter, Rect row) const {
    if (pages() > 1) {
        painter.label(painter.context().strings("pager.page", {{"page", page_ + 1}, {"pages", pages()}}),
                      row.moved({0, -1}), {.color = palette::stone4, .align = Align::centre});
    }
}

void add_arrows(Widgets& widgets, const std::string& name, Rect row,
                const std::function<void(int)>& on_step) {
    constexpr int width = 28;
    widgets.push_back({.id = name + "/previous",
                       .rect = {row.x, row.y, width, row.h},
                       .icon = "ui/icon/left",
                       .on_press = [on_step] { on_step(-1); }});
    widgets.push_back({.id = name + "/next",
                       .rect = {row.right() - width, row.y, width, row.h},
                       .icon = "ui/icon/right",
                       .on_press = [on_step] { on_step(1); }});
}

} // namespace fourcade
