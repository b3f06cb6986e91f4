#include "content/languages.hpp"
#include "support/folders.hpp"

#include "content/asset_stack.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

using Codes = std::vector<std::string>;

std::string match(const Codes& codes, const Codes& locales) {
    return match_language(codes, locales).value_or("none");
}

} // namespace

TEST_CASE("languages are found in every layer, each under its own name") {
    const test::ScratchFolder base;
    const test::ScratchFolder mod;
    base.write("strings/en/a.json", R"({"language": {"name": "English"}})");
    base.write("strings/zh-Hans.json", R"({"language": {"name": "简体中文"}})");
    mod.write("strings/de/a.json", R"({"language.name": "Deutsch"})");
    mod.write("strings/PT-br.json", "{ broken");
    Codes found;
    for (const Language& language : languages(AssetStack({base.path(), mod.path()}))) {
        found.push_back(language.code + " " + language.name);
    }
    CHECK(found == Codes{"en English", "de Deutsch", "pt-BR pt-BR", "zh-Hans 简体中文"});
}

TEST_CASE("a locale finds its language however it is written") {
    const Codes codes{"en", "pt", "pt-BR", "zh-Hans"};
    for (const char* const locale :
         {"zh", "zh_CN", "zh-CN", "zh_SG.UTF-8", "ZH-hans", "zh-Hans-HK", "zh_CN@pinyin"}) {
        CAPTURE(locale);
        CHECK(match(codes, {locale}) == "zh-Hans");
    }
    CHECK(match(codes, {"pt_BR.UTF-8"}) == "pt-BR");
    CHECK(match(codes, {"pt_PT"}) == "pt");
    CHECK(match(codes, {"fi", "en_GB", "zh"}) == "en");
    CHECK(match(codes, {"C", "", "-", "_.@", "zha"}) == "none");
    CHECK(match({}, {"en"}) == "none");
}

TEST_CASE("a reader of Traditional Chinese gets Simplified only for want of anything else") {
    CHECK(match({"en", "zh-Hans"}, {"zh_TW"}) == "zh-Hans");
    CHECK(match({"en", "zh-Hans"}, {"zh_TW", "en_US"}) == "en");
    CHECK(match({"en", "zh-Hans", "zh-Hant"}, {"zh_HK", "en_US"}) == "zh-Hant");
    CHECK(match({"en", "zh-Hans", "zh-TW"}, {"zh-Hant"}) == "zh-TW");
}

} // namespace fourcade
