#pragma once
// A resource's ID is `namespace:path`. There is no default namespace.

#include <string>
#include <vector>

#include "core/base/problem.hpp"

namespace ws::worlds {

/// An export names a file after an ID, with a few letters before it.
inline constexpr std::size_t longest_id = 56;

/// For a mod's id, a namespace, or one part of a path.
bool is_plain_word(std::string_view word);

/// Why `id` is not among `known`, with the one that was most likely meant. Empty if it is.
std::string fault_of_id(std::string_view id, std::string_view noun, const std::vector<std::string>& known);

template <typename Things>
std::vector<std::string> ids_of(const Things& things) {
    std::vector<std::string> ids;
    ids.reserve(things.size());
    for (const auto& thing : things) ids.push_back(thing.id);
    return ids;
}

/// Null if none has it.
template <typename Thing>
const Thing* with_id(const std::vector<Thing>& things, std::string_view id) {
    for (const Thing& thing : things) {
        if (thing.id == id) return &thing;
    }
    return nullptr;
}

}  // namespace ws::worlds
