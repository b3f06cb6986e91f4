#include "core/json.hpp"
#include "core/json_text.hpp"
#include "core/random.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace fourcade {

TEST_CASE("setting a member in the text is the same as setting it in the value, and keeps the comments") {
    const std::vector<std::string> gaps{"", " ", "\n\t", "// \"a\": {,\n", "/* \"b\": 1} */"};
    const std::vector<std::string> keys{"a", "b", "c\"", "d"};
    const std::vector<std::string> values{
        "-1.5e3", "null", R"("a")", R"("\"}// \\")", "[]", R"([{"a": 1}, 2,])", R"({"b": {"a": "}"}})"};
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        std::string text;
        const auto add = [&](const std::string& token) { text += random.pick(gaps) + token; };
        add("{");
        for (int left = random.below(5); left > 0; --left) {
            add(Json(random.pick(keys)).dump());
            add(":");
            add(random.pick(values));
            add(left > 1 || random.below(2) == 0 ? "," : "");
        }
        add("}");
        add("// end");
        CAPTURE(text);
        const std::string key = random.pick(keys);
        const Json value = Field::parse(random.pick(values), "value").copy();
        const std::string changed = with_member(text, key, value);
        CHECK(Field::parse(changed, "changed").copy().dump() ==
              Field::parse(text, "text").copy().set(key, value).dump());
        for (const std::string& comment : {gaps[3], gaps[4]}) {
            CHECK((changed.find(comment) == std::string::npos) == (text.find(comment) == std::string::npos));
        }
    }
}

} // namespace fourcade
