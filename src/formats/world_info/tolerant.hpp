#pragma once
// A peer can put anything anywhere in a world, so reading never fails: what is of the wrong type counts as
// absent, and numbers are brought into range. Writing touches only the keys that differ, so that two peers'
// changes to one thing both stay.

#include <algorithm>
#include <cmath>

#include "formats/ydoc/document.hpp"

namespace ws::worlds {

inline double within(const ydoc::Value& value, double least, double most, double otherwise) {
    const double number = value.number(otherwise);
    return std::isnan(number) ? otherwise : std::clamp(number, least, most);
}

inline int whole_within(const ydoc::Value& value, int least, int most, int otherwise) {
    return static_cast<int>(std::lround(within(value, least, most, otherwise)));
}

inline std::string text_at(const ydoc::Map& map, std::string_view key) {
    return std::string(map.get(key).text());
}

inline ydoc::Object object_at(const ydoc::Map& map, std::string_view key) {
    const ydoc::Value value = map.get(key);
    return value.as<ydoc::Object>() != nullptr ? *value.as<ydoc::Object>() : ydoc::Object{};
}

inline void put(const ydoc::Map& map, std::string_view key, const ydoc::Value& value) {
    if (map.get(key) != value) map.set(key, value);
}

inline void put_all(const ydoc::Map& map, const ydoc::Object& values) {
    for (const std::string_view key : map.keys())
        if (!values.contains(key)) map.erase(key);
    for (const auto& [key, value] : values) put(map, key, value);
}

}  // namespace ws::worlds
