#include "pack/wavefront.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/limits.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

/// Far above what a model needs, so that an ordinary detailed one is refused for its triangles, which says
/// more.
constexpr std::size_t largest_file = 16 * limits::kilobyte * limits::kilobyte;
constexpr std::size_t longest_statement = 64 * limits::kilobyte;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
    text = trimmed(text.substr(word.size()));
    return word;
}

}  // namespace

std::optional<double> parse_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    double number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (failure != std::errc{} || end != word.data() + word.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

Place place_at(std::string_view file, int line) {
    return {file, ":", line};
}

WavefrontFile::WavefrontFile(const std::filesystem::path& path, std::string place, Reporter& reporter)
    : place_(std::move(place)),
      problems_(reporter),
      bytes_(read_file(path, largest_file, problems_, place_).value_or(std::vector<Byte>{})),
      unread_(as_text(bytes_)) {
    if (unread_.starts_with(byte_order_mark)) unread_.remove_prefix(byte_order_mark.size());
    if (unread_.find('\0') != std::string_view::npos) {
        problems_.error(ProblemId::bad_model, place_,
                        {"is not UTF-8 text; export it again, or save it as UTF-8"});
        unread_ = {};
    }
}

std::string_view WavefrontFile::take_line() {
    const std::string_view line(unread_.begin(),
                                std::find_if(unread_.begin(), unread_.end(),
                                             [](char letter) { return letter == '\n' || letter == '\r'; }));
    unread_.remove_prefix(line.size());
    if (unread_.starts_with('\r')) unread_.remove_prefix(1);
    if (unread_.starts_with('\n')) unread_.remove_prefix(1);
    ++lines_read_;
    return trimmed(line);
}

bool WavefrontFile::next() {
    do {
        if (unread_.empty() || problems_.has_enough()) return false;
        statement_ = take_line();
    } while (statement_.empty() || statement_.starts_with('#'));
    line_ = lines_read_;
    while (statement_.ends_with('\\')) {
        statement_.back() = ' ';
        statement_ += take_line();
    }
    if (statement_.size() > longest_statement) return error({"the line is too long for an OBJ or MTL file"});

    rest_ = trimmed(statement_);
    keyword_ = take_word(rest_);
    words_.clear();
    for (std::string_view text = rest_.substr(0, rest_.find('#')); !text.empty();)
        words_.push_back(take_word(text));
    return true;
}

bool WavefrontFile::has_numbers(std::initializer_list<std::size_t> counts, std::string_view form) {
    for (const std::string_view word : words_) {
        const std::optional<double> number = parse_number(word);
        const std::string_view shown = word.substr(0, 40);
        if (!number) return error({"'", shown, "' is not a number such as -1.5; the form is '", form, "'"});
        if (std::abs(*number) > largest_wavefront_number) return error({shown, " is far too large"});
    }
    return std::find(counts.begin(), counts.end(), words_.size()) != counts.end() ||
           error({"has ", words_.size(), " numbers; the form is '", form, "'"});
}

bool WavefrontFile::error(Pieces message) {
    return problems_.error(ProblemId::bad_model, place().view(), message);
}

}  // namespace ws
