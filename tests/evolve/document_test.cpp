#include <limits>

#include "support/document/json.hpp"
#include "support/document/toml.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A reply's NaN and infinities are null, however its language spells them") {
  for (const std::string spelling : {"NaN", "nan", "-nan", "-nan(ind)", "Infinity", "-Infinity",
                                     "inf", "-inf", "1e999", "-1.5e+9999"}) {
    CAPTURE(spelling);
    const std::string text = R"({"a":)" + spelling + R"(, /* " */ "b": [1e-999, )" + spelling +
                             R"(], "\\": "\" )" + spelling + R"( ", "c": 2.5})";
    const Node reply = parse_reply_json(text, "reply");
    CHECK(reply.at("a").kind() == Node::Kind::null);
    CHECK(reply.at("b").items()[0].number() == 0);
    CHECK(reply.at("b").items()[1].kind() == Node::Kind::null);
    CHECK(reply.at("\\").text() == "\" " + spelling + " ");
    CHECK(reply.at("c").number() == 2.5);
    CHECK_THAT(refusal_of([&] { parse_json(text, "file"); }), has("not valid JSON"));
  }
  for (const char* broken : {R"({"a": nano})", R"({nan: 1})", R"({"a": "\)", "/*", ""}) {
    CHECK_THAT(refusal_of([&] { parse_reply_json(broken, "reply"); }), has("not valid JSON"));
  }
}

TEST_CASE("JSON is written with the shortest digits that read back, and null for what has none") {
  CHECK(json_text(0.01207) == "0.01207\n");
  CHECK(json_text(5e-10) == "5e-10\n");
  CHECK(json_text(0.1 + 0.2) == "0.30000000000000004\n");
  CHECK(json_text(std::numeric_limits<double>::quiet_NaN()) == "null\n");
  CHECK(json_text(-std::numeric_limits<double>::infinity()) == "null\n");
  const std::string text = "{\n  \"a\": [\n    2.0,\n    {}\n  ],\n  \"b\\n\": []\n}\n";
  CHECK(json_text(parse_json(text, "file")) == text);
}

TEST_CASE("Names in JSON may differ only in letter case, unless they stand for one known key") {
  const Node both = parse_json(R"({"t": 1, "T": 2, "Won": true})", "file");
  CHECK(both.at("t").whole() == 1);
  CHECK(both.at("T").whole() == 2);
  CHECK(both.at("won").boolean());
  CHECK_THAT(refusal_of([&] { both.allow_only({"t", "won"}); }), has("\"T\" is given twice"));
  CHECK_THAT(refusal_of([] { parse_json(R"({"t": 1, "t": 2})", "file"); }), has("given twice"));
  CHECK_THAT(refusal_of([] { parse_toml("t = 1\nT = 2", "file"); }),
             has("file:2: the key \"T\" is given twice; see line 1"));
}

}  // namespace brood::test
