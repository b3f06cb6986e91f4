#include "shell/screens/help_screen.hpp"

#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/button_look.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int gap = 8;
constexpr int well_border = 3;

int height_of(const Context& context, const std::string& words, int width) {
    return paragraph_height(context.metrics, words, Font::regular, width);
}

/// Nothing for a game without one.
Size framed_picture_size(const Context& context, const Game& game) {
    if (!context.sprites.has(game.sprite("help"))) {
        return {};
    }
    const Size picture = context.sprites.size(game.sprite("help"));
    return {picture.w + 2 * well_border, picture.h + 2 * well_border};
}

/// In a well as wide as the column, at its top. Returns its bottom.
int draw_picture(Painter& painter, const Game& game, Rect column, std::int64_t age) {
    const Size size = framed_picture_size(painter.context(), game);
    const Rect well{column.x, column.y, column.w, size.h};
    if (!well.empty()) {
        painter.panel("ui/well", well);
        painter.panel(game.sprite("help"), Rect::around(well.centre(), size).grown(-well_border),
                      {.age = age, .essential = true});
    }
    return well.bottom();
}

/// A game that lists none has its introduction as its only one.
struct Topic {
    std::string id;
    std::string heading_key;
    std::string text_key;
};

std::vector<Topic> topics_of(const Game& game) {
    if (game.help_topics.empty()) {
        return {{"intro", game.key("name"), game.key("intro")}};
    }
    std::vector<Topic> topics;
    topics.reserve(game.help_topics.size());
    for (const std::string& id : game.help_topics) {
        topics.push_back({id, game.key("help." + id + ".heading"), game.key("help." + id + ".text")});
    }
    return topics;
}

class IntroCard : public PanelScreen {
public:
    IntroCard(Arcade& arcade, const Game& game)
        : PanelScreen(arcade, "intro", arcade.context.strings.live(game.key("name")),
                      size_for(arcade.context, game)),
          game_(game) {}

private:
    static Size size_for(Context& context, const Game& game) {
        constexpr int width = 270;
        return {width, framed_picture_size(context, game).h +
                           height_of(context, text_with_controls(context, game.key("intro")), width) +
                           2 * gap + button_height};
    }

    void lay_out(Widgets& widgets) override {
        widgets.push_back({.id = "ok",
                           .rect = Rect::around(bottom_row().centre(), {120, button_height}),
                           .text = text("shell.help.got-it"),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .on_press = [this] { close(); }});
    }

    void draw_contents(Painter& painter) const override {
        const int top = draw_picture(painter, game_, area(), clock()) + gap - 2;
        painter.paragraph(text_with_controls(context_, game_.key("intro")),
                          {area().x, top, area().w, bottom_row().y - top}, {.align = Align::centre});
    }

    const Game& game_;
};

class HelpScreen : public PanelScreen {
public:
    HelpScreen(Arcade& arcade, const Game& game)
        : PanelScreen(arcade, "help", arcade.context.strings.live("shell.help.heading"),
                      size_for(arcade.context, game)),
          game_(game), pages_(paginate(arcade.context, game)) {
        pager_.set_count(static_cast<int>(pages_.size()));
    }

    Json view_state() const override {
        return Json::object({{"topics", Json::array_of(pages_[pager_.first()].topics,
                                                       [](const Topic& topic) { return topic.id; })},
                             {"texts", Json::array_of(pages_[pager_.first()].topics,
                                                      [this](const Topic& topic) { return text_of(topic); })},
                             {"controls", Json::array_of(control_rows(), [](const ControlRow& row) {
                                  return Json::object({{"text", row.meaning}, {"mouse", row.by_mouse}});
                              })}});
    }

private:
    struct ControlRow {
        Control control = Control::none;
        std::string meaning;
        std::string by_mouse;
    };

    struct Page {
        std::vector<Topic> topics;
        int height = 0;
    };

    static constexpr int tallest_page = 280;
    static constexpr int left_width = 270;
    static constexpr int topics_width = 300;
    static constexpr int control_pitch = 16;
    static constexpr int topic_gap = 5;

    static std::vector<Page> paginate(Context& context, const Game& game) {
        std::vector<Page> pages(1);
        for (const Topic& topic : topics_of(game)) {
            const std::string words = text_with_controls(context, topic.text_key);
            const int height =
                line_pitch(words, Font::regular) + height_of(context, words, topics_width) + topic_gap;
            if (pages.back().height > 0 && pages.back().height + height > tallest_page) {
                pages.emplace_back();
            }
            pages.back().topics.push_back(topic);
            pages.back().height += height;
        }
        return pages;
    }

    static Size size_for(Context& context, const Game& game) {
        const int topics = std::ranges::max(paginate(context, game), {}, &Page::height).height;
        const int controls = static_cast<int>(game.controls.size() + 2) * control_pitch + 2 * well_border;
        return {left_width + 2 * gap + topics_width,
                std::max(topics, framed_picture_size(context, game).h + controls + gap) + button_pitch};
    }

    std::string text_of(const Topic& topic) const { return text_with_controls(context_, topic.text_key); }

    Rect pager_row() const { return {area().right() - 132, bottom_row().y, 132, button_height}; }

    void lay_out(Widgets& widgets) override {
        widgets.push_back(back_button());
        pager_.lay_out(widgets, pager_row(), [](int /*step*/) {});
    }

    /// Unless the game says otherwise, the mouse points, clicks, or has a button on the screen.
    /// A finger taps where the mouse points, and taps again where it clicks.
    std::string by_mouse(const ControlHint& hint) const {
        const bool touch = context_.touch;
        if (const std::string own = game_.key((touch ? "touch." : "mouse.") + hint.name);
            context_.strings.has(own)) {
            return text(own);
        }
        if (Input{.kind = Input::Kind::press, .control = hint.control}.direction() != Point{}) {
            return text(touch ? "shell.help.tap" : "shell.help.point");
        }
        if (hint.control == Control::confirm) {
            return text(touch ? "controls.tap-again" : "shell.help.click");
        }
        return by_button();
    }

    std::string by_button() const {
        return text(context_.touch ? "shell.help.tap-button" : "shell.help.button");
    }

    std::vector<ControlRow> control_rows() const {
        std::vector<ControlRow> rows;
        rows.reserve(game_.controls.size() + 1);
        for (const ControlHint& hint : game_.controls) {
            rows.push_back({hint.control, text(game_.key("controls." + hint.name)), by_mouse(hint)});
        }
        rows.push_back({Control::pause, text("shell.help.pause"), by_button()});
        return rows;
    }

    void draw_controls(Painter& painter, int top) const {
        constexpr int mouse_x = 120;
        constexpr int keys_x = 200;
        constexpr int pad_x = 240;
        const std::vector<ControlRow> rows = control_rows();
        const Rect well{area().x, top, left_width,
                        static_cast<int>(rows.size() + 1) * control_pitch + 2 * well_border};
        painter.panel("ui/well", well);
        Rect line{well.x + well_border, top + well_border, well.w - 2 * well_border, control_pitch};
        const auto cell = [&line](int from, int to) {
            return Rect{line.x + from, line.y, to - from - 2, line.h};
        };
        const TextStyle heading{.font = Font::bold, .color = palette::gold3};
        painter.label(text("shell.help.controls"), cell(5, mouse_x), heading);
        painter.label(text(context_.touch ? "shell.help.touch" : "shell.help.mouse"), cell(mouse_x, keys_x),
                      heading);
        painter.label(text("shell.help.keys"), cell(keys_x, pad_x), heading);
        painter.label(text("shell.help.pad"), cell(pad_x, line.w + 2), heading);
        for (const ControlRow& row : rows) {
            line.y += line.h;
            painter.panel("ui/row", line);
            painter.label(row.meaning, cell(5, mouse_x));
            painter.label(row.by_mouse, cell(mouse_x, keys_x), {.color = palette::blue4});
            ButtonPicture key = picture_of_control(context_, Device::keyboard, row.control);
            // A wide cap reaches into what the mouse's column leaves free.
            const int free_x = std::min(mouse_x + painter.width(row.by_mouse) + 4, keys_x);
            key.width = std::min(key.width, pad_x - free_x);
            draw_button_picture(painter, key,
                                {line.x + std::min(keys_x, pad_x - key.width), line.centre().y - 1});
            draw_control(painter, row.control, {line.x + pad_x + 2, line.centre().y - 1}, Device::pad);
        }
    }

    void draw_contents(Painter& painter) const override {
        draw_controls(painter,
                      draw_picture(painter, game_, {area().x, area().y, left_width, area().h}, clock()) + 4);
        Rect box{area().right() - topics_width, area().y - 2, topics_width, 0};
        pager_.draw(painter, pager_row());
        for (const Topic& topic : pages_[pager_.first()].topics) {
            const int rule =
                6 + painter.text(text(topic.heading_key), box.origin(),
                                 {.font = Font::bold, .color = palette::gold3, .shadow = palette::night0});
            painter.fill({box.x + rule, box.y + 7, std::max(box.w - rule, 0), 1}, palette::night4);
            const std::string words = text_of(topic);
            box.y += line_pitch(words, Font::regular);
            box.h = height_of(context_, words, box.w);
            box.y += painter.paragraph(words, box) + topic_gap;
        }
    }

    const Game& game_;
    std::vector<Page> pages_;
    Pager pager_{1};
};

} // namespace

std::unique_ptr<Scene> make_intro_card(Arcade& arcade, const Game& game) {
    return std::make_unique<IntroCard>(arcade, game);
}

std::unique_ptr<Scene> make_help_screen(Arcade& arcade, const Game& game) {
    return std::make_unique<HelpScreen>(arcade, game);
}

} // namespace fourcade
