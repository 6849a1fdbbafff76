#include "studio/blocks/block_state.hpp"

namespace ws::worlds {
namespace {

void append_escaped(std::string& text, std::string_view word) {
    for (const char letter : word) {
        if (std::string_view("\\[],=").find(letter) != std::string_view::npos) text += '\\';
        text += letter;
    }
}

/// Takes all before the first of `stops` that is not escaped.
std::string take_until(std::string_view& text, std::string_view stops) {
    std::string word;
    for (; !text.empty() && stops.find(text.front()) == std::string_view::npos; text.remove_prefix(1)) {
        if (text.front() == '\\' && text.size() > 1) text.remove_prefix(1);
        word += text.front();
    }
    return word;
}

bool take(std::string_view& text, char letter) {
    if (!text.starts_with(letter)) return false;
    text.remove_prefix(1);
    return true;
}

}  // namespace

std::string to_text(const BlockState& state) {
    std::string text = state.id;
    char separator = '[';
    for (const auto& [name, value] : state.properties) {
        text += separator;
        append_escaped(text, name);
        text += '=';
        append_escaped(text, value);
        separator = ',';
    }
    return state.properties.empty() ? text : text + ']';
}

BlockState parse_state(std::string_view text) {
    BlockState state;
    const std::string_view id = text.substr(0, text.find('['));
    if (!id.empty()) state.id = id;
    text.remove_prefix(id.size());
    std::string* value = nullptr;
    for (bool goes_on = take(text, '['); goes_on; goes_on = take(text, ',')) {
        const std::string word = take_until(text, "=,]");
        if (take(text, '=')) {
            value = &(state.properties[word] = take_until(text, ",]"));
        } else if (value != nullptr) {
            *value += ',' + word;  // So `to=1,2,3` may be typed as it is.
        }
    }
    return state;
}

}  // namespace ws::worlds
