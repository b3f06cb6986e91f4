#include "games/defense/view/book/encyclopedia_screen.hpp"

#include "games/defense/view/book/article_page.hpp"
#include "games/defense/view/book_look.hpp"
#include "games/defense/view/campaign/chronicle.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/page_turn.hpp"
#include "stage/passage.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr Size shelf_size{250, article_page_size.h};
constexpr Size contents_size{shelf_size.w + 6 + article_page_size.w, button_pitch + shelf_size.h};

struct Chapter {
    std::string id;
    Articles articles;
    /// Of its tiles.
    Size grid;
};

class EncyclopediaScreen final : public PanelScreen {
public:
    EncyclopediaScreen(Arcade& arcade, const Level& level)
        : PanelScreen(arcade, "encyclopedia", arcade.context.strings.live("defense.encyclopedia.heading"),
                      contents_size),
          chronicle_(arcade), chapters_{{"towers", tower_articles(context_.strings, level), {5, 4}},
                                        {"allies", ally_articles(context_.strings, level), {1, 4}},
                                        {"enemies", enemy_articles(context_.strings, level), {5, 5}}},
          leaf_(timeline_.add({.layer = Actor::unseen_layer})) {
        open_chapter(0);
    }

    bool keeps_beneath_alive() const override { return true; }

    std::optional<Json> game_state() const override {
        const Article* const article = open_article();
        return Json::object(
            {{"chapter", chapter().id},
             {"article", article != nullptr && is_known(*article) ? Json(article->id) : Json()}});
    }

private:
    const Chapter& chapter() const { return chapters_[chapter_]; }
    int chapter_count() const { return static_cast<int>(chapters_.size()); }
    int article_count() const { return static_cast<int>(chapter().articles.size()); }
    const Article* open_article() const {
        return article_ < article_count() ? &chapter().articles[article_] : nullptr;
    }
    bool is_known(const Article& article) const {
        return chapter().id != "enemies" || chronicle_.has_met(article.id);
    }
    std::string id_of(int index) const { return "article/" + chapter().articles[index].id; }
    bool is_paged() const { return article_count() > chapter().grid.w * chapter().grid.h; }

    Rect tabs() const { return {area().x + 22, area().y, 420, button_height}; }
    Rect page() const {
        return {area().right() - article_page_size.w, area().y + button_pitch, article_page_size.w,
                article_page_size.h};
    }
    Rect pager_row() const { return {area().x + 60, bottom_row().y, shelf_size.w - 120, button_height}; }

    Rect tile(int index) const {
        const Size grid = chapter().grid;
        const Size pitch{shelf_size.w / grid.w,
                         (shelf_size.h + 2 - (is_paged() ? button_pitch : 0)) / grid.h};
        const int place = index - pager_.first();
        return {area().x + place % grid.w * pitch.w, page().y + place / grid.w * pitch.h, pitch.w - 2,
                pitch.h - 2};
    }

    void open_chapter(int index) {
        chapter_ = index;
        pager_ = Pager(chapter().grid.w * chapter().grid.h);
        pager_.set_count(article_count());
        turn_to(0);
        note_page_turn(*this);
    }

    void turn_to(int index) {
        article_ = index;
        opened_at_ = clock();
        timeline_.run(leaf_, seq({offset_to({8, 0}), fade_to(context_.may_flash(page()) ? 0.4F : 1),
                                  par({offset_to({}, 120, Ease::out_cubic), fade_to(1, 120)})}));
    }

    void lay_out(Widgets& widgets) override {
        for (int index = 0; index < chapter_count(); ++index) {
            widgets.push_back({.id = "tab/" + chapters_[index].id,
                               .rect = column_of(tabs(), index, chapter_count()),
                               .text = text("defense.encyclopedia.tabs." + chapters_[index].id),
                               .look = index == chapter_ ? Look::primary : Look::button,
                               .on_press = [this, index] { open_chapter(index); }});
        }
        widgets.push_back(back_button(Rect{area().right() - 96, area().y, 96, button_height}));
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            const Article& article = chapter().articles[index];
            widgets.push_back({.id = id_of(index),
                               .rect = tile(index),
                               .text = is_known(article) ? article.name : text("defense.encyclopedia.unmet"),
                               .look = Look::custom,
                               .preferred = index == article_,
                               .on_press = [this, index] {
                                   play("ui/tick");
                                   turn_to(index);
                               }});
        }
        pager_.lay_out(widgets, pager_row(), [this](int /*step*/) { turn_to(pager_.first()); });
    }

    bool intercept(const Input& input) override {
        const int step = input.paging();
        if (step != 0) {
            play("ui/move");
            open_chapter(wrap(chapter_ + step, chapter_count()));
            focus("");
        }
        return step != 0;
    }

    /// The page follows the focus, so that browsing takes no presses.
    void update(int /*ms*/) override {
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            if (index != article_ && is_focused(id_of(index))) {
                turn_to(index);
            }
        }
    }

    void draw_contents(Painter& painter) const override {
        draw_tab_notch(painter, column_of(tabs(), chapter_, chapter_count()));
        draw_control(painter, Control::previous, {tabs().x - 6, tabs().centre().y}, Align::right);
        draw_control(painter, Control::next, {tabs().right() + 6, tabs().centre().y}, Align::left);
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            draw_entry(painter, index);
        }
        pager_.draw(painter, pager_row());
        painter.panel("defense/book/page", page());
        if (const Article* const article = open_article()) {
            if (is_focused(id_of(article_))) {
                painter.panel("ui/focus", tile(article_).grown(3), {.age = clock()});
            }
            const Actor leaf = shown(painter, leaf_);
            const Painter::Scope sliding = painter.shift(leaf.offset);
            const Painter::Scope appearing = painter.fade(leaf.opacity);
            (is_known(*article) ? draw_article : draw_rumour)(painter, page(), *article,
                                                              clock() - opened_at_);
        }
    }

    /// In a chapter of one column, its name and text stand beside its picture.
    void draw_entry(Painter& painter, int index) const {
        const Article& article = chapter().articles[index];
        Rect picture = tile(index);
        if (chapter().grid.w == 1) {
            painter.panel(index == article_ ? "defense/book/option-chosen" : "defense/book/option", picture);
            const Rect words{picture.x + picture.h + 2, picture.y + 10, picture.w - picture.h - 10,
                             line_height(Font::bold)};
            painter.label(article.name, words, {.font = Font::bold, .color = palette::gold4});
            draw_passage(painter, article.text, words.moved({0, words.h + 3}));
            picture = Rect{picture.x, picture.y, picture.h, picture.h}.grown(-6);
        }
        draw_tile(painter, picture, article.thumbnail,
                  is_known(article) ? SpriteStyle{.age = clock() + index * 130}
                                    : SpriteStyle{.opacity = 0.55F, .tint = palette::night0},
                  index == article_);
    }

    Chronicle chronicle_;
    std::vector<Chapter> chapters_;
    int chapter_ = 0;
    int article_ = 0;
    std::int64_t opened_at_ = 0;
    Pager pager_{1};
    ActorId leaf_;
};

} // namespace

std::unique_ptr<Scene> make_encyclopedia_screen(Arcade& arcade, const SharedLevel& level) {
    const AssetStack& assets = arcade.context.assets;
    return std::make_unique<EncyclopediaScreen>(
        arcade, *(level ? level : read_level(assets, read_campaign(assets).levels.front().id)));
}

} // namespace fourcade::defense
