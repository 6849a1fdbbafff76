#include "studio/rehearsal/input_file.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "core/base/suggestion.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

constexpr std::size_t largest_file = 16 * 1024 * 1024;
constexpr int most_errors = 100;
constexpr std::string_view blanks = " \t\r";

/// Removes and returns what comes before the first of the separators, and removes that too.
std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

void skip(std::string_view& text, std::string_view letters) {
    text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

template <typename Number>
std::optional<Number> take_number(std::string_view& text, std::string_view separators) {
    skip(text, " \t+");
    const std::string_view word = take_until(text, separators);
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

bool take_stick(std::string_view& text, Stick& stick) {
    const std::optional<double> x = take_number<double>(text, ",");
    const std::optional<double> y = take_number<double>(text, " \t\r+");
    if (!x || !y || !(std::abs(*x) <= 1 && std::abs(*y) <= 1)) return false;
    stick = {static_cast<std::int8_t>(std::lround(*x * Stick::full)),
             static_cast<std::int8_t>(std::lround(*y * Stick::full))};
    return true;
}

std::string parse_line(std::string_view line, int players, InputChange& change) {
    const std::optional<int> tick = take_number<int>(line, blanks);
    const std::optional<int> player = take_number<int>(line, blanks);
    skip(line, blanks);
    if (!tick || !player || *tick < 0 || line.empty())
        return "expected TICK PLAYER HELD, such as '30 1 up+a' or '60 1 -'";
    if (*player < 1 || *player > players)
        return fmt::format("there is no player {}; --players is {}", *player, players);
    change = {*tick, *player - 1};
    return parse_held(line, change.controls);
}

}  // namespace

std::string parse_held(std::string_view text, Controls& controls) {
    for (skip(text, " \t\r+"); !text.empty(); skip(text, " \t\r+")) {
        const std::string_view name = take_until(text, " \t\r+=");
        if (name == "move" || name == "look") {
            if (take_stick(text, name == "move" ? controls.move : controls.look)) continue;
            return fmt::format("expected {}=X,Y with numbers from -1 to 1", name);
        }
        if (name == "-") continue;
        if (button_named(name) == Button::count) {
            Suggestion suggestion(name);
            for (int button = 0; button < static_cast<int>(Button::count); ++button)
                suggestion.consider(name_of(static_cast<Button>(button)));
            return fmt::format("unknown button '{}'{}; the buttons are up down left right a b c d l r menu",
                               name.substr(0, 40), suggestion.hint().view());
        }
        controls.buttons |= bit(button_named(name));
    }
    return {};
}

std::optional<std::vector<InputChange>> read_input_file(const std::string& path, int players,
                                                        Reporter& reporter) {
    const auto bytes = read_file(path, largest_file, reporter);
    if (!bytes) return {};
    std::string_view text = as_text(*bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);

    std::vector<InputChange> changes;
    int errors = 0;
    for (int number = 1; !text.empty() && errors < most_errors; ++number) {
        const bool ends_in_both =
            text.substr(std::min(text.find_first_of("\r\n"), text.size())).starts_with("\r\n");
        std::string_view line = take_until(text, "\r\n");
        if (ends_in_both) text.remove_prefix(1);
        line = line.substr(0, line.find('#'));
        skip(line, blanks);
        if (line.empty()) continue;
        const std::string complaint = parse_line(line, players, changes.emplace_back());
        if (complaint.empty()) continue;
        reporter.error(ProblemId::bad_input_file, fmt::format("{}:{}", path, number),
                       {std::string_view(complaint)});
        ++errors;
    }
    std::stable_sort(changes.begin(), changes.end(),
                     [](const InputChange& a, const InputChange& b) { return a.tick < b.tick; });
    return errors == 0 ? std::optional(std::move(changes)) : std::nullopt;
}

}  // namespace ws
