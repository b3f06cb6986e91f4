#pragma once

#include <stdexcept>

namespace fourcade {

/// The command line makes no sense: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace fourcade
