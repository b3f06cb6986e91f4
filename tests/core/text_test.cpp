#include "core/text.hpp"

#include <doctest/doctest.h>

namespace fourcade {

using namespace std::string_view_literals;

TEST_CASE("every usual encoding and line end decodes alike") {
    const std::string clean = "aé€\n";
    CHECK(decode_text(clean) == clean);
    CHECK(decode_text("\xEF\xBB\xBF"
                      "aé€\r\n") == clean);
    CHECK(decode_text("a\xE9\x80\r") == clean);
    CHECK(decode_text("\xFF\xFE"
                      "a\0\xE9\0\xAC\x20\r\0\n\0"sv) == clean);
    CHECK(decode_text("a\0\xE9\0\xAC\x20\n\0"sv) == clean);
    CHECK(decode_text("\xFE\xFF\0a\0\xE9\x20\xAC\0\n"sv) == clean);
    CHECK(decode_text("\xFF\xFE\x3C\xD8\x53\xDF"sv) == "🍓");
}

TEST_CASE("UTF-8 survives a round trip, and broken bytes are marked") {
    CHECK(to_utf8(code_points("aé玩🍓")) == "aé玩🍓");
    CHECK(code_points("aé玩🍓").size() == 4);
    CHECK(to_utf8(code_points("\xC0\xAF|\xED\xA0\x80|\xE7\x8E")) == "��|���|��");
}

TEST_CASE("shortening counts characters, not bytes") {
    CHECK(shortened("玩家玩家", 4) == "玩家玩家");
    CHECK(shortened("玩家玩家", 3) == "玩家…");
}

TEST_CASE("a number is the whole text or nothing") {
    CHECK(parse_integer("-12") == -12);
    for (const char* text : {"", "1x", "1.5", "99999999999999999999"}) {
        CHECK_FALSE(parse_integer(text));
    }
}

} // namespace fourcade
