#include "studio/folders/lua_source.hpp"

#include <vector>

#include <fmt/format.h>

#include "formats/cdml/scanner.hpp"

namespace ws::worlds {
namespace {

struct Token {
    enum class Kind : unsigned char { comment, string, word, number, sign };
    Kind kind{};
    std::string_view text;
};

bool is_word_letter(char letter) {
    return letter == '_' || cdml::is_digit(letter) || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

/// Of `[==[ ... ]==]`, or 0 if the text does not start with one.
std::size_t long_string_length(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') return 0;
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    return std::min(text.find(closing), text.size()) + closing.size();
}

std::size_t quoted_length(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && text[length] != text[0]) length += text[length] == '\\' ? 2 : 1;
    return length + 1;
}

std::size_t number_length(std::string_view text) {
    const char exponent = text.starts_with("0x") || text.starts_with("0X") ? 'p' : 'e';
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char letter = text[length];
        const bool signs_exponent = (letter == '-' || letter == '+') && (text[length - 1] | ' ') == exponent;
        if (!is_word_letter(letter) && letter != '.' && !signs_exponent) break;
    }
    return length;
}

Token first_token(std::string_view text) {
    using enum Token::Kind;
    if (text.starts_with("--")) {
        const std::size_t length = long_string_length(text.substr(2));
        return {comment, text.substr(0, length != 0 ? length + 2 : text.find('\n'))};
    }
    if (const std::size_t length = long_string_length(text)) return {string, text.substr(0, length)};
    if (text[0] == '"' || text[0] == '\'') return {string, text.substr(0, quoted_length(text))};
    if (cdml::is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && cdml::is_digit(text[1])))
        return {number, text.substr(0, number_length(text))};
    const auto length = std::find_if_not(text.begin(), text.end(), is_word_letter) - text.begin();
    return length > 0 ? Token{word, text.substr(0, length)} : Token{sign, text.substr(0, 1)};
}

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    while (!source.empty()) {
        const Token token = first_token(source);
        if (!cdml::is_space(token.text[0])) tokens.push_back(token);
        source.remove_prefix(token.text.size());
    }
    return tokens;
}

/// A minus that only makes a number negative is not.
bool is_operator(const Token& token, const Token& before) {
    if (token.text == "-")
        return before.kind != Token::Kind::sign || before.text == ")" || before.text == "]";
    return token.text == "and" || token.text == "or" || token.text == "not" ||
           (token.kind == Token::Kind::sign && token.text.find_first_of("+*/%^#&|~<>.") == 0);
}

}  // namespace

std::string beyond_plain_values(std::string_view source) {
    int comments = 0;
    int locals = 0;
    int functions = 0;
    int loops = 0;
    bool has_arithmetic = false;
    Token before{Token::Kind::sign};
    for (const Token& token : tokens_of(source)) {
        if (token.kind == Token::Kind::comment) {
            ++comments;
            continue;
        }
        if (before.text == "local" && token.text != "function") ++locals;
        if (token.text == "function") ++functions;
        if (token.text == "for" || token.text == "while" || token.text == "repeat") ++loops;
        has_arithmetic = has_arithmetic || is_operator(token, before);
        before = token;
    }

    std::vector<std::string> things;
    for (const auto& [count, noun] :
         {std::pair{comments, "comment"}, {locals, "local"}, {functions, "function"}, {loops, "loop"}}) {
        if (count > 0)
            things.push_back(count == 1 ? fmt::format("a {}", noun) : fmt::format("{} {}s", count, noun));
    }
    if (has_arithmetic) things.emplace_back("arithmetic");
    if (things.size() < 2) return things.empty() ? "" : things[0];
    return fmt::format("{} and {}", fmt::join(things.begin(), things.end() - 1, ", "), things.back());
}

std::optional<std::string> with_text_field(std::string_view source, std::string_view name,
                                           std::string_view expression) {
    const std::vector<Token> tokens = tokens_of(source);
    std::vector<std::string_view> values;
    for (std::size_t place = 0; place + 2 < tokens.size(); ++place) {
        const Token& value = tokens[place + 2];
        if (tokens[place].text == name && tokens[place + 1].text == "=" && value.kind == Token::Kind::string)
            values.push_back(value.text);
    }
    if (values.size() != 1) return {};
    return std::string(source).replace(values[0].data() - source.data(), values[0].size(), expression);
}

}  // namespace ws::worlds
