// Draws frames on a canvas, and puts the canvas in the window: enlarged by a whole number so that pixels stay
// square, then smoothed over what is left. The canvas is the logical size, or for HD art a whole multiple of
// it, on which all else looks exactly as it would have.
#pragma once

#include "content/sprite_book.hpp"
#include "platform/sheet_textures.hpp"
#include "platform/text_renderer.hpp"
#include "platform/unpacker.hpp"
#include "platform/window.hpp"
#include "stage/repaint.hpp"

#include <span>

namespace fourcade {

class Renderer {
public:
    Renderer(const Window& window, const SpriteBook& sprites, Fonts& fonts, Problems& problems);

    void draw(const Frame& frame);
    /// Loads the pictures that drawing would, and so reports the same problems, at a fraction of the cost.
    void rehearse(const Frame& frame);
    void present(Filter filter);
    void save_canvas(const std::string& path);
    Image read_canvas();
    /// For when the device has lost them. Each is made again when it is next needed.
    void drop_textures();
    /// For when a font has changed.
    void drop_glyphs();

private:
    bool can_be_drawn_in_parts(const Frame& frame);
    void draw_whole(const Frame& frame);
    void aim_at(Owned<SDL_Texture>& target, Size size, bool see_through = false);
    void clip_to(Rect area);
    /// Clears `target` and draws on it.
    void draw_afresh(Owned<SDL_Texture>& target, const DrawList& list);
    /// Whether nothing shows through it.
    bool is_solid(const Draw& draw);
    bool hides_all(const Draw& draw);
    void draw_list(std::span<const Draw> list, int scale);
    void draw_image(const Draw& draw, int scale);
    /// For an indexed image, unless it is turned: only what the clip shows is unpacked.
    void draw_in_bands(const Draw& draw, const IndexedImage& image, int scale);
    void draw_part(const Draw& draw, const TexturePart& part, int scale);
    /// For ordinary art that is turned or stretched, which would otherwise get finer pixels than its
    /// neighbours.
    void draw_coarsely(const Draw& draw, const TexturePart& part, int scale);
    void place(const Draw& draw, const TexturePart& part, int scale);
    void fill(Rect area, Color color);
    void clear(Color color);
    void copy(SDL_Texture* texture, Rect target, bool smooth);

    const Window& window_;
    const SpriteBook& sprites_;
    SDL_Renderer* renderer_;
    SheetTextures sheets_;
    Unpacker unpacker_;
    TextRenderer text_;
    Repaint repaint_;
    Owned<SDL_Texture> canvas_;
    Owned<SDL_Texture> layer_;
    Owned<SDL_Texture> enlarged_;
    /// These two are of the logical size.
    Owned<SDL_Texture> coarse_;
    Owned<SDL_Texture> scratch_;
    int scale_ = 1;
};

} // namespace fourcade
