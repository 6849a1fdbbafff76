#pragma once
// Comparing names the same way on every file system and in every locale.

#include <string>
#include <string_view>

namespace ws {

/// With A to Z in lower case.
inline std::string folded(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

/// "barrel.obj" for "models/props/barrel.obj".
inline std::string_view last_part(std::string_view place) {
    return place.substr(place.rfind('/') + 1);
}

/// "models/props/" for "models/props/barrel.obj".
inline std::string_view folder_part(std::string_view place) {
    return place.substr(0, place.rfind('/') + 1);
}

/// "models/props/barrel" for "models/props/barrel.obj".
inline std::string_view without_extension(std::string_view place) {
    const std::size_t dot = place.rfind('.');
    return dot == std::string_view::npos || dot < folder_part(place).size() ? place : place.substr(0, dot);
}

/// ".obj" for "barrel.OBJ".
inline std::string extension_of(std::string_view place) {
    return folded(place.substr(without_extension(place).size()));
}

}  // namespace ws
