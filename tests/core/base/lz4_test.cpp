#include "core/base/lz4.hpp"

#include <optional>
#include <random>
#include <string>

#include <gtest/gtest.h>
#include <lz4hc.h>

#include "core/base/text.hpp"

namespace ws {
namespace {

/// Noise, runs and echoes, some longer than one length byte can say.
std::string sample(std::mt19937& random) {
    std::string text;
    for (auto parts = random() % 12; parts > 0; --parts) {
        const std::size_t length = random() % (random() % 4 == 0 ? 900 : 20);
        const auto kind = random() % 3;
        if (kind == 0) text.append(length, static_cast<char>(random()));
        if (kind == 1) text += text.substr(random() % (text.size() + 1), length);
        for (std::size_t count = 0; kind == 2 && count < length; ++count) text += static_cast<char>(random());
    }
    return text;
}

std::string compressed(const std::string& text) {
    const int size = static_cast<int>(text.size());
    std::string packed(LZ4_compressBound(size), '\0');
    packed.resize(LZ4_compress_HC(text.data(), packed.data(), size, static_cast<int>(packed.size()), 9));
    return packed;
}

std::optional<std::string> decoded(std::string_view packed, std::size_t size, std::size_t piece = 4096) {
    std::vector<Byte> output(size);
    Lz4Decoder decoder(output);
    for (std::size_t start = 0; start < packed.size(); start += piece)
        decoder.feed(as_bytes(packed.substr(start, piece)));
    if (!decoder.finished()) return std::nullopt;
    return std::string(as_text(output));
}

TEST(Lz4, DecodesWhatLiblz4WritesInPiecesOfAnySize) {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        const std::string text = sample(random);
        ASSERT_EQ(decoded(compressed(text), text.size(), 1 + random() % 40), text);
    }
}

TEST(Lz4, RefusesABlockThatIsCutShortOrOfAnotherSize) {
    std::mt19937 random(2);
    for (int round = 0; round < 30; ++round) {
        const std::string text = sample(random) + "end";
        const std::string packed = compressed(text);
        EXPECT_FALSE(decoded(packed, text.size() - 1));
        EXPECT_FALSE(decoded(packed, text.size() + 1));
        EXPECT_FALSE(decoded(packed + 'x', text.size()));
        for (std::size_t size = 0; size < packed.size(); ++size)
            ASSERT_FALSE(decoded(packed.substr(0, size), text.size()));
    }
}

TEST(Lz4, RefusesAMatchFromBeforeTheStart) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decoded("\x10z\x01\x00\x10y"sv, 6), "zzzzzy");
    EXPECT_FALSE(decoded("\x10z\x02\x00\x10y"sv, 6));
    EXPECT_FALSE(decoded("\x10z\x00\x00\x10y"sv, 6));
}

TEST(Lz4, NeverDisagreesWithLiblz4OnADamagedBlockThatBothAccept) {
    std::mt19937 random(3);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = sample(random);
        std::string packed = compressed(text);
        packed[random() % packed.size()] = static_cast<char>(random());
        const std::optional<std::string> ours = decoded(packed, text.size());
        const int size = static_cast<int>(text.size());
        if (!ours ||
            LZ4_decompress_safe(packed.data(), text.data(), static_cast<int>(packed.size()), size) != size)
            continue;
        ASSERT_EQ(*ours, text);
        ++accepted;
    }
    EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace ws
