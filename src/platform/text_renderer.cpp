#include "platform/text_renderer.hpp"

#include "core/text.hpp"

#include <SDL_render.h>

#include <algorithm>

namespace fourcade {
namespace {

/// It starts with room for an alphabet, and grows for Chinese.
constexpr int atlas_width = 512;
constexpr int least_height = 64;
constexpr int most_height = 1024;
/// Further than any glyph reaches from its line.
constexpr int far = 64;

bool is_inked(const Glyph& glyph, Point at) {
    return Rect{0, 0, glyph.ink.w, glyph.ink.h}.contains(at) &&
           glyph.coverage[at.y * glyph.ink.w + at.x] != 0;
}

bool is_near_ink(const Glyph& glyph, Point at) {
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        if (is_inked(glyph, at + Point{neighbour % 3 - 1, neighbour / 3 - 1})) {
            return true;
        }
    }
    return false;
}

std::vector<std::uint32_t> letter_beside_outline(const Glyph& glyph, Size cell) {
    std::vector<std::uint32_t> pixels;
    for (int y = 0; y < cell.h; ++y) {
        for (int x = 0; x < 2 * cell.w; ++x) {
            const Point at{x % cell.w - 1, y - 1};
            const bool lit = x < cell.w ? is_inked(glyph, at) : is_near_ink(glyph, at);
            pixels.push_back(lit ? 0xFFFFFFFFU : 0x00FFFFFFU);
        }
    }
    return pixels;
}

} // namespace

void TextRenderer::drop_texture() {
    atlas_.reset();
    cells_.clear();
    shelf_ = {};
}

void TextRenderer::make_atlas(int height) {
    drop_texture();
    height_ = height;
    atlas_ = own(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, atlas_width, height),
        "cannot make a texture for text");
    SDL_SetTextureBlendMode(atlas_.get(), SDL_BLENDMODE_BLEND);
}

Rect TextRenderer::cell_of(const Glyph& glyph) {
    if (const auto found = cells_.find(&glyph); found != cells_.end()) {
        return found->second;
    }
    const Size size{std::min(glyph.ink.w + 2, far), std::min(glyph.ink.h + 2, far)};
    if (shelf_.w + 2 * size.w > atlas_width) {
        shelf_ = {0, shelf_.bottom(), 0, 0};
    }
    if (shelf_.y + size.h > height_) {
        make_atlas(std::min(2 * height_, most_height));
    }
    const Rect cell{shelf_.w, shelf_.y, size.w, size.h};
    shelf_ = {0, shelf_.y, shelf_.w + 2 * size.w, std::max(shelf_.h, size.h)};
    const SDL_Rect both{cell.x, cell.y, 2 * cell.w, cell.h};
    SDL_UpdateTexture(atlas_.get(), &both, letter_beside_outline(glyph, size).data(), both.w * 4);
    return cells_[&glyph] = cell;
}

void TextRenderer::draw_pass(const Draw& text, Shape shape, Color color, Point shift, int from_y, int to_y) {
    if (color.a == 0) {
        return;
    }
    Point pen = text.target.origin() + shift;
    for (const char32_t character : code_points(text.text)) {
        const Glyph& glyph = fonts_.glyph(character, text.style.font);
        const Rect cell = cell_of(glyph);
        const Rect whole{glyph.ink.x - 1, glyph.ink.y - 1, cell.w, cell.h};
        const Rect band = whole.intersection({whole.x, from_y, whole.w, to_y - from_y});
        if (!band.empty() && character != U' ') {
            const SDL_Rect source{cell.x + (shape == Shape::outline ? cell.w : 0), cell.y + band.y - whole.y,
                                  band.w, band.h};
            const SDL_Rect target{(pen.x + band.x) * scale_, (pen.y + band.y) * scale_, band.w * scale_,
                                  band.h * scale_};
            // For each glyph, since finding one may have replaced the atlas.
            SDL_SetTextureColorMod(atlas_.get(), color.r, color.g, color.b);
            SDL_SetTextureAlphaMod(atlas_.get(), color.a * text.color.a / 255);
            SDL_RenderCopy(renderer_, atlas_.get(), &source, &target);
        }
        pen.x += glyph.advance;
    }
}

void TextRenderer::draw(const Draw& text, int scale) {
    scale_ = scale;
    if (!atlas_) {
        make_atlas(least_height);
    }
    const TextStyle& style = text.style;
    const int split = style.lower.a > 0 ? baseline(style.font) - (style.font == Font::display ? 6 : 3) : far;
    draw_pass(text, style.outline.a > 0 ? Shape::outline : Shape::letter, style.shadow, {0, 1}, -far, far);
    draw_pass(text, Shape::outline, style.outline, {}, -far, far);
    draw_pass(text, Shape::letter, style.color, {}, -far, split);
    draw_pass(text, Shape::letter, style.lower, {}, split, far);
}

} // namespace fourcade
