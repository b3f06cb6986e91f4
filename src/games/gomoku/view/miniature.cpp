#include "games/gomoku/view/miniature.hpp"

#include "games/gomoku/rules/bots.hpp"
#include "shell/game.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

enum Layers : std::uint8_t { stones, marks };
enum class Moment : std::uint8_t { next_move, clear_board };

constexpr int mini_pitch = 7;
constexpr int drop_ms = 160;
constexpr int pause_ms = 620;
constexpr int admire_ms = 2400;
/// So that the hall never opens on an empty board.
constexpr int head_start = 8;

Point mini_crossing(Spot spot) {
    return Point{spot.column + 1, spot.row + 1} * mini_pitch;
}

class Miniature : public Vignette {
public:
    explicit Miniature(Context& context)
        : Vignette(context), random_(context.random.next()),
          camera_(
              timeline_.add({.position = view_of(match_.board().centre()), .layer = Actor::unseen_layer})) {
        while (match_.move_count() < head_start) {
            timeline_.finish(add_stone());
        }
        timeline_.run(camera_, cue(Moment::next_move));
    }

    void draw(Painter& painter) const override {
        const Painter::Scope panned = painter.shift(shown(painter, camera_).position);
        painter.sprite("gomoku/mini/board", {});
        draw_layer(painter, stones);
        draw_layer(painter, marks);
    }

private:
    void on_cue(const Cue& cue) override { cue.is(Moment::next_move) ? play_move() : clear_board(); }

    /// The shift that brings a point to the middle of the screen, as far as the board reaches.
    Vec view_of(Spot spot) const {
        const int board_height = (match_.board().size() + 1) * mini_pitch;
        return {0,
                std::clamp(miniature_size.h / 2 - mini_crossing(spot).y, miniature_size.h - board_height, 0)};
    }

    /// As near the middle of the stones as leaves the last one in view.
    Spot heart_of_play() const {
        constexpr int rows_in_reach = 3;
        int rows = 0;
        for (const Spot spot : match_.moves()) {
            rows += spot.row;
        }
        const Spot last = match_.moves().back();
        return {last.column,
                std::clamp(rows / match_.move_count(), last.row - rows_in_reach, last.row + rows_in_reach)};
    }

    ActorId add_stone() {
        const std::string side(name_of(match_.to_move()));
        const Spot spot = choose_move(Bot::greedy, match_, random_);
        match_.play(spot);
        return timeline_.add({.sprite = "gomoku/mini/" + side,
                              .position = mini_crossing(spot),
                              .offset = {0, -9},
                              .opacity = 0,
                              .layer = stones},
                             par({fade_to(1, drop_ms / 2), offset_to({}, drop_ms, Ease::in_quad)}));
    }

    void mark(const std::string& sprite, Spot spot, int delay_ms) {
        timeline_.add({.sprite = sprite, .position = mini_crossing(spot), .opacity = 0, .layer = marks},
                      seq({wait(delay_ms), fade_to(1, 80)}));
    }

    void play_move() {
        add_stone();
        timeline_.remove_layer(marks);
        mark("gomoku/mini/last-move", match_.moves().back(), drop_ms);
        Spot interest = heart_of_play();
        for (const Line& line : match_.winning_lines()) {
            interest = line[line.size() / 2];
            for (std::size_t index = 0; index < line.size(); ++index) {
                mark("gomoku/mini/halo", line[index], drop_ms + 70 * static_cast<int>(index));
            }
        }

        timeline_.run(camera_, seq({move_to(view_of(interest), pause_ms, Ease::in_out_sine),
                                    match_.result() ? seq({wait(admire_ms), cue(Moment::clear_board)})
                                                    : cue(Moment::next_move)}));
    }

    void clear_board() {
        for (const ActorId actor : timeline_.on_layer(marks)) {
            timeline_.run(actor, seq({fade_to(0, drop_ms), vanish()}));
        }
        for (const ActorId actor : timeline_.on_layer(stones)) {
            const int ms = random_.between(pause_ms / 2, pause_ms);
            timeline_.run(actor, seq({move_by({0, 2 * miniature_size.h}, ms, Ease::in_back), vanish()}));
        }
        match_ = Match();
        timeline_.run(camera_,
                      seq({move_to(view_of(match_.board().centre()), pause_ms), cue(Moment::next_move)}));
    }

    Match match_;
    Random random_;
    ActorId camera_;
};

} // namespace

std::unique_ptr<Vignette> make_miniature(Context& context) {
    return std::make_unique<Miniature>(context);
}

} // namespace fourcade::gomoku
