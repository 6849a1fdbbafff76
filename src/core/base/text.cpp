#include "core/base/text.hpp"

#include <algorithm>
#include <charconv>

namespace ws {

int Piece::write(std::span<char> room) const {
    std::array<char, 20> digits{};
    std::string_view text = text_;
    if (is_number_) {
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number_).ptr;
        text = {digits.data(), static_cast<std::size_t>(end - digits.data())};
    }
    const std::size_t count = std::min(text.size(), room.size());
    std::copy_n(text.data(), count, room.data());
    return static_cast<int>(count);
}

}  // namespace ws
