#include "games/gomoku/view/review/export_screen.hpp"

#include "core/error.hpp"
#include "core/signature.hpp"
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"
#include "shell/screens/panel_screen.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

constexpr int report_height = 6 * line_height(Font::regular) + 8;
constexpr Size contents{372, button_pitch + 2 + report_height + 6 + button_height};

/// The letters and digits of a name that every file system takes.
std::string file_word(std::string_view name, std::string_view otherwise) {
    constexpr std::size_t longest = 16;
    std::string word = ascii_lower(name);
    std::erase_if(
        word, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); });
    return word.empty() ? std::string(otherwise) : word.substr(0, longest);
}

/// The same game always has the same name, and no other game has it.
std::string file_stem(const Record& record) {
    constexpr std::size_t digits = 8;
    return fmt::format("{}-{}-{}", file_word(record.black, "black"), file_word(record.white, "white"),
                       signature_of(write_sgf(record)).substr(0, digits));
}

class ExportScreen final : public PanelScreen {
public:
    ExportScreen(Arcade& arcade, Record record, bool copy_at_once)
        : PanelScreen(arcade, "gomoku-export", arcade.context.strings.live("gomoku.review.export"), contents),
          record_(std::move(record)),
          folder_(arcade.store.folder() + "/records"), report_{text("gomoku.export.folder"), folder_,
                                                               palette::stone3} {
        if (copy_at_once) {
            focus("copy");
            attempt([this] { return copy(); });
        }
    }

    Json view_state() const override {
        return Json::object({{"heading", report_.heading}, {"detail", report_.detail}});
    }

private:
    struct Report {
        std::string heading;
        std::string detail;
        Color colour;
    };

    void lay_out(Widgets& widgets) override {
        const auto add = [&](const std::string& id, const char* icon, const std::function<Report()>& deed) {
            widgets.push_back({.id = id,
                               .rect = column_of({area().x, area().y, area().w, button_height},
                                                 static_cast<int>(widgets.size()), 3),
                               .text = text("gomoku.export." + id),
                               .icon = icon,
                               .on_press = [this, deed] { attempt(deed); }});
        };
        add("sgf", "gomoku/icon/save", [this] { return save_as("sgf"); });
        add("psq", "gomoku/icon/save", [this] { return save_as("psq"); });
        add("copy", "gomoku/icon/copy", [this] { return copy(); });
        widgets.back().shortcut = Control::copy;
        widgets.push_back(back_button());
    }

    void attempt(const std::function<Report()>& deed) {
        try {
            report_ = deed();
            play("ui/toast");
        } catch (const Error& error) {
            report_ = {text("gomoku.export.failed"), error.what(), palette::red4};
            play("ui/refuse");
        }
    }

    Report save_as(std::string_view ending) const {
        const std::string path = fmt::format("{}/{}.{}", folder_, file_stem(record_), ending);
        write_record_file(path, record_);
        return {text("gomoku.export.saved"), path, palette::green5};
    }

    Report copy() const {
        const std::string moves = write_for_clipboard(record_);
        context_.clipboard.write(moves);
        return {text("gomoku.export.copied"), moves, palette::green5};
    }

    void draw_contents(Painter& painter) const override {
        const Rect well{area().x, area().y + button_pitch + 2, area().w, report_height};
        painter.panel("ui/well", well);
        const Rect inside = well.grown(-4);
        const Painter::Scope within = painter.clip(inside);
        painter.text(report_.heading, inside.origin() + Point{2, 0},
                     {.font = Font::bold, .color = report_.colour});
        painter.paragraph(report_.detail,
                          {inside.x + 2, inside.y + line_height(Font::bold), inside.w - 4, 0});
    }

    Record record_;
    std::string folder_;
    Report report_;
};

} // namespace

std::unique_ptr<Scene> make_export_screen(Arcade& arcade, Record record, bool copy_at_once) {
    return std::make_unique<ExportScreen>(arcade, std::move(record), copy_at_once);
}

} // namespace fourcade::gomoku
