#include "app/film.hpp"

#include "core/error.hpp"
#include "core/paths.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

namespace fourcade {

Film::Film(std::string path) : path_(std::move(path)), file_(to_path(path_), std::ios::binary) {
    check();
}

void Film::add(const Image& frame) {
    file_ << fmt::format("P7\nWIDTH {}\nHEIGHT {}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
                         frame.size.w, frame.size.h);
    file_.write(reinterpret_cast<const char*>(frame.pixels.data()),
                static_cast<std::streamsize>(frame.pixels.size() * sizeof(Pixel)));
    file_.flush();
    check();
}

void Film::check() const {
    if (!file_) {
        throw Error(fmt::format("{}: cannot write the film: {}", path_, std::strerror(errno)));
    }
}

} // namespace fourcade
