#include "formats/cdml/reader.hpp"

#include <gtest/gtest.h>

#include "formats/cdml/writer.hpp"

namespace ws::cdml {
namespace {

/// The one value's plainest spelling, or where and why it is refused.
std::string tidied(const std::string& text, const ReadOptions& options = {}) {
    try {
        return spell(read("{} " + text, options).document.stream.at(0));
    } catch (const Error& error) {
        const int column = error.position.column - (error.position.line == 1 ? 3 : 0);
        return std::to_string(error.position.line) + ":" + std::to_string(column) + ": " + error.what();
    }
}

void expect_each(std::initializer_list<std::pair<const char*, const char*>> cases) {
    for (const auto& [text, result] : cases) EXPECT_EQ(tidied(text), result) << text;
}

TEST(CdmlReader, ReadsNumbersInEverySpelling) {
    expect_each({{"007", "7"},
                 {"+12", "12"},
                 {"1.4e+10", "1.4e+10"},
                 {"2^+3", "2000.0"},
                 {"1E2", "100.0"},
                 {"0b101", "5"},
                 {"0o17", "15"},
                 {"0d19", "19"},
                 {"-0xfF", "-255"},
                 {"infinite", "infinity"},
                 {"-pi", "-pi"},
                 {"90#deg", "90deg"},
                 {"0deg", "0deg"},
                 {"1em", "1em"},
                 {"1#e5", "1#e5"},
                 {"0#xa", "0#xa"},
                 {"0x10#px", "16px"},
                 {"1e-999", "0.0"},
                 {"-0.0", "-0.0"},
                 {"-9223372036854775808", "-9223372036854775808"},
                 {"18446744073709551615", "18446744073709551615"},
                 {"18446744073709551616", "18446744073709551616.0"},
                 {"pie", "pie"}});
}

TEST(CdmlReader, ReadsInstantsAndDurations) {
    expect_each({{"@2026-12-25T18:44:00.5Z+01:00", "@2026-12-25T18:44:00.5Z+01:00"},
                 {"@T18", "@T18:00"},
                 {"@2024-02-29", "@2024-02-29"},
                 {"@Z-05", "@Z-05:00"},
                 {"@T01:02:03Z", "@T01:02:03Z+00:00"},
                 {"@@1h30m", "@@1h-30m"},
                 {"@@-2M-5m-7ms", "@@-2M-5m-7ms"},
                 {"@@", "@@0s"}});
}

TEST(CdmlReader, ReadsStringsAndStructures) {
    expect_each(
        {{"'plain'", "plain"},
         {"'true'", "\"true\""},
         {R"("a\\b")", R"('a\b')"},
         {"größe", "größe"},
         {R"("\ud83d\ude00\u00e9")", "\"😀é\""},
         {"'one\r\ntwo'", R"("one\ntwo")"},
         {"x`one\r\r\ntwo\r`", "x`one\ntwo\r`"},
         {"\"one\\r\ntwo\"", R"("one\r\ntwo")"},
         {"x```a`b````", "x```a`b````"},
         {"x```c0ffee```", "x`c0ffee`"},
         {"{width: 320, title 'Tag'}", "{width: 320, title: Tag}"},
         {"[1 2, 3, // four\n]", "[1, 2, 3]"},
         {"[1 // two\r3]", "[1, 3]"},
         {"[,]", "[]"},
         {"[/a/2 /b /]", "[/a/2, /b, /]"},
         {R"(<id:7 ; "child" "child" ; more:1>)", "<id: 7; child, child; more: 1>"},
         {"<;_>", "<; _>"},
         {"{[ name score {primary: name}; ann 3; bo 5; ]}", "{[name score {primary: name}; ann 3; bo 5]}"},
         {"{< {title: x}; a, b: 2; a b, road a b: =1 +=2 -=3, >}",
          "{<{title: x}; a, b: 2; a b, road a b: =1 +=2 -=3>}"},
         {"(rgb 255 0, 0 alpha=1)", "(rgb 255 0 0 alpha=1)"},
         {"(<= (now) 2)", "(<= (now) 2)"},
         {"#a #b 1~2", "#a #b 1 ~ 2"}});
}

TEST(CdmlReader, AnErrorGivesItsLineAndColumn) {
    expect_each({{"{a: 1\n  b: }", "2:6: expected a value, and found '}'"},
                 {"[1\n 'é' \"open", "2:6: this string has no closing quote"},
                 {"[[1]", "1:1: this has no closing ']'"},
                 {"0b12", "1:4: expected a space or a comma after the value, and found '2'"},
                 {"1e999", "1:1: this number is too large"},
                 {"@2026-02-30", "1:2: there is no such date"},
                 {"@T24", "1:3: an hour is two digits, up to 23"},
                 {"@@1s2h", "1:5: a duration's counts have units, in the order Y Q M W D h m s ms us ns"},
                 {R"("\ud800")", "1:2: this is half of a surrogate pair"},
                 {"'a\xff'", "1:3: this is not UTF-8; save the file as UTF-8"},
                 {"1 // \xc0\x80", "1:6: this is not UTF-8; save the file as UTF-8"},
                 {"{[a b; 1]}", "1:8: this row has 1 values, and the table has 2 columns"},
                 {"{<; a b;>}", "1:7: expected a comma between a graph's items, and found 'b'"},
                 {"(f a=1 2)", "1:8: an argument with no name cannot follow a named one"}});
    EXPECT_EQ(tidied(std::string(100000, '[')), "1:201: this is nested more than 200 deep");
    EXPECT_EQ(tidied("[[1]]", {.deepest = 2}), "1:3: this is nested more than 2 deep");
    std::string many = "(f";
    for (int argument = 0; argument < 255; ++argument) many += " 1";
    EXPECT_EQ(tidied(many + ")"), many + ")");
    EXPECT_EQ(tidied(many + " 1)"), "1:514: an expression has at most 255 arguments");
}

TEST(CdmlReader, AFileHasAHeaderAStreamAndRawBytes) {
    const std::string text = "\xef\xbb\xbf#!/bin/ws64\r\n{a: [1 2]}\r\n3 4\r\n;;; note\r\n\xff\r\n";
    const Reading reading = read(text);
    EXPECT_EQ(write(reading.document), "{a: [1, 2]}\n3\n4\n;;;\n\xff\r\n");
    const auto [nodes, depth, lines, longest_line] = reading.counts;
    EXPECT_EQ((std::array{nodes, depth, lines, longest_line}), (std::array{6, 3, 3, 11}));
    EXPECT_FALSE(read(text, {.skip_raw = true}).document.raw);
    EXPECT_TRUE(read("7").is_one_value);
    EXPECT_THROW(read("7 8"), Error);
}

TEST(CdmlReader, CallbacksReplaceWhatTheyKnowAndMayRefuse) {
    const ReadOptions options{.on_tag = [](const String& tag, const Node& node) -> std::optional<Value> {
                                  if (tag == "list") return List{{{node.value}}};
                                  return {};
                              },
                              .on_expression = [](const Expression& expression) -> std::optional<Value> {
                                  if (expression.operation == "bad")
                                      throw std::invalid_argument("no such thing");
                                  return expression.positional.nodes.at(0).value;
                              },
                              .on_bits =
                                  [](const Bits& bits) {
                                      return bits.format == "str" ? std::optional<Value>(bits.text)
                                                                  : std::nullopt;
                                  }};
    EXPECT_EQ(tidied("[#other #list (first str`hi`) x`00`]", options), "[#other [hi], x`00`]");
    EXPECT_EQ(tidied("[1 (bad)]", options), "1:4: no such thing");
}

TEST(CdmlReader, KeysMayIgnoreCaseAndStringsMayBeShared) {
    EXPECT_EQ(tidied("{Key: Value, 'B C': (f X=1)}", {.ignore_key_case = true}),
              R"({key: Value, "b c": (f x=1)})");
    StringTable strings;
    const auto text_in = [&strings](const char* text) {
        return std::get<String>(read(text, {.strings = &strings}).document.stream[0].value);
    };
    EXPECT_EQ(text_in("same").view().data(), text_in("'same'").view().data());
    EXPECT_EQ(strings.size(), 1U);
}

}  // namespace
}  // namespace ws::cdml
