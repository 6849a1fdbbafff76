#include "core/world/outfit.hpp"

#include <set>

#include <gtest/gtest.h>

namespace ws::test {
namespace {

TEST(Outfit, EachSlotHasItsOwnCoat) {
    std::set<std::array<Byte, 3>> coats;
    for (int slot = 0; slot < limits::players; ++slot) {
        const Color coat = default_outfit(slot).coat;
        coats.insert({coat.r, coat.g, coat.b});
    }
    EXPECT_EQ(coats.size(), 16U);
}

}  // namespace
}  // namespace ws::test
