#include "core/base/blake2s.hpp"

#include <random>
#include <vector>

#include <blake2.h>
#include <gtest/gtest.h>

namespace ws {
namespace {

Digest reference_hash(const std::vector<Byte>& bytes) {
    Digest digest{};
    ::blake2s(digest.data(), bytes.data(), nullptr, digest.size(), bytes.size(), 0);
    return digest;
}

TEST(Blake2s, AgreesWithLibb2AtEveryLengthAroundItsBlocks) {
    std::mt19937 random(1);
    for (std::vector<Byte> bytes; bytes.size() < 400; bytes.push_back(static_cast<Byte>(random()))) {
        ASSERT_EQ(blake2s(bytes), reference_hash(bytes)) << bytes.size();
    }
}

TEST(Blake2s, GivesTheSameHashHoweverTheInputIsSplit) {
    std::mt19937 random(2);
    std::vector<Byte> bytes(100000);
    for (Byte& byte : bytes) byte = static_cast<Byte>(random());
    Blake2s hash;
    for (Bytes rest = bytes; !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(random() % 130, rest.size());
        hash.add(rest.first(count));
        rest = rest.subspan(count);
    }
    EXPECT_EQ(hash.finish(), reference_hash(bytes));
}

}  // namespace
}  // namespace ws
