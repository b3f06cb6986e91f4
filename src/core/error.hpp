#pragma once

#include <stdexcept>

namespace fourcade {

/// A fault in something outside the program: a file, a save, a device. Its message is for the user and
/// names the file, the place and the cause. A mistake in the program itself throws std::logic_error.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace fourcade
