#include "studio/mods/ids.hpp"

#include <fmt/format.h>

#include "core/base/suggestion.hpp"
#include "pack/names.hpp"

namespace ws::worlds {

bool is_plain_word(std::string_view word) {
    return !word.empty() && word.size() <= longest_id &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

std::string fault_of_id(std::string_view id, std::string_view noun, const std::vector<std::string>& known) {
    if (std::find(known.begin(), known.end(), id) != known.end()) return {};
    const std::string_view shown = id.substr(0, 2 * longest_id);
    const bool lacks_namespace =
        id.find(':') == std::string_view::npos && !known.empty() && known[0].find(':') != std::string::npos;
    const std::string lower = folded(shown);
    const std::string_view path = std::string_view(lower).substr(lower.find(':') + 1);

    // Each ending of a known ID stands for all of it, so that "flta" leads to "core:templates/flat".
    std::map<std::string_view, std::string_view> endings;
    Suggestion suggestion(path);
    for (const std::string_view each : known) {
        for (std::size_t from = each.find(':') + 1;; ++from) {
            if (endings.emplace(each.substr(from), each).second) suggestion.consider(each.substr(from));
            if (from = each.find('/', from); from == std::string_view::npos) break;
        }
    }
    std::string hint;
    const Text<96> nearest = suggestion.hint();
    for (const auto& [ending, whole_id] : endings) {
        const bool is_nearest = nearest.view().find(fmt::format("'{}'", ending)) != std::string_view::npos;
        if (ending == path || (is_nearest && !endings.contains(path)))
            hint = fmt::format(" (did you mean '{}'?)", whole_id);
    }
    if (lacks_namespace)
        return fmt::format("'{}' has no namespace, and there is no default one{}", shown, hint);
    return fmt::format("there is no {} '{}'{}", noun, shown, hint);
}

}  // namespace ws::worlds
