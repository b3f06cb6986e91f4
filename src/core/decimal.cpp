#include "core/decimal.hpp"

#include "core/text.hpp"

#include <cmath>
#include <cstdlib>

namespace fourcade {

std::optional<double> parse_decimal(std::string_view text) {
    std::int64_t exponent = 0;
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        const auto power =
            parse_integer(text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1)));
        if (!power || *power < -400 || *power > 400) {
            return std::nullopt;
        }
        exponent = *power;
        text = text.substr(0, mark);
    }
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    double digits = 0;
    bool fraction = false;
    for (const char letter : text) {
        if (letter == '.' && !fraction) {
            fraction = true;
        } else if (letter >= '0' && letter <= '9') {
            digits = digits * 10 + (letter - '0');
            exponent -= fraction ? 1 : 0;
        } else {
            return std::nullopt;
        }
    }
    if (text.empty() || text == ".") {
        return std::nullopt;
    }
    const double scale = std::pow(10.0, static_cast<double>(std::abs(exponent)));
    return (negative ? -1 : 1) * (exponent < 0 ? digits / scale : digits * scale);
}

} // namespace fourcade
