#include "ports/bare/online/json_fields.hpp"

namespace ws {
namespace {

constexpr int deepest = 8;
constexpr std::size_t most_fields = 4096;
constexpr std::size_t longest_pointer = 256;

struct Flattener {
    std::string_view rest;
    std::map<std::string, std::string> fields;

    void skip_space() { rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size())); }

    bool take(char mark) {
        skip_space();
        if (!rest.starts_with(mark)) return false;
        rest.remove_prefix(1);
        return true;
    }

    /// After its opening quote.
    bool read_string(std::string& text) {
        constexpr std::size_t numbered_escape = 6;
        while (!rest.empty() && rest[0] != '"') {
            const char escaped = rest[0] == '\\' && rest.size() > 1 ? rest[1] : '\0';
            const bool is_itself = escaped == '"' || escaped == '\\' || escaped == '/';
            text += escaped == '\0' ? rest[0] : is_itself ? escaped : escaped == 'n' ? '\n' : '?';
            rest.remove_prefix(std::min(escaped == 'u'    ? numbered_escape
                                        : escaped != '\0' ? 2
                                                          : 1,
                                        rest.size()));
        }
        return take('"');
    }

    /// After the opening bracket of an object or an array.
    bool read_members(const std::string& pointer, char closing, int depth) {
        if (take(closing)) return true;
        for (int place = 0; depth < deepest; ++place) {
            std::string name = closing == ']' ? std::to_string(place) : "";
            if (closing == '}' && !(take('"') && read_string(name) && take(':'))) return false;
            if (!read_value(name.insert(0, pointer + "/"), depth + 1)) return false;
            if (!take(',')) return take(closing);
        }
        return false;
    }

    bool read_value(const std::string& pointer, int depth) {
        if (fields.size() == most_fields || pointer.size() > longest_pointer) return false;
        if (take('{')) return read_members(pointer, '}', depth);
        if (take('[')) return read_members(pointer, ']', depth);
        if (take('"')) return read_string(fields[pointer]);
        const std::string_view word = rest.substr(0, rest.find_first_of(",]} \t\r\n"));
        rest.remove_prefix(word.size());
        if (word == "null") return true;
        fields[pointer] = word;
        return word == "true" || word == "false" ||
               (!word.empty() && word.find_first_not_of("0123456789+-.eE") == std::string_view::npos);
    }
};

}  // namespace

std::map<std::string, std::string> json_fields(std::string_view json) {
    Flattener flattener{json};
    if (!flattener.read_value("", 0)) flattener.fields.clear();
    return std::move(flattener.fields);
}

}  // namespace ws
