#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "core/base/arena.hpp"
#include "core/base/bit_set.hpp"
#include "core/base/byte_stream.hpp"
#include "core/base/maths.hpp"
#include "core/base/random.hpp"
#include "core/base/suggestion.hpp"

namespace ws {
namespace {

TEST(Maths, SinesAreWithinAFewBillionthsAndArctangentUndoesThem) {
    for (Angle angle = -half_turn + 1; angle <= half_turn; ++angle) {
        ASSERT_NEAR(sine(angle), std::sin(angle * std::numbers::pi / half_turn) * (1 << sine_bits), 4);
        ASSERT_EQ(arctangent(sine(angle), cosine(angle)), angle);
    }
    EXPECT_EQ(arctangent(0, 0), 0);
}

TEST(Maths, SquareRootsAreTheNearestInteger) {
    Random random(1);
    for (int trial = 0; trial < 10000; ++trial) {
        const Wide value = Wide{random.next()} << (trial % 16) >> (trial % 31);
        ASSERT_EQ(square_root(value), std::llround(std::sqrt(static_cast<double>(value)))) << value;
    }
}

TEST(Maths, RoundingIsSymmetricAboutZero) {
    for (int value = 0; value < 100; ++value) {
        EXPECT_EQ(shift_rounded(-value, 3), -shift_rounded(value, 3));
        EXPECT_EQ(scale(-value, 1, 8), -shift_rounded(value, 3));
    }
}

TEST(BitSet, VisitsItsNumbersInOrderAcrossWords) {
    BitSet<256> set;
    const std::vector numbers{0, 31, 32, 63, 64, 255};
    for (const int number : numbers) set.add(number);
    std::vector<int> visited;
    for (const int number : set) visited.push_back(number);
    EXPECT_EQ(visited, numbers);
    EXPECT_EQ(set.first_missing(), 1);
    EXPECT_TRUE((set - set).empty());
}

TEST(ByteStream, RunningOffTheEndFailsAndStaysFailed) {
    std::array<Byte, 5> room{};
    ByteWriter writer(room);
    writer.u32(0x01020304);
    writer.u16(5);
    EXPECT_TRUE(writer.failed());
    ByteReader reader(writer.written());
    EXPECT_EQ(reader.u16(), 0x0304);
    EXPECT_EQ(reader.u32(), 0U);
    EXPECT_EQ(reader.u8(), 0);
    EXPECT_TRUE(reader.failed());
}

TEST(Arena, RefusesWhatDoesNotFit) {
    alignas(Arena::alignment) std::array<Byte, 64> block{};
    Arena arena(block);
    EXPECT_EQ(arena.take(33).size(), 33U);
    EXPECT_TRUE(arena.take(17).empty());
    EXPECT_TRUE(arena.make_array<Wide>(~std::size_t{0} / 4).empty());
    EXPECT_NE(arena.make<Wide>(), nullptr);
}

TEST(Text, JoinsPiecesAndCutsOffWhatDoesNotFit) {
    EXPECT_EQ((Text<9>{"n = ", -12, " and more"}.view()), "n = -12 a");
}

TEST(Suggestion, OffersANearNameAndNoFarOne) {
    const auto hint_for = [](std::string_view typed) {
        Suggestion suggestion(typed);
        for (const char* known : {"pos", "color", "collides", "size"}) suggestion.consider(known);
        return std::string(suggestion.hint().view());
    };
    EXPECT_EQ(hint_for("colour"), " (did you mean 'color'?)");
    EXPECT_EQ(hint_for("position"), " (did you mean 'pos'?)");
    EXPECT_EQ(hint_for("Szie"), " (did you mean 'size'?)");
    EXPECT_EQ(hint_for("banana"), "");
}

}  // namespace
}  // namespace ws
