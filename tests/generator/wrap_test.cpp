// How long lines of generated code are broken.
#include "render/wrap.hpp"

#include <random>

#include "fixtures.hpp"
#include "support/tokens.hpp"

using namespace testing;

namespace {

/// Its tokens, with neighbouring string literals joined.
std::string meaning_of(const std::string& code) {
    std::string meaning;
    for (const std::string_view token : tool::tokens_of(code)) {
        if (token[0] == '"' && tool::ends_with(meaning, "\"\n")) {
            meaning.replace(meaning.size() - 2, 2, token.substr(1));
        } else {
            meaning += token;
        }
        meaning += '\n';
    }
    return meaning;
}

}  // namespace

TEST_CASE("a long line breaks at its outermost commas, and a message between words") {
    const std::string type(40, 'T');
    CHECK(tool::wrap_lines("    static_assert(is_same<" + type + ", U>, \"" + type + " is " + type +
                           " and no other\");\n") ==
          "    static_assert(is_same<" + type + ", U>,\n                  \"" + type +
              " is \"\n                  \"" + type + " and no other\");\n");
    CHECK(tool::wrap_lines("    int " + type + "() const { return " + type + "_; }\n") ==
          "    int " + type + "() const {\n        return " + type + "_;\n    }\n");
    const std::string directive = "#if " + type + " && " + type + " && " + type + '\n';
    CHECK(tool::wrap_lines(directive) == directive);
}

TEST_CASE("wrapping never changes what code means, whatever a comment or a message holds") {
    const tool::Strings code = {"f(",
                                ")",
                                "<",
                                ">",
                                ", ",
                                " && ",
                                " = ",
                                " ? ",
                                " : ",
                                "{ ",
                                "; }",
                                "name",
                                " ",
                                "a_rather_long_name_of_a_member",
                                R"("one, (two \" x ")"};
    const tool::Strings prose = {"word", " ",  "  ", "\\",
                                 "\\ ",  "\"", "(",  "a_longer_word_than_most"};
    std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded on purpose.
    for (int round = 0; round < 500; ++round) {
        const bool is_comment = round % 2 == 0;
        std::string text = is_comment ? "    /// " : "    x ";
        while (text.size() < 250) {
            const tool::Strings& parts = is_comment ? prose : code;
            text += parts[random() % parts.size()];
        }
        text += "end\nint next;\n";
        CAPTURE(text);
        REQUIRE(meaning_of(tool::wrap_lines(text)) == meaning_of(text));
    }
}
