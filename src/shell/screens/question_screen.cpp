#include "shell/screens/question_screen.hpp"

#include "shell/screens/panel_screen.hpp"

#include <algorithm>

namespace fourcade {
namespace {

Size size_for(Context& context, const Question& question) {
    constexpr int width = 264;
    return {width,
            paragraph_height(context.metrics, question.text, Font::regular, width) + 14 + button_height};
}

class QuestionScreen : public PanelScreen {
public:
    QuestionScreen(Arcade& arcade, Question question)
        : PanelScreen(arcade, question.name, question.heading, size_for(arcade.context, question)),
          question_(std::move(question)), asking_pad_(context_.device == Device::pad ? context_.pad : 0) {}

    Json view_state() const override { return Json::object({{"text", question_.text}}); }

private:
    /// An opponent's pad must not answer for the one that asked, unless that has been unplugged.
    bool intercept(const Input& input) override {
        const bool meddles = input.kind == Input::Kind::press && input.device == Device::pad &&
                             input.pad != asking_pad_ &&
                             std::ranges::count(context_.pads, asking_pad_, &Pad::number) > 0;
        if (meddles) {
            play("ui/refuse");
        }
        return meddles;
    }

    void lay_out(Widgets& widgets) override {
        widgets.push_back({.id = "yes",
                           .rect = column_of(bottom_row(), 0, 2),
                           .text = question_.yes,
                           .icon = "ui/icon/warning",
                           .on_press = [this] {
                               close();
                               question_.on_yes();
                           }});
        widgets.push_back({.id = "no",
                           .rect = column_of(bottom_row(), 1, 2),
                           .text = question_.no,
                           .look = Look::primary,
                           .preferred = true,
                           .shortcut = Control::back,
                           .on_press = [this] { close(); }});
    }

    void draw_contents(Painter& painter) const override {
        painter.paragraph(question_.text, area().moved({0, 2}), {.align = Align::centre});
    }

    Question question_;
    /// 0 if it was not a pad that asked.
    int asking_pad_;
};

} // namespace

std::unique_ptr<Scene> make_question_screen(Arcade& arcade, Question question) {
    return std::make_unique<QuestionScreen>(arcade, std::move(question));
}

std::unique_ptr<Scene> ask_to_replace_game(Arcade& arcade, const std::string& warning,
                                           std::function<void()> on_yes) {
    const Strings& strings = arcade.context.strings;
    const bool resigns = !warning.empty();
    return make_question_screen(arcade,
                                {strings(resigns ? "shell.replace.resign-heading" : "shell.replace.heading"),
                                 resigns ? warning : strings("shell.replace.text"),
                                 strings(resigns ? "shell.replace.resign" : "shell.replace.yes"),
                                 strings("shell.replace.no"), std::move(on_yes)});
}

} // namespace fourcade
