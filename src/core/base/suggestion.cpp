#include "core/base/suggestion.hpp"

#include <algorithm>

namespace ws {
namespace {

constexpr std::size_t longest_compared = 64;

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Letters added, dropped, changed or swapped with a neighbour; case does not count.
int edit_distance(std::string_view a, std::string_view b) {
    std::array<std::array<int, longest_compared + 1>, 3> rows{};
    for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = static_cast<int>(j);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

void Suggestion::consider(std::string_view known) {
    if (typed_.size() > longest_compared || known.size() > longest_compared) return;
    const int distance = edit_distance(typed_, known);
    const int tolerated = std::max(1, static_cast<int>(std::max(typed_.size(), known.size()) + 1) / 3);
    // "position" for "pos" and "col" for "color" are many edits apart, but plain to see.
    const bool same_start = std::min(typed_.size(), known.size()) >= 3 &&
                            (typed_.starts_with(known) || known.starts_with(typed_));
    if ((distance <= tolerated || same_start) && (best_.empty() || distance < best_distance_)) {
        best_ = known;
        best_distance_ = distance;
    }
}

Text<96> Suggestion::hint() const {
    if (best_.empty()) return {};
    return {" (did you mean '", best_, "'?)"};
}

}  // namespace ws
