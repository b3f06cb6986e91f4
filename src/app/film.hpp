// Consecutive frames in one file, as a stream of PAM pictures. Nothing is compressed, so it costs little
// time.
#pragma once

#include "core/image.hpp"

#include <fstream>

namespace fourcade {

class Film {
public:
    /// Both throw Error.
    explicit Film(std::string path);
    void add(const Image& frame);

private:
    void check() const;

    std::string path_;
    std::ofstream file_;
};

} // namespace fourcade
