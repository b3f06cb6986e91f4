// What a fuzzer runs: one of our readers, and a little use of whatever it accepts. The ordinary tests run
// each too (see docs/testing.md).
#pragma once

#include "content/asset_stack.hpp"
#include "core/image.hpp"
#include "core/random.hpp"

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fourcade::fuzz {

struct Target {
    std::string_view name;
    /// May refuse its input with an Error. Any other exception is a finding, as is a crash or a hang.
    void (*read)(std::string_view input);
    /// Inputs that it accepts.
    std::vector<std::string> (*seeds)();
};

Target sheets();
Target images();
Target maps();
Target tables();
Target saves();
Target records();
Target zips();
std::vector<Target> all_targets();

/// Whether the target took the input.
bool accepts(const Target& target, std::string_view input);
/// Throws what is a finding.
void expect(bool holds, const char* promise);

/// The first line, which says what the rest is, and the rest.
std::pair<std::string_view, std::string_view> split_label(std::string_view input);
/// A mod held in memory. The input is the file `first`; each form feed in it starts another, whose path is
/// its first line.
std::shared_ptr<const AssetSource> mod_of(std::string_view first, std::string_view input);
/// Opaque, with no two pixels alike.
Image test_card(Size size);

/// Changes one number or quoted word, which gets past a parser far more often than changing a byte does.
std::string with_other_token(std::string text, Random& random);

} // namespace fourcade::fuzz
