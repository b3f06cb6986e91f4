// Draws frames on a canvas of the logical size, and puts the canvas in the window: enlarged by a whole
// number so that pixels stay square, then smoothed over what is left.
#pragma once

#include "platform/sheet_textures.hpp"
#include "platform/text_renderer.hpp"
#include "platform/window.hpp"

namespace fourcade {

class Renderer {
public:
    Renderer(const Window& window, const SpriteBook& sprites, Fonts& fonts, Problems& problems);

    void draw(const Frame& frame);
    /// Loads the pictures that drawing would, and so reports the same problems, at a fraction of the cost.
    void rehearse(const Frame& frame);
    void present(bool scanlines);
    void save_canvas(const std::string& path);
    /// For when the device has lost them. Each is made again when it is next needed.
    void drop_textures();

private:
    void aim_at(Owned<SDL_Texture>& target, Size size);
    void draw_list(const DrawList& list);
    void draw_image(const Draw& draw);
    void fill(Rect area, Color color);
    void clear(Color color);
    void copy(SDL_Texture* texture, Rect target, bool smooth);

    const Window& window_;
    SDL_Renderer* renderer_;
    SheetTextures sheets_;
    TextRenderer text_;
    Owned<SDL_Texture> canvas_;
    Owned<SDL_Texture> layer_;
    Owned<SDL_Texture> enlarged_;
};

} // namespace fourcade
