// Draws text from one texture of glyphs, each stored with its outline, so that no text needs a texture of its
// own.
#pragma once

#include "platform/fonts.hpp"
#include "platform/handles.hpp"
#include "stage/draw_list.hpp"

namespace fourcade {

class TextRenderer {
public:
    TextRenderer(SDL_Renderer* renderer, Fonts& fonts) : renderer_(renderer), fonts_(fonts) {}

    /// On a canvas of `scale` pixels a side for each logical one.
    void draw(const Draw& text, int scale);
    void drop_texture();

private:
    enum class Shape { letter, outline };

    void make_atlas(int height);
    /// Draws one shape of every glyph, between two heights in the line.
    void draw_pass(const Draw& text, Shape shape, Color color, Point shift, int from_y, int to_y);
    /// The letter's cell, one pixel larger all round than its ink. The outline's is just to its right.
    Rect cell_of(const Glyph& glyph);

    SDL_Renderer* renderer_;
    Fonts& fonts_;
    Owned<SDL_Texture> atlas_;
    int height_ = 0;
    std::map<const Glyph*, Rect> cells_;
    /// The row being filled, as far as it is full.
    Rect shelf_;
    int scale_ = 1;
};

} // namespace fourcade
