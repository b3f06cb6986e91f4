#include "launcher/mod_page.hpp"

#include "launcher/sprite_page.hpp"

namespace fourcade {
namespace {

constexpr int indent = 16;
constexpr int thumbnail_side = 34;
constexpr TextStyle title_style{.font = Font::bold, .color = palette::gold4};
constexpr TextStyle body_style{.color = palette::stone4};
constexpr TextStyle faint_style{.color = palette::stone3};

std::string bracketed(const std::string& text) {
    return text.empty() ? "" : "(" + text + ")";
}

class Writer {
public:
    Writer(Context& context, int width) : context_(context), width_(width) {}

    void write(const std::string& text, const TextStyle& style, const std::string& icon = "") {
        const bool indented = !icon.empty();
        const std::size_t first = lines.size();
        for (std::string& line :
             wrap_text(context_.metrics, text, style.font, width_ - (indented ? indent : 0))) {
            lines.push_back({std::move(line), style, lines.size() == first ? icon : "", "", indented});
        }
    }

    void skip() { lines.emplace_back(); }

    std::vector<ModLine> lines;

private:
    Context& context_;
    int width_;
};

void write_credits(Writer& writer, const Strings& strings, const ModLabel& label) {
    const std::string version =
        label.version.empty() ? "" : strings("mods.version", {{"version", label.version}});
    if (!label.author.empty()) {
        writer.lines.push_back({.text = strings("mods.author", {{"name", label.author}}),
                                .style = faint_style,
                                .aside = version});
    } else if (!version.empty()) {
        writer.write(version, faint_style);
    }
}

void write_changes(Writer& writer, const Strings& strings, const ModReport& report) {
    if (report.changes.empty()) {
        writer.write(strings("mods.no-changes"), faint_style);
    }
    for (const ModReport::Change& change : report.changes) {
        writer.lines.push_back({.text = strings("mods.kinds." + change.kind, {{"count", change.count}}),
                                .style = {.font = Font::bold},
                                .aside = bracketed(strings.list(change.places))});
    }
    if (report.needs_trimming) {
        writer.skip();
        writer.write(strings("mods.trim.why"), body_style, "ui/icon/pencil");
    }
    if (report.changes_any("rules")) {
        writer.write(strings("mods.ranked-apart"), {.color = palette::blue4});
    }
}

void write_problems(Writer& writer, const Strings& strings, const ModReport& report) {
    if (!report.problems) {
        writer.write(strings("mods.checking"), faint_style);
    } else if (report.problems->empty()) {
        writer.write(strings("mods.no-problems"), {.color = palette::green5}, "ui/icon/check");
    } else {
        for (const std::string& problem : *report.problems) {
            writer.write(problem, {.color = palette::red4}, "ui/icon/warning");
        }
    }
}

} // namespace

std::vector<ModLine> lines_about(Context& context, const Mod& mod, const ModReport& report,
                                 const std::vector<std::string>& sprites, int width) {
    Writer writer(context, width);
    writer.lines.push_back({.text = report.label.name,
                            .style = title_style,
                            .aside = report.label.name == mod.id ? "" : bracketed(mod.id)});
    write_credits(writer, context.strings, report.label);
    if (!sprites.empty()) {
        writer.lines.push_back({.sprites = sprites});
        writer.skip();
        writer.skip();
    }
    if (!report.label.description.empty()) {
        writer.write(report.label.description, body_style);
    }
    writer.skip();
    write_changes(writer, context.strings, report);
    writer.skip();
    write_problems(writer, context.strings, report);
    return std::move(writer.lines);
}

std::vector<ModLine> lines_of_welcome(Context& context, int width) {
    Writer writer(context, width);
    writer.write(context.strings("mods.welcome.heading"), title_style);
    for (const std::string icon : {"plus", "folder", "pencil", "puzzle"}) {
        writer.skip();
        writer.write(context.strings("mods.welcome." + icon), body_style, "ui/icon/" + icon);
    }
    return std::move(writer.lines);
}

void draw_mod_line(Painter& painter, const ModLine& line, Rect box, std::int64_t age) {
    Rect cell{box.x, box.y + 1, thumbnail_side, thumbnail_side};
    for (const std::string& sprite : line.sprites) {
        painter.fill(cell, palette::night2);
        draw_thumbnail(painter, sprite, cell.grown(-1), age);
        cell.x += thumbnail_side + 3;
    }
    if (!line.icon.empty()) {
        painter.sprite(line.icon, Point{box.x + 6, box.centre().y});
    }
    const int left = box.x + (line.indented ? indent : 0);
    painter.label(line.text, {left, box.y, box.right() - left, box.h}, line.style);
    const int aside = left + painter.width(line.text, line.style.font) + 8;
    if (!line.aside.empty() && box.right() - aside > indent) {
        painter.label(line.aside, {aside, box.y, box.right() - aside, box.h}, faint_style);
    }
}

} // namespace fourcade
