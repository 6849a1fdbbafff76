#include "core/ui/button_icons.hpp"

namespace ws {

ShownText with_icons(std::string_view text, ButtonStyle style) {
    constexpr std::string_view letters = "abcdlr";
    constexpr std::string_view icons[][letters.size()] = {
        {"Ⓐ", "Ⓑ", "Ⓒ", "Ⓓ", "Ⓛ", "Ⓡ"},         {"[Space]", "[Shift]", "[E]", "[F]", "[Z]", "[X]"},
        {"Ⓐ", "Ⓑ", "Ⓨ", "Ⓧ", "Ⓛ", "Ⓡ"},         {"Ⓐ", "Ⓑ", "Ⓩ", "◀", "Ⓛ", "Ⓡ"},
        {"Ⓐ", "[1]", "Ⓑ", "[2]", "[-]", "[+]"}, {"Ⓐ", "Ⓑ", "Ⓧ", "Ⓨ", "Ⓛ", "Ⓡ"}};
    // A replay may hold any style.
    const auto place = static_cast<std::size_t>(style);
    const auto& own = icons[place < std::size(icons) ? place : 0];
    ShownText shown;
    while (!text.empty()) {
        const std::size_t button = text.size() >= 3 && text[0] == '<' && text[2] == '>'
                                       ? letters.find(text[1])
                                       : std::string_view::npos;
        const std::size_t taken =
            button != std::string_view::npos ? 3 : std::min(text.find('<', 1), text.size());
        shown.append({button != std::string_view::npos ? own[button] : std::string_view(text.data(), taken)});
        text.remove_prefix(taken);
    }
    return shown;
}

}  // namespace ws
