// A dialog with a row of tabs, over a page that slides when it changes. A row of more than four scrolls.
#pragma once

#include "shell/screens/panel_screen.hpp"

namespace fourcade {

class TabsScreen : public PanelScreen {
public:
    struct Tab {
        /// Its widget is tab/ID.
        std::string id;
        std::string name_key;
        std::string icon;
    };

    TabsScreen(Arcade& arcade, std::string name, LiveText heading, Size page, std::vector<Tab> tabs,
               int first);

protected:
    virtual void on_tab_changed() {}
    /// The tabs and Back are added for it.
    virtual void lay_out_page(Widgets& widgets) = 0;
    virtual void draw_page(Painter& painter) const = 0;

    int tab() const { return tab_; }
    /// Between the tabs and the bottom row.
    Rect page() const;
    /// The page's contents come in from the right for 1, and from the left for -1.
    void slide_in(int direction);

    /// Draws a well, and in it whatever `draw` does, sliding.
    void draw_well(Painter& painter, Rect well, const std::function<void()>& draw) const;
    /// How far the contents are from their place, for widgets that slide too.
    int slide_left() const;
    /// From 0 to 1 after each change, for bars that fill.
    float arrival(const Painter& painter) const;

private:
    void lay_out(Widgets& widgets) final;
    void draw_contents(Painter& painter) const final;
    bool intercept(const Input& input) final;
    bool is_under_the_tabs() const;
    int tab_count() const { return static_cast<int>(tabs_.size()); }
    bool scrolls() const;
    Rect tab_rect(int tab) const;
    void lay_out_arrows(Widgets& widgets);
    void turn_tabs(int step);
    void show_tab(int tab, int direction);

    std::vector<Tab> tabs_;
    int tab_;
    /// The first tab in sight.
    int leftmost_ = 0;
    ActorId contents_;
};

} // namespace fourcade
