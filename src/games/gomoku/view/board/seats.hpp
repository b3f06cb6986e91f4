// The two players: a plaque with a portrait each. The one to act has the lit plaque.
#pragma once

#include "games/gomoku/rules/match.hpp"
#include "stage/vignette.hpp"

namespace fourcade::gomoku {

enum class Bearing : std::uint8_t { waiting, acting, won, lost, drew };

/// Of the player of `side`, who is `to_act` or not.
Bearing bearing_of(const Match& match, Side side, bool to_act);

struct Occupant {
    std::string name;
    /// A line under the name, such as a rating.
    std::string detail;
    /// An opponent's id; empty for a person.
    std::string computer;
    /// A person's portraits are gomoku/portrait/LIKENESS/MOOD; without one, those of the colour.
    std::string likeness;
    Bearing bearing = Bearing::waiting;
    /// Milliseconds, if there is a clock.
    std::optional<int> time_left;
    /// Shown in a bubble over the plaque.
    std::string saying;
    /// The number of this player's own pad, or 0.
    int pad = 0;
};

/// The portrait of a person who plays `side`, or of the computer.
std::string portrait_sprite(const Context& context, const Occupant& occupant, Side side);

/// The sound of a computer opponent's voice; empty if it has none.
std::string voice_of(const Context& context, const std::string& opponent);

/// "Your move", "Beaten" and the like.
std::string status_of(const Strings& strings, const Occupant& occupant);

inline constexpr int portrait_side = 48;
/// In its frame, whose top left corner is `at`.
void draw_portrait(Painter& painter, const std::string& sprite, Point at, const SpriteStyle& style);

class Seats : public Vignette {
public:
    explicit Seats(Context& context);

    /// It may be called at every step.
    void seat(Side side, Occupant occupant);
    bool busy() const { return timeline_.busy(); }

    void draw(Painter& painter) const override;
    /// In front of the lanterns.
    void draw_speech(Painter& painter) const;

private:
    struct Place {
        /// Its value runs from 0, dark, to 1, lit.
        ActorId plaque{};
        /// It keeps its text while it fades.
        ActorId bubble{};
        Occupant occupant;
    };

    void speak(const Place& place);
    void draw_plaque(Painter& painter, Side side) const;

    std::array<Place, 2> places_;
};

} // namespace fourcade::gomoku
