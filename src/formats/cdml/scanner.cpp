#include "formats/cdml/scanner.hpp"

#include <bit>

namespace ws::cdml {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 0;  ///< 0 if it is not UTF-8.
};

Character first_of(std::string_view text) {
    if (text.empty()) return {};
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) return {lead, 1};
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};
    char32_t code = lead & 0x7fU >> bytes;
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xc0) != 0x80) return {};
        code = code << 6 | (next & 0x3f);
    }
    constexpr std::array<char32_t, 3> lowest{0x80, 0x800, 0x10000};
    const bool is_valid = code >= lowest[bytes - 2] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return is_valid ? Character{code, bytes} : Character{};
}

/// Past ASCII it goes by blocks, so that no locale or Unicode version changes what a file means.
bool is_letter(char32_t code) {
    if (code < 0x80) return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    return (code >= 0xc0 && code < 0x2000 && code != 0xd7 && code != 0xf7) ||
           (code >= 0x3040 && code < 0xd800);
}

}  // namespace

bool is_utf8(std::string_view text) {
    while (const std::size_t bytes = first_of(text).bytes) text.remove_prefix(bytes);
    return text.empty();
}

std::size_t word_length(std::string_view text) {
    std::size_t length = 0;
    for (;;) {
        const Character next = first_of(text.substr(length));
        const bool may_follow = next.code == '-' || next.code == '_' || next.code == '.' ||
                                (next.code >= '0' && next.code <= '9');
        if (!is_letter(next.code) && !(length > 0 && may_follow)) return length;
        length += next.bytes;
    }
}

std::string_view Scanner::pass(std::size_t bytes) {
    const std::string_view start = rest_;
    while (!at_end() && start.size() - rest_.size() < bytes) {
        const Character next = first_of(rest_);
        if (next.bytes == 0) fail("this is not UTF-8; save the file as UTF-8");
        rest_.remove_prefix(next.bytes);
        if (next.code == '\n') {
            position_ = {position_.line + 1, 1};
        } else if (next.code != '\r') {
            longest_line_ = std::max(longest_line_, position_.column++);
        }
    }
    return start.substr(0, start.size() - rest_.size());
}

bool Scanner::take(std::string_view text) {
    return sees(text) && !pass(text.size()).empty();
}

void Scanner::skip_line() {
    pass(rest_.find_first_of("\r\n"));
    take("\r");
    take("\n");
}

void Scanner::skip() {
    while (is_space(peek()) || sees("//")) {
        if (sees("//")) {
            skip_line();
        } else {
            pass(1);
        }
    }
}

void Scanner::expected(std::string_view what) const {
    Scanner ahead = *this;
    std::string found = "the end";
    if (peek() == '\n' || peek() == '\r') {
        found = "the end of the line";
    } else if (!at_end()) {
        const bool is_control = static_cast<unsigned char>(peek()) < ' ';
        found = is_control ? "a control character" : "'" + std::string(ahead.pass(1)) + "'";
    }
    fail("expected " + std::string(what) + ", and found " + found);
}

}  // namespace ws::cdml
