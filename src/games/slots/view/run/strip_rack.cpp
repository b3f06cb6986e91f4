#include "games/slots/view/run/strip_rack.hpp"

#include "stage/painter.hpp"

#include <cmath>
#include <numeric>

namespace fourcade::slots {
namespace {

// As the rack's picture has them.
constexpr Point first_cell{8, 30};
constexpr Size cell_size{34, 22};
constexpr int paper_top = 17;
constexpr int paper_width = 26;

constexpr int seam_height = 10;
constexpr float slide_ms = 55;

/// From 0 to 1 and back, about once a second.
float throb(std::int64_t age) {
    return 0.5F + 0.5F * std::sin(static_cast<float>(age % 900) * 6.2832F / 900);
}

} // namespace

std::string cell_id(int reel, int place) {
    return "strip/" + std::to_string(reel) + "/" + std::to_string(place);
}

StripRack::StripRack(Point origin, const Situation& now) : origin_(origin), now_(now) {
    for (int reel = 0; reel < reel_count; ++reel) {
        rows_[reel].resize(now.strips[reel].size());
        std::iota(rows_[reel].begin(), rows_[reel].end(), 0.0F);
    }
}

Rect StripRack::cell(int reel, int place) const {
    const Point corner = origin_ + first_cell + Point{reel * cell_size.w, place * cell_size.h};
    return {corner.x, corner.y, cell_size.w, cell_size.h};
}

Rect StripRack::seam(int reel, int place) const {
    const Rect below = cell(reel, place);
    return {below.x, below.y - seam_height / 2, below.w, seam_height};
}

Rect StripRack::core(int reel, int place) const {
    return Rect::around(cell(reel, place).centre(), {cell_size.w, cell_size.h - seam_height});
}

Point StripRack::centre_at(int reel, float row) const {
    return cell(reel, 0).centre() + Point{0, nearest(row * cell_size.h)};
}

bool StripRack::previews(Verb verb, int reel) const {
    return preview_ && preview_->verb == verb && preview_->reel == reel;
}

void StripRack::follow(const Command& command) {
    std::vector<float>& rows = rows_[command.reel];
    if (command.verb == Verb::add_symbol) {
        rows.insert(rows.begin() + command.place, static_cast<float>(command.place) - 0.5F);
    } else if (command.verb == Verb::remove_symbol) {
        rows.erase(rows.begin() + command.place);
    }
    preview_.reset();
}

void StripRack::update(int ms) {
    const float share = 1 - std::exp(static_cast<float>(-ms) / slide_ms);
    for (int reel = 0; reel < reel_count; ++reel) {
        for (int place = 0; place < std::ssize(rows_[reel]); ++place) {
            auto goal = static_cast<float>(place);
            // They part evenly, so that the newcomer lies under the pointer.
            if (previews(Verb::add_symbol, reel)) {
                goal += place < preview_->place ? -0.5F : 0.5F;
            }
            rows_[reel][place] = mix(rows_[reel][place], goal, share);
        }
    }
}

void StripRack::draw(Painter& painter, const RackMarks& marks) const {
    painter.sprite("slots/rack/frame", origin_);
    for (int reel = 0; reel < reel_count; ++reel) {
        draw_strip(painter, reel, marks);
        const Point spool{cell(reel, 0).centre().x, origin_.y + 11};
        painter.sprite("slots/rack/spool", spool);
        painter.text(painter.context().strings.number(reel + 1), spool - Point{0, 7},
                     {.font = Font::bold, .color = palette::wood0, .align = Align::centre});
        if (marks.window) {
            draw_window(painter, reel);
        }
    }
    if (marks.cursor) {
        painter.panel("slots/shop/cursor", Rect::around(marks.cursor->centre(), {34, 30}),
                      {.age = marks.age});
    }
    draw_preview(painter, marks.age);
}

void StripRack::draw_strip(Painter& painter, int reel, const RackMarks& marks) const {
    const RunStrip& strip = now_.strips[reel];
    const int length = static_cast<int>(strip.size());
    const bool parted = previews(Verb::add_symbol, reel);
    const float last_row = rows_[reel].back() + (parted && preview_->place == length ? 1.0F : 0.0F);
    const Point end = centre_at(reel, last_row) + Point{0, cell_size.h / 2 + 5};
    const int top = origin_.y + paper_top;
    painter.panel("slots/rack/paper", {end.x - paper_width / 2, top, paper_width, end.y - top});
    for (int place = 0; place < length; ++place) {
        const Point at = centre_at(reel, rows_[reel][place]);
        if (marks.lit.has(strip[place])) {
            painter.sprite("slots/rack/lit", at);
        }
        if (!previews(Verb::swap_symbol, reel) || preview_->place != place) {
            painter.sprite(icon(strip[place]), at);
        }
    }
    if (marks.gaps && length < longest_strip && !parted) {
        for (int place = 0; place <= length; ++place) {
            painter.sprite("slots/rack/seam", seam(reel, place).centre(), {.age = marks.age});
        }
    }
}

/// A strip is a loop, so the three may lie at both its ends.
void StripRack::draw_window(Painter& painter, int reel) const {
    constexpr std::array<std::string_view, 3> parts{"slots/rack/window-top", "slots/rack/window-middle",
                                                    "slots/rack/window-bottom"};
    for (int row = -1; row <= 1; ++row) {
        const int place = wrap(now_.stops[reel] + row, static_cast<int>(now_.strips[reel].size()));
        painter.sprite(parts[row + 1], cell(reel, place).centre());
    }
}

void StripRack::draw_preview(Painter& painter, std::int64_t age) const {
    if (!preview_) {
        return;
    }
    const Command& edit = *preview_;
    const bool adding = edit.verb == Verb::add_symbol;
    const Point at = adding ? seam(edit.reel, edit.place).centre() : cell(edit.reel, edit.place).centre();
    if (edit.verb == Verb::remove_symbol) {
        painter.sprite("slots/rack/cut", at, {.age = age});
        return;
    }
    painter.sprite("slots/rack/new", at);
    painter.sprite(icon(now_.shop.symbols[edit.item].symbol), at,
                   {.opacity = 0.7F + 0.3F * throb(painter.comfort().flash(age))});
    painter.sprite(adding ? "slots/rack/plus" : "slots/rack/swap", at + Point{14, -11});
}

} // namespace fourcade::slots
