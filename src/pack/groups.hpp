#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace ws {

/// The numbers below a count, in groups that can be joined.
class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// The lowest number in its group.
    std::size_t leader(std::size_t number) {
        while (leaders_[number] != number) number = leaders_[number] = leaders_[leaders_[number]];
        return number;
    }

    void join(std::size_t a, std::size_t b) {
        const auto [low, high] = std::minmax({leader(a), leader(b)});
        leaders_[high] = low;
    }

    /// Deals out one item for each number, and keeps their order.
    template <typename Item>
    std::vector<std::vector<Item>> deal(std::vector<Item> items) {
        std::vector<std::vector<Item>> dealt(items.size());
        for (std::size_t number = 0; number < items.size(); ++number)
            dealt[leader(number)].push_back(std::move(items[number]));
        std::erase_if(dealt, [](const std::vector<Item>& group) { return group.empty(); });
        return dealt;
    }

private:
    std::vector<std::size_t> leaders_;
};

}  // namespace ws
