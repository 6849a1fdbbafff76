#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "formats/cdml/scalars.hpp"

namespace ws::cdml {
namespace {

constexpr std::string_view escape_letters = "\"\\bfnrt/";
constexpr std::string_view escaped = "\"\\\b\f\n\r\t/";

/// Every CR before an LF goes, or CR CR LF would leave a CR LF, which a bit string has no way to spell.
void append_lines(std::string& text, std::string_view lines) {
    const std::size_t start = text.size();
    for (const char letter : lines) {
        while (letter == '\n' && text.size() > start && text.back() == '\r') text.pop_back();
        text += letter;
    }
}

void append_character(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80U >> followers | code >> 6 * followers);
    for (int left = followers - 1; left >= 0; --left)
        text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
}

char32_t take_hexadecimal(Scanner& scanner) {
    const std::string_view digits = scanner.rest().substr(0, 4);
    std::uint16_t code = 0;
    if (std::from_chars(digits.begin(), digits.end(), code, 16).ptr != digits.begin() + 4)
        scanner.fail("\\u takes four hexadecimal digits");
    scanner.pass(4);
    return code;
}

void append_escape(std::string& text, Scanner& scanner) {
    const Position start = scanner.position();
    scanner.take("\\");
    if (const std::size_t place = escape_letters.find(scanner.peek()); place != std::string_view::npos) {
        scanner.pass(1);
        text += escaped[place];
        return;
    }
    if (!scanner.take("u"))
        throw Error(start, "this is no escape; write \\\\ for a backslash, or use single quotes");
    char32_t code = take_hexadecimal(scanner);
    if (code >= 0xd800 && code <= 0xdfff) {
        const char32_t low = code < 0xdc00 && scanner.take("\\u") ? take_hexadecimal(scanner) : 0;
        if (low < 0xdc00 || low > 0xdfff) throw Error(start, "this is half of a surrogate pair");
        code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    }
    append_character(text, code);
}

bool is_control(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == 0x7f;
}

}  // namespace

std::string read_quoted(Scanner& scanner) {
    const Position start = scanner.position();
    const std::string_view quote = scanner.pass(1);
    std::string text;
    for (;;) {
        append_lines(text, scanner.pass(scanner.rest().find_first_of(quote == "'" ? "'" : "\"\\")));
        if (scanner.take(quote)) return text;
        if (scanner.at_end()) throw Error(start, "this string has no closing quote");
        append_escape(text, scanner);
    }
}

std::string read_backticked(Scanner& scanner) {
    const Position start = scanner.position();
    const std::string_view fence = scanner.pass(scanner.sees("```") ? 3 : 1);
    std::size_t length = scanner.rest().find(fence);
    if (length == std::string_view::npos) throw Error(start, "this bit string has no closing backtick");
    // Of a longer run of backticks, the last three close it.
    while (fence.size() == 3 && scanner.peek(length + 3) == '`') ++length;
    std::string text;
    append_lines(text, scanner.pass(length));
    scanner.take(fence);
    return text;
}

std::string spell_quoted(std::string_view text) {
    if (text.find_first_of("\"\\") != std::string_view::npos && text.find('\'') == std::string_view::npos &&
        std::none_of(text.begin(), text.end(), is_control)) {
        return fmt::format("'{}'", text);
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        if (const std::size_t place = escaped.find(letter);
            place != std::string_view::npos && letter != '/') {
            quoted += {'\\', escape_letters[place]};
        } else if (is_control(letter)) {
            quoted += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string spell_backticked(std::string_view text) {
    if (text.find("\r\n") != std::string_view::npos || text.find("```") < text.find_last_not_of('`') + 1)
        throw std::invalid_argument("a bit string cannot hold CR LF or three backticks");
    return fmt::format("{0}{1}{0}", text.find('`') == std::string_view::npos ? "`" : "```", text);
}

}  // namespace ws::cdml
