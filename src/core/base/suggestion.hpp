#pragma once

#include "core/base/text.hpp"

namespace ws {

/// Finds the known name that a mistyped one most likely meant. The names must outlive it.
class Suggestion {
public:
    explicit Suggestion(std::string_view typed) : typed_(typed) {}

    void consider(std::string_view known);

    /// " (did you mean 'color'?)", or nothing when no name came close.
    Text<96> hint() const;

private:
    std::string_view typed_;
    std::string_view best_;
    int best_distance_ = 0;
};

}  // namespace ws
