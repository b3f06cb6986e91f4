#include "platform/renderer.hpp"

#include "platform/images.hpp"

#include <SDL_render.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr Color letterbox{0, 0, 0};
constexpr Color scanline{0, 0, 0, 80};

SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

} // namespace

Renderer::Renderer(const Window& window, const SpriteBook& sprites, Fonts& fonts, Problems& problems)
    : window_(window), renderer_(window.renderer()), sheets_(renderer_, sprites, problems),
      text_(renderer_, fonts) {}

void Renderer::drop_textures() {
    sheets_.drop_all();
    text_.drop_texture();
    canvas_.reset();
    layer_.reset();
    enlarged_.reset();
}

void Renderer::aim_at(Owned<SDL_Texture>& target, Size size) {
    Size present;
    if (!target || SDL_QueryTexture(target.get(), nullptr, nullptr, &present.w, &present.h) != 0 ||
        present != size) {
        target = own(
            SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size.w, size.h),
            "cannot make a canvas");
    }
    SDL_SetRenderTarget(renderer_, target.get());
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Renderer::clear(Color color) {
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, 255);
    SDL_RenderClear(renderer_);
}

void Renderer::fill(Rect area, Color color) {
    const SDL_Rect rect = to_sdl(area);
    SDL_SetRenderDrawBlendMode(renderer_, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_, &rect);
}

void Renderer::copy(SDL_Texture* texture, Rect target, bool smooth) {
    const SDL_Rect rect = to_sdl(target);
    SDL_SetTextureScaleMode(texture, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopy(renderer_, texture, nullptr, &rect);
}

void Renderer::draw(const Frame& frame) {
    aim_at(canvas_, screen.size());
    clear(palette::night0);
    for (const Layer& layer : frame) {
        if (layer.target == screen && layer.opacity >= 1) {
            draw_list(*layer.list);
            continue;
        }
        aim_at(layer_, screen.size());
        clear(palette::night0);
        draw_list(*layer.list);
        aim_at(canvas_, screen.size());
        SDL_SetTextureBlendMode(layer_.get(), layer.opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureAlphaMod(layer_.get(), Color{}.faded(layer.opacity).a);
        copy(layer_.get(), layer.target, false);
    }
    SDL_SetRenderTarget(renderer_, nullptr);
}

void Renderer::rehearse(const Frame& frame) {
    for (const Layer& layer : frame) {
        for (const Draw& draw : *layer.list) {
            if (draw.kind == Draw::Kind::image) {
                sheets_.get(draw.image);
            }
        }
    }
}

void Renderer::draw_list(const DrawList& list) {
    Rect clip;
    for (const Draw& draw : list) {
        if (draw.clip != clip) {
            clip = draw.clip;
            const SDL_Rect rect = to_sdl(clip);
            SDL_RenderSetClipRect(renderer_, &rect);
        }
        switch (draw.kind) {
        case Draw::Kind::fill: fill(draw.target, draw.color); break;
        case Draw::Kind::image: draw_image(draw); break;
        case Draw::Kind::text: text_.draw(draw); break;
        }
    }
}

void Renderer::draw_image(const Draw& draw) {
    const SheetTexture& sheet = sheets_.get(draw.image);
    SDL_Texture* const texture = sheet.texture.get();
    if (texture == nullptr) {
        // See-through, so that the pieces can still be told from the backdrop behind them.
        fill(draw.target, palette::night0.faded(0.5F));
        fill(draw.target.grown(-1), palette::pink2.faded(0.4F));
        return;
    }
    SDL_SetTextureBlendMode(texture, draw.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, draw.color.r, draw.color.g, draw.color.b);
    SDL_SetTextureAlphaMod(texture, draw.color.a);
    const int density = sheet.density;
    const SDL_Rect source{draw.source.x * density, draw.source.y * density, draw.source.w * density,
                          draw.source.h * density};
    const SDL_Rect target = to_sdl(draw.target);
    if (draw.degrees == 0 && !draw.flipped) {
        SDL_RenderCopy(renderer_, texture, &source, &target);
    } else {
        const SDL_Point centre{draw.turn_about.x, draw.turn_about.y};
        SDL_RenderCopyEx(renderer_, texture, &source, &target, draw.degrees, &centre,
                         draw.flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

void Renderer::present(bool scanlines) {
    const Viewport viewport = window_.viewport();
    const Rect picture = viewport.picture();
    // A scanline needs two rows of pixels: one lit and one dark.
    const int factor = std::max(viewport.enlargement(), scanlines ? 2 : 1);
    const Rect whole{0, 0, screen.w * factor, screen.h * factor};
    const bool exact = whole.size() == picture.size();
    SDL_Texture* source = canvas_.get();
    if (scanlines || (!exact && factor > 1)) {
        aim_at(enlarged_, whole.size());
        copy(source, whole, false);
        const int thickness = std::max(factor / 3, 1);
        for (int bottom = factor; scanlines && bottom <= whole.h; bottom += factor) {
            fill({0, bottom - thickness, whole.w, thickness}, scanline);
        }
        SDL_SetRenderTarget(renderer_, nullptr);
        source = enlarged_.get();
    }
    if (picture.size() != viewport.pixels) {
        clear(letterbox);
    }
    copy(source, picture, !exact);
    SDL_RenderPresent(renderer_);
}

void Renderer::save_canvas(const std::string& path) {
    const Owned<SDL_Surface> surface =
        own(SDL_CreateRGBSurfaceWithFormat(0, screen.w, screen.h, 24, SDL_PIXELFORMAT_RGB24),
            "cannot take a picture");
    aim_at(canvas_, screen.size());
    const int status =
        SDL_RenderReadPixels(renderer_, nullptr, surface->format->format, surface->pixels, surface->pitch);
    SDL_SetRenderTarget(renderer_, nullptr);
    if (status != 0) {
        fail_with_sdl_error("cannot read the canvas");
    }
    save_png(*surface, path);
}

} // namespace fourcade
