#include "core/ui/button_icons.hpp"

#include <gtest/gtest.h>

namespace ws {
namespace {

TEST(ButtonIcons, NameEachPadsOwnButtons) {
    EXPECT_EQ(with_icons("<a> <c> <d>", ButtonStyle::pad).view(), "Ⓐ Ⓒ Ⓓ");
    EXPECT_EQ(with_icons("<a> <c> <d>", ButtonStyle::y_and_x).view(), "Ⓐ Ⓨ Ⓧ");
    EXPECT_EQ(with_icons("<a> <c> <d>", ButtonStyle::c_buttons).view(), "Ⓐ Ⓩ ◀");
    EXPECT_EQ(with_icons("<b> <c> <r>", ButtonStyle::remote).view(), "[1] Ⓑ [+]");
}

}  // namespace
}  // namespace ws
