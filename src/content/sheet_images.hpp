// A sheet's pictures: finding each page's image, loading it, and cutting frames out of it.
#pragma once

#include "content/sheet.hpp"
#include "core/image.hpp"

namespace fourcade {

/// The paths to try, relative to the page's file and in this order: the image as written, its last part, and
/// the file's own name with `.png`. For a texture that cannot be read, such as a PVR, a PNG of its name.
std::vector<std::string> page_image_names(const SheetPage& page);
/// The first of those that exists, or for an embedded image the page's own file. Throws an Error that says
/// what was tried, or what to export instead.
AssetFile find_page_image(const SheetPage& page);

/// A page's image as its file has it.
struct StoredPage {
    std::string bytes;
    /// For messages.
    std::string source;
};

struct PageImage {
    /// Never premultiplied.
    Image image;
    /// Its pixels for each of the sheet's: more than one if it was enlarged after the sheet was written.
    int density = 1;
};

/// The density of an image of this size. Throws an Error that names `source` and the size expected, unless it
/// is the declared size or a whole multiple of that.
int page_density(const SheetPage& page, Size image, std::string_view source);
/// `image` is what find_page_image gave, or a repainted one.
StoredPage read_page(const SheetPage& page, const AssetFile& image);
PageImage decode_page(const SheetPage& page, const StoredPage& stored, const ImageCodec& codec);
/// Both of those.
PageImage load_page(const SheetPage& page, const AssetFile& image, const ImageCodec& codec);

/// Throws an Error that names the frame if it does not lie within an image of this size and density.
void check_frame_fits(const SheetPage& page, const SheetFrame& frame, Size image, int density);
/// Upright, untrimmed and masked by its mesh: its box times the density. It checks that the frame fits.
Image cut_frame(const SheetPage& page, const SheetFrame& frame, const PageImage& pixels);

} // namespace fourcade
