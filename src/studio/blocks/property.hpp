#pragma once

#include <string>
#include <vector>

namespace ws::worlds {

/// Something that the wrench can change, on a block or an actor.
struct Property {
    /// A block keeps each as text: "true", "12", "#rrggbb", "1,2.5,3". An actor keeps them as values.
    enum class Type : unsigned char { flag, number, text, choice, color, vector, item };

    std::string name;
    std::string title;
    Type type = Type::text;
    std::string initial;  ///< As text. It stands while the property is not set.
    std::vector<std::string> choices;
    double least = 0;  ///< Of a number, like the next two.
    double most = 0;
    double step = 1;

    /// If set, it only counts while the property `only_if` has the value `only_is`.
    std::string only_if;
    std::string only_is;
};

}  // namespace ws::worlds
