#pragma once
// The statements of an OBJ or MTL file. tinyobjloader reads a number that it cannot parse as zero and keeps
// no line numbers, so each statement is vetted here first, and only sound ones are handed on to it.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pack/error_count.hpp"

namespace ws {

/// Numbers beyond this are mistakes, and sums of those within it cannot overflow.
inline constexpr double largest_wavefront_number = 1e9;

/// A decimal number, and nothing else.
std::optional<double> parse_number(std::string_view word);

/// "models/crate.obj:12"
Place place_at(std::string_view file, int line);

class WavefrontFile {
public:
    /// A file that cannot be read is reported, and has no statements.
    WavefrontFile(const std::filesystem::path& path, std::string place, Reporter& reporter);

    /// Moves to the next statement, past comments and blank lines. False at the end, or once there are so
    /// many errors that more would not help.
    bool next();

    std::string_view keyword() const { return keyword_; }
    /// All that follows the keyword, for a name that may hold spaces or a '#'.
    std::string_view rest() const { return rest_; }
    /// The same in words, up to any comment.
    const std::vector<std::string_view>& words() const { return words_; }
    int line() const { return line_; }
    Place place() const { return place_at(place_, line_); }

    /// Whether the words are all numbers, and as many as one of `counts`. If not, it reports that the
    /// statement should read like `form`.
    bool has_numbers(std::initializer_list<std::size_t> counts, std::string_view form);

    /// Reports an error in this statement. Returns false.
    bool error(Pieces message);
    bool failed() const { return problems_.any(); }

private:
    std::string_view take_line();

    std::string place_;
    ErrorCount problems_;
    std::vector<Byte> bytes_;
    std::string_view unread_;
    int lines_read_ = 0;
    int line_ = 0;
    std::string statement_;
    std::string_view keyword_;
    std::string_view rest_;
    std::vector<std::string_view> words_;
};

}  // namespace ws
