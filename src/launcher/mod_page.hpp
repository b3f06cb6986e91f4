// The right half of the Mods screen: what a mod is, what it changes, and what is wrong with it, as lines that
// the screen shows a page at a time.
#pragma once

#include "launcher/mod_report.hpp"
#include "stage/painter.hpp"

namespace fourcade {

struct ModLine {
    std::string text;
    TextStyle style;
    std::string icon;
    /// Dimmer, after the text.
    std::string aside;
    /// Keeps clear of the icons' column.
    bool indented = false;
    /// A row of thumbnails, which covers the next two lines too.
    std::vector<std::string> sprites;
};

std::vector<ModLine> lines_about(Context& context, const Mod& mod, const ModReport& report,
                                 const std::vector<std::string>& sprites, int width);
/// For a player who has no mod yet.
std::vector<ModLine> lines_of_welcome(Context& context, int width);
void draw_mod_line(Painter& painter, const ModLine& line, Rect box, std::int64_t age);

} // namespace fourcade
