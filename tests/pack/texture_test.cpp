#include <random>

#include <png.h>

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

struct PngForm {
    int type = PNG_COLOR_TYPE_RGB_ALPHA;
    int depth = 8;
    int interlace = PNG_INTERLACE_NONE;
};

/// `samples` holds a byte for each channel of each pixel, or two at a depth of 16. A palette has 2^depth
/// greys.
std::string png_file(int width, int height, std::vector<Byte> samples, PngForm form = {}) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, Byte* bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(as_text({bytes, count}));
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, width, height, form.depth, form.type, form.interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        std::vector<png_color> palette(1 << form.depth);
        for (std::size_t index = 0; index < palette.size(); ++index) {
            const auto grey = static_cast<Byte>(index * 255 / (palette.size() - 1));
            palette[index] = {grey, grey, grey};
        }
        png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
    }
    std::vector<Byte*> rows(height);
    for (int row = 0; row < height; ++row) rows[row] = &samples[samples.size() / height * row];
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

/// One row of that many greys, and then a clear pixel if asked.
std::string greys(int count, bool clear) {
    std::vector<Byte> samples;
    for (int index = 0; index < count; ++index)
        samples.insert(samples.end(), {static_cast<Byte>(index), 255});
    if (clear) samples.insert(samples.end(), {0, 0});
    return png_file(static_cast<int>(samples.size() / 2), 1, samples, {PNG_COLOR_TYPE_GRAY_ALPHA});
}

struct Textures : ScratchFolder {
    /// Each pixel's red, or -1 where it is clear.
    std::vector<int> reds() const {
        const Texture& texture = *game->texture("a");
        std::vector<int> found;
        for (int y = 0; y < texture.height; ++y) {
            for (int x = 0; x < texture.width; ++x) {
                const int number = texture.pixels[y * ((texture.width + 1) / 2) + x / 2] >> (x % 2 * 4) & 15;
                found.push_back(texture.has_clear && number == 0 ? -1 : texture.palette[number].r);
            }
        }
        return found;
    }
};

TEST_F(Textures, KeepBlackAndWhiteOpaqueBesideAClearPixel) {
    write("textures/a.png", png_file(3, 1, {0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 0}));
    ASSERT_TRUE(packs());
    EXPECT_EQ(reds(), (std::vector{0, 255, -1}));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Textures, HaveSixteenColoursOrFifteenAndClear) {
    write("textures/a.png", greys(16, false));
    write("textures/b.png", greys(15, true));
    ASSERT_TRUE(packs());
    EXPECT_EQ(reds().back(), 15);
    write("textures/a.png", greys(16, true));
    write("textures/b.png", greys(17, false));
    EXPECT_TRUE(is_refused(ProblemId::bad_texture,
                           {"textures/a.png", "16 colours and transparency", "15 + 1", "ws64 import"}));
    EXPECT_TRUE(reported(problems, ProblemId::bad_texture, {"textures/b.png", "17 colours"}));
}

TEST_F(Textures, CountOnlyThePaletteEntriesThatAreUsed) {
    write("textures/a.png", png_file(2, 2, {3, 100, 200, 255}, {PNG_COLOR_TYPE_PALETTE}));
    ASSERT_TRUE(packs());
    EXPECT_EQ(reds(), (std::vector{3, 100, 200, 255}));
}

TEST_F(Textures, CountAllClearPixelsAsOneColour) {
    std::vector<Byte> samples;
    for (Byte grey = 0; grey < 40; ++grey) samples.insert(samples.end(), {grey, 0});
    write("textures/a.png", png_file(40, 1, samples, {PNG_COLOR_TYPE_GRAY_ALPHA}));
    ASSERT_TRUE(packs());
    EXPECT_EQ(reds(), std::vector(40, -1));
}

TEST_F(Textures, RoundPartTransparencyWithAWarning) {
    write("textures/a.png", png_file(2, 1, {9, 127, 9, 128}, {PNG_COLOR_TYPE_GRAY_ALPHA}));
    ASSERT_TRUE(packs());
    EXPECT_EQ(reds(), (std::vector{-1, 9}));
    EXPECT_TRUE(reported(problems, ProblemId::bad_texture, {"partly transparent"}));
}

/// Nine by five, with every fourth pixel at the brightest value.
std::string speckles(PngForm form, int channels) {
    const bool has_alpha = (form.type & PNG_COLOR_MASK_ALPHA) != 0;
    const auto brightest = static_cast<Byte>((1 << form.depth) - 1);
    std::vector<Byte> samples;
    for (int sample = 0; sample < 45 * channels; ++sample) {
        const bool lit = sample / channels % 4 == 0 || (has_alpha && sample % channels == channels - 1);
        samples.insert(samples.end(), form.depth == 16 ? 2 : 1, lit ? brightest : 0);
    }
    return png_file(9, 5, samples, form);
}

TEST_F(Textures, AreTheSameFromEveryColourTypeDepthAndInterlace) {
    std::vector<int> expected(45);
    for (std::size_t index = 0; index < expected.size(); index += 4) expected[index] = 255;
    for (const auto& [type, channels, depths] :
         {std::tuple{PNG_COLOR_TYPE_GRAY, 1, std::vector{1, 2, 4, 8, 16}},
          {PNG_COLOR_TYPE_PALETTE, 1, {1, 2, 4, 8}},
          {PNG_COLOR_TYPE_GRAY_ALPHA, 2, {8, 16}},
          {PNG_COLOR_TYPE_RGB, 3, {8, 16}},
          {PNG_COLOR_TYPE_RGB_ALPHA, 4, {8, 16}}}) {
        for (const int depth : depths) {
            for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
                write("textures/a.png", speckles({type, depth, interlace}, channels));
                ASSERT_TRUE(packs());
                EXPECT_EQ(reds(), expected) << type << " " << depth << " " << interlace;
            }
        }
    }
}

TEST_F(Textures, AreRefusedFromTheHeaderIfTooLarge) {
    write("textures/a.png", png_file(64, 64, std::vector<Byte>(64 * 64), {PNG_COLOR_TYPE_GRAY}));
    ASSERT_TRUE(packs());
    const std::string wide = png_file(65, 2, std::vector<Byte>(130), {PNG_COLOR_TYPE_GRAY});
    write("textures/a.png", wide.substr(0, wide.find("IDAT") + 4));
    EXPECT_TRUE(is_refused(ProblemId::bad_texture, {"textures/a.png: is 65x2", "64x64", "ws64 import"}));
}

TEST(Png, IsRefusedWhenCutShortAndNeverMisreadWhenDamaged) {
    const std::string file = greys(5, true);
    std::mt19937 random(1);
    for (std::size_t size = 0; size < file.size(); ++size) {
        Problems problems;
        ASSERT_FALSE(decode_png(as_bytes(file).first(size), 64, "a.png", problems));
        ASSERT_TRUE(reported(problems, ProblemId::bad_texture, {"a.png"}));
        std::string damaged = file;
        damaged[size] = static_cast<char>(random());
        const std::optional<Picture> picture = decode_png(as_bytes(damaged), 64, "a.png", problems);
        ASSERT_TRUE(!picture || picture->pixels.at(4).color == (Color{4, 4, 4}));
    }
}

TEST(Png, GivesBackTheScreenshotThatWasEncoded) {
    Problems problems;
    const std::array<std::uint32_t, 6> pixels{0, 0, 0, 0, 0x123456, 0xffffff};
    const Picture picture = decode_png(encode_png(pixels, 3, 2), 64, "shot.png", problems).value();
    EXPECT_EQ(std::pair(picture.width, picture.height), std::pair(3, 2));
    EXPECT_EQ(picture.pixels[4].color, (Color{0x12, 0x34, 0x56}));
}

}  // namespace
}  // namespace ws::test
