#include "core/base64.hpp"

#include <cstdint>

namespace fourcade {

std::optional<std::string> decode_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view padding = "= \t\r\n";
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned unread = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) {
            if (padding.find(letter) == std::string_view::npos) {
                return std::nullopt;
            }
            continue;
        }
        bits = bits << 6U | static_cast<std::uint32_t>(digit);
        unread += 6;
        if (unread >= 8) {
            unread -= 8;
            bytes.push_back(static_cast<char>(bits >> unread));
        }
    }
    return bytes;
}

} // namespace fourcade
