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

Rect scaled(Rect rect, int scale) {
    return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

void set_look(SDL_Texture* texture, SDL_BlendMode mode, Color color) {
    SDL_SetTextureBlendMode(texture, mode);
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
}

SDL_BlendMode mode_of(const Draw& draw) {
    return draw.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// Whether each pixel of the source covers whole logical pixels.
bool keeps_to_grid(const Draw& draw) {
    return draw.degrees == 0 && draw.target.w % draw.source.w == 0 && draw.target.h % draw.source.h == 0;
}

bool is_plain(const Layer& layer) {
    return layer.target == screen && layer.opacity >= 1;
}

} // namespace

Renderer::Renderer(const Window& window, const SpriteBook& sprites, Fonts& fonts, Problems& problems)
    : window_(window), sprites_(sprites), renderer_(window.renderer()), sheets_(renderer_, problems),
      unpacker_(renderer_), text_(renderer_, fonts) {}

void Renderer::drop_textures() {
    sheets_.drop_all();
    repaint_.forget();
    unpacker_.drop_texture();
    text_.drop_texture();
    canvas_.reset();
    layer_.reset();
    enlarged_.reset();
    coarse_.reset();
    scratch_.reset();
}

void Renderer::drop_glyphs() {
    text_.drop_texture();
    repaint_.forget();
}

void Renderer::aim_at(Owned<SDL_Texture>& target, Size size, bool see_through) {
    Size present;
    if (!target || SDL_QueryTexture(target.get(), nullptr, nullptr, &present.w, &present.h) != 0 ||
        present != size) {
        target =
            own(SDL_CreateTexture(renderer_, see_through ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
                                  SDL_TEXTUREACCESS_TARGET, size.w, size.h),
                "cannot make a canvas");
    }
    SDL_SetRenderTarget(renderer_, target.get());
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Renderer::clip_to(Rect area) {
    const SDL_Rect rect = to_sdl(area);
    SDL_RenderSetClipRect(renderer_, &rect);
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
    // An image that was enlarged in place turns out to be HD only when it is loaded.
    rehearse(frame);
    scale_ = window_.viewport().canvas_scale(std::max(sprites_.density(), sheets_.greatest_density()));
    if (!can_be_drawn_in_parts(frame)) {
        repaint_.forget();
        draw_whole(frame);
    } else if (const std::optional<DrawList> changes = repaint_.changes_to(frame, palette::night0)) {
        aim_at(canvas_, screen.size());
        draw_list(*changes, 1);
    } else {
        draw_whole(frame);
    }
    SDL_SetRenderTarget(renderer_, nullptr);
}

bool Renderer::can_be_drawn_in_parts(const Frame& frame) {
    // SDL samples a stretched texture differently under each clip, which would leave seams.
    const auto may_seam = [this](const Draw& draw) {
        return draw.image && draw.target.size() != draw.source.size() &&
               sheets_.indexed_form(draw.image) == nullptr;
    };
    return sheets_.in_software() && scale_ == 1 && std::ranges::all_of(frame, [&](const Layer& layer) {
               return is_plain(layer) && std::ranges::none_of(*layer.list, may_seam);
           });
}

void Renderer::draw_whole(const Frame& frame) {
    const bool starts_plain = !frame.empty() && is_plain(frame.front());
    static const DrawList nothing;
    draw_afresh(canvas_, starts_plain ? *frame.front().list : nothing);
    for (const Layer& layer : std::span(frame).subspan(starts_plain ? 1 : 0)) {
        if (is_plain(layer)) {
            draw_list(*layer.list, scale_);
            continue;
        }
        draw_afresh(layer_, *layer.list);
        aim_at(canvas_, scaled(screen, scale_).size());
        set_look(layer_.get(), layer.opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE,
                 Color{}.faded(layer.opacity));
        copy(layer_.get(), scaled(layer.target, scale_), false);
    }
}

void Renderer::rehearse(const Frame& frame) {
    if (sheets_.drop_unused()) {
        repaint_.forget();
    }
    for (const Layer& layer : frame) {
        for (const Draw& draw : *layer.list) {
            if (draw.kind == Draw::Kind::image) {
                sheets_.density(draw.image);
            }
        }
    }
}

void Renderer::draw_afresh(Owned<SDL_Texture>& target, const DrawList& list) {
    // Backdrops cost the most, so all that lies beneath the first HD image is drawn small and enlarged once.
    const auto is_fine = [this](const Draw& draw) { return draw.image && sheets_.density(draw.image) > 1; };
    const auto first_fine = scale_ == 1 ? list.end() : std::find_if(list.begin(), list.end(), is_fine);
    aim_at(scale_ == 1 ? target : coarse_, screen.size());
    auto first_seen = first_fine;
    while (first_seen != list.begin() && !hides_all(*std::prev(first_seen))) {
        --first_seen;
    }
    if (first_seen == list.begin()) {
        clear(palette::night0);
    } else {
        --first_seen;
    }
    draw_list({first_seen, first_fine}, 1);
    if (scale_ > 1) {
        aim_at(target, scaled(screen, scale_).size());
        copy(coarse_.get(), scaled(screen, scale_), false);
        draw_list({first_fine, list.end()}, scale_);
    }
}

bool Renderer::is_solid(const Draw& draw) {
    return draw.color.a == 255 &&
           (draw.kind == Draw::Kind::fill ||
            (draw.image && !draw.additive && draw.degrees == 0 && sheets_.is_opaque(draw.image)));
}

bool Renderer::hides_all(const Draw& draw) {
    return draw.target.intersection(draw.clip) == screen && is_solid(draw);
}

void Renderer::draw_list(std::span<const Draw> list, int scale) {
    Rect clip;
    for (const Draw& draw : list) {
        if (draw.clip != clip) {
            clip = draw.clip;
            clip_to(scaled(clip, scale));
        }
        switch (draw.kind) {
        case Draw::Kind::fill: fill(scaled(draw.target, scale), draw.color); break;
        case Draw::Kind::image: draw_image(draw, scale); break;
        case Draw::Kind::text: text_.draw(draw, scale); break;
        }
    }
}

void Renderer::draw_image(const Draw& draw, int scale) {
    if (draw.source.empty()) {
        return;
    }
    const IndexedImage* const image = sheets_.indexed_form(draw.image);
    if (image == nullptr) {
        const int zoom = std::max((2 * draw.target.w + draw.source.w) / (2 * draw.source.w), 1);
        draw_part(draw, sheets_.part(draw.image, draw.source, scale * zoom), scale);
    } else if (draw.source.intersection({0, 0, image->size.w, image->size.h}) != draw.source) {
        draw_part(draw, {}, scale);
    } else if (draw.degrees == 0) {
        draw_in_bands(draw, *image, scale);
    } else {
        const Rect whole{0, 0, draw.source.w, draw.source.h};
        draw_part(draw, {unpacker_.unpack({*image, draw.source, whole.size()}, whole), whole}, scale);
    }
}

void Renderer::draw_in_bands(const Draw& draw, const IndexedImage& image, int scale) {
    // Few enough to stay in the processor's cache.
    constexpr int rows = 48;
    const Likeness likeness{image, draw.source, draw.target.size(), draw.color, draw.flipped};
    const Rect shown = draw.target.intersection(draw.clip);
    for (int top = shown.y; !shown.empty() && top < shown.bottom(); top += rows) {
        const Rect band = shown.intersection({shown.x, top, shown.w, rows});
        SDL_Texture* const texture = unpacker_.unpack(likeness, band.moved(draw.target.origin() * -1));
        set_look(texture, mode_of(draw), Color{});
        const SDL_Rect source{0, 0, band.w, band.h};
        const SDL_Rect target = to_sdl(scaled(band, scale));
        SDL_RenderCopy(renderer_, texture, &source, &target);
    }
}

void Renderer::draw_part(const Draw& draw, const TexturePart& part, int scale) {
    if (part.texture == nullptr) {
        // See-through, so that the pieces can still be told from the backdrop behind them.
        fill(scaled(draw.target, scale), palette::night0.faded(0.5F));
        fill(scaled(draw.target.grown(-1), scale), palette::pink2.faded(0.4F));
    } else if (scale > 1 && !keeps_to_grid(draw) && sheets_.density(draw.image) == 1) {
        draw_coarsely(draw, part, scale);
    } else {
        set_look(part.texture, is_solid(draw) ? SDL_BLENDMODE_NONE : mode_of(draw), draw.color);
        place(draw, part, scale);
    }
}

void Renderer::draw_coarsely(const Draw& draw, const TexturePart& part, int scale) {
    const SDL_Rect reach = to_sdl(reach_of(draw));
    if (reach.w == 0) {
        return;
    }
    SDL_Texture* const target = SDL_GetRenderTarget(renderer_);
    aim_at(scratch_, screen.size(), true);
    clip_to(draw.clip);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 0);
    SDL_RenderFillRect(renderer_, &reach);
    set_look(part.texture, SDL_BLENDMODE_NONE, Color{});
    place(draw, part, 1);

    SDL_SetRenderTarget(renderer_, target);
    clip_to(scaled(draw.clip, scale));
    set_look(scratch_.get(), mode_of(draw), draw.color);
    const SDL_Rect enlarged = to_sdl(scaled(reach_of(draw), scale));
    SDL_RenderCopy(renderer_, scratch_.get(), &reach, &enlarged);
}

void Renderer::place(const Draw& draw, const TexturePart& part, int scale) {
    const SDL_Rect source = to_sdl(part.area);
    const SDL_Rect target = to_sdl(scaled(draw.target, scale));
    if (draw.degrees == 0 && !draw.flipped) {
        SDL_RenderCopy(renderer_, part.texture, &source, &target);
    } else {
        const SDL_Point centre{draw.turn_about.x * scale, draw.turn_about.y * scale};
        SDL_RenderCopyEx(renderer_, part.texture, &source, &target, draw.degrees, &centre,
                         draw.flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

void Renderer::present(Filter filter) {
    const bool scanlines = filter == Filter::scanlines;
    const bool smooth = filter == Filter::smooth;
    const Viewport viewport = window_.viewport();
    const Rect picture = viewport.picture();
    // A scanline needs two rows of pixels: one lit and one dark.
    const int factor = std::max(viewport.enlargement(), scanlines ? 2 : 1);
    const Rect whole{0, 0, screen.w * factor, screen.h * factor};
    const bool exact = whole.size() == picture.size();
    SDL_Texture* source = canvas_.get();
    if (scanlines || (!smooth && !exact && factor > scale_)) {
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
    copy(source, picture, smooth || !exact);
    SDL_RenderPresent(renderer_);
}

Image Renderer::read_canvas() {
    Image picture(scaled(screen, scale_).size());
    aim_at(canvas_, picture.size);
    const int status = SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                                            picture.size.w * static_cast<int>(sizeof(Pixel)));
    SDL_SetRenderTarget(renderer_, nullptr);
    if (status != 0) {
        fail_with_sdl_error("cannot read the canvas");
    }
    return picture;
}

void Renderer::save_canvas(const std::string& path) {
    Image picture = read_canvas();
    const Owned<SDL_Surface> surface =
        own(SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), picture.size.w, picture.size.h, 32,
                                               picture.size.w * static_cast<int>(sizeof(Pixel)),
                                               SDL_PIXELFORMAT_RGBA32),
            "cannot take a picture");
    save_png(*own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "cannot take a picture"),
             path);
}

} // namespace fourcade
