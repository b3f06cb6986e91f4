// The widgets of a run's machine: which there are at each moment, what the player is aiming at, and how
// they look.
#pragma once

#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/forecast.hpp"
#include "games/slots/view/run/run_notes.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {

class RunMachine;

/// In the last two there is nothing to do but hurry.
enum class Turn : std::uint8_t { holding, nudging, turning, watching };

/// The widget under the pointer, or the focused one.
struct Aim {
    std::string id;
    Rect rect;
    bool focusable = false;
    /// At most one of these says what it is.
    std::optional<int> hold;
    const Nudge* nudge = nullptr;
    std::optional<Note> note;
    /// Only the pointer can aim at the window.
    std::optional<SymbolId> symbol;
};

struct Presses {
    std::function<void()> big;
    std::function<void(int reel)> hold;
    std::function<void(int reel, int step)> nudge;
    std::function<void()> note;
    std::function<void()> strips;
    std::function<void()> odds;
    std::function<void()> quick;
};

std::string big_button_id(Turn turn);
void lay_out_controls(Widgets& widgets, const Situation& shown, Turn turn, const Strings& strings,
                      const Presses& presses);
/// It points into `forecast`.
Aim aim_at(const Widget& widget, const Situation& shown, const Forecast& forecast);

/// The ids of the buttons that are pointed out. Of nudges, the best is last.
std::vector<std::string> gainful_ids(const Forecast& forecast);

/// For the keys 1 to 4.
std::optional<int> reel_keyed_by(const Input& input);
/// The deck's buttons form a ring. This is the one `step` along from `id`; empty if `id` is not on the deck.
std::string along_the_deck(const std::string& id, int step, Turn turn);
/// For the status bar, unless the turn is `watching`.
Status remark_for(const Situation& shown, Turn turn, const Aim& aim, const Forecast& forecast, Device device,
                  const Strings& strings);
std::vector<Prompt> prompts_for(const Situation& shown, Turn turn, const Aim& aim, const Strings& strings);

void draw_controls(Painter& painter, const RunMachine& machine, Turn turn, const Aim& aim,
                   const std::function<bool(std::string_view)>& is_pressed, std::int64_t age);
/// Above everything: a note's card, or what a nudge would do to a spin that pays `standing`.
void draw_explanation(Painter& painter, const RunMachine& machine, const Aim& aim, Credits standing);

} // namespace fourcade::slots
