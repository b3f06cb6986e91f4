// A dialog with a field at its top, which is typed into on the keyboard or with keys on the screen.
#pragma once

#include "shell/screens/panel_screen.hpp"

namespace fourcade {

class TypingScreen : public PanelScreen {
public:
    TypingScreen(Arcade& arcade, std::string name, LiveText heading, Size contents);

    bool wants_text() const final { return true; }

protected:
    virtual void type(std::string_view typed) = 0;
    virtual void erase() = 0;
    virtual void submit() = 0;

    /// An override passes on what it does not take.
    bool intercept(const Input& input) override;
    /// The right half of the bottom row.
    Widget done_button(std::string caption);

    /// Sounds the key, and lights the caret anew.
    void note_edit(bool erased);
    /// Sounds a refusal, and shakes the field.
    void note_refusal();
    bool is_caret_lit() const;
    /// The field is drawn within this.
    Painter::Scope shaken_field(Painter& painter) const;

private:
    ActorId field_;
    std::int64_t edited_at_ = 0;
};

} // namespace fourcade
