#include "games/slots/view/run/strips_screen.hpp"

#include "games/slots/view/run/line_diagram.hpp"
#include "games/slots/view/run/piece_card.hpp"
#include "games/slots/view/run/prize_list.hpp"
#include "games/slots/view/run/strip_rack.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::slots {
namespace {

constexpr int gap = 6;
constexpr int list_width = 286;
constexpr int side_width = 152;
constexpr int card_height = 176;
constexpr int lines_across = 4;
constexpr Size contents_size{StripRack::size.w + list_width + side_width + 2 * gap, StripRack::size.h};

class StripsScreen final : public PanelScreen {
public:
    StripsScreen(Arcade& arcade, Situation now)
        : PanelScreen(arcade, "strips", arcade.context.strings.live("slots.strips.heading"), contents_size),
          now_(std::move(now)), rack_(area().origin(), now_),
          prizes_(now_, context_.strings, {rack_.area().right() + gap, area().y, list_width, area().h}) {
        for (int reel = 0; reel < reel_count; ++reel) {
            for (int place = 0; place < std::ssize(now_.strips[reel]); ++place) {
                exhibits_.push_back(
                    {cell_id(reel, place), rack_.cell(reel, place), now_.strips[reel][place]});
            }
        }
        for (const PrizeList::Row& row : prizes_.rows()) {
            exhibits_.push_back({"prize/" + now_.tables->symbols[row.symbol].id, row.rect, row.symbol});
        }
        for (int line = 0; line < now_.lines; ++line) {
            exhibits_.push_back({"earned/" + std::to_string(line), line_rect(line), std::nullopt, line});
        }
    }

    Json view_state() const override { return Json::object({{"card", card().name}}); }

private:
    /// Something to point at: a symbol, or else a pay line.
    struct Exhibit {
        std::string id;
        Rect rect;
        std::optional<SymbolId> symbol;
        int line = 0;
    };

    Rect card_frame() const { return {area().right() - side_width, area().y, side_width, card_height}; }
    Rect line_rect(int line) const {
        constexpr Size size{side_width / lines_across, 30};
        return {card_frame().x + line % lines_across * size.w,
                card_frame().bottom() + 24 + line / lines_across * size.h, size.w, size.h};
    }

    const Exhibit* focused_exhibit() const {
        const auto found = std::find_if(exhibits_.begin(), exhibits_.end(),
                                        [this](const Exhibit& exhibit) { return is_focused(exhibit.id); });
        return found == exhibits_.end() ? nullptr : &*found;
    }

    PieceCard card() const {
        const Exhibit* const exhibit = focused_exhibit();
        if (exhibit == nullptr) {
            return {.sprite = "slots/rack/key",
                    .name = text("slots.strips.key.name"),
                    .kind = text("slots.strips.key.kind"),
                    .text = text("slots.strips.key.text"),
                    .facts = {text("slots.strips.key.fair")}};
        }
        return exhibit->symbol ? symbol_card(now_, *exhibit->symbol, context_.strings)
                               : line_card(now_, exhibit->line, context_.strings);
    }

    void lay_out(Widgets& widgets) override {
        for (const Exhibit& exhibit : exhibits_) {
            widgets.push_back({.id = exhibit.id, .rect = exhibit.rect, .look = Look::custom});
        }
        widgets.push_back(back_button(Rect{card_frame().x, bottom_row().y, side_width, button_height}));
        widgets.back().preferred = true;
    }

    /// The control that opens it also closes it, for a quick look.
    bool intercept(const Input& input) override {
        if (input.is(Control::previous)) {
            on_back();
        }
        return input.is(Control::previous);
    }

    void draw_contents(Painter& painter) const override {
        const Exhibit* const exhibit = focused_exhibit();
        const std::optional<SymbolId> symbol = exhibit != nullptr ? exhibit->symbol : std::nullopt;
        const bool on_rack = exhibit != nullptr && rack_.area().contains(exhibit->rect.centre());
        rack_.draw(painter, {.lit = symbol ? SymbolSet::only(*symbol) : SymbolSet{},
                             .window = true,
                             .cursor = on_rack ? std::optional(exhibit->rect) : std::nullopt,
                             .age = clock()});
        prizes_.draw(painter, symbol);
        painter.panel("ui/card", card_frame());
        draw_card(painter, card(), card_frame().grown(-8));
        painter.text(text("slots.shop.lines", {{"have", now_.lines}, {"most", now_.tables->lines.size()}}),
                     line_rect(0).origin() + Point{5, -14}, {.font = Font::bold, .color = palette::gold3});
        for (int line = now_.lines; line < std::ssize(now_.tables->lines); ++line) {
            painter.panel("ui/well", Rect::around(line_rect(line).centre(), {27, 21}));
        }
        for (int line = 0; line < now_.lines; ++line) {
            draw_earned_line(painter, now_, line, line_rect(line).centre());
        }
        if (exhibit != nullptr && !on_rack) {
            painter.panel("slots/shop/cursor", exhibit->rect.grown(2), {.age = clock()});
        }
    }

    Situation now_;
    StripRack rack_;
    PrizeList prizes_;
    std::vector<Exhibit> exhibits_;
};

} // namespace

std::unique_ptr<Scene> make_strips_screen(Arcade& arcade, const Situation& now) {
    return std::make_unique<StripsScreen>(arcade, now);
}

} // namespace fourcade::slots
