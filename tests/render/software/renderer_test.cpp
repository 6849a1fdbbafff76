#include <cmath>
#include <numbers>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "core/ui/font.hpp"
#include "core/view/studio.hpp"

namespace ws::test {
namespace {

constexpr std::uint32_t sky = 0x000040;
constexpr std::array<Triangle, 2> two_triangles{{{{0, 1, 2}}, {{0, 2, 3}}}};
constexpr std::array<Vertex, 4> square{{{-1, 1, 0, 0, 0, white},
                                        {-1, -1, 0, 0, 256, white},
                                        {1, -1, 0, 256, 256, white},
                                        {1, 1, 0, 256, 0, white}}};

/// The eye is at the origin and looks along -Z.
class Renderer : public testing::Test {
protected:
    Renderer() {
        list->sky = {0, 0, 0x40};
        list->fog = {list->sky, 999 * unit, 1000 * unit};
    }

    /// A square that faces the eye.
    DrawItem& add_square(Vec3 centre, Length reach, Color tint = white) {
        const Transform transform = transform_of({centre}, all_axes(reach * whole));
        return list->items.push_back({{square, two_triangles}, transform, tint});
    }

    Picture picture() const { return picture_of(*list); }

    /// How far along a ray through a pixel's centre goes right and up, for each step ahead.
    std::pair<double, double> ray(int x, int y) const {
        const double focal = list->viewport.height / 2.0 * std::numbers::sqrt3;
        return {(x + 0.5 - list->viewport.width / 2.0) / focal,
                (list->viewport.height / 2.0 - y - 0.5) / focal};
    }

    int any(int low, int high) { return low + static_cast<int>(random() % (high - low + 1U)); }
    std::int16_t any_short(int reach = 32767) { return static_cast<std::int16_t>(any(-reach, reach)); }
    Vec3 any_point(int reach) { return {any(-reach, reach), any(-reach, reach), any(-reach, reach)}; }

    std::unique_ptr<DrawList> list = std::make_unique<DrawList>();
    std::mt19937 random{1};
};

/// Each texel's index is its column plus three times its row, and each colour's blue is its index.
struct Numbered {
    Numbered(int width, int height)
        : bytes((width + 1) / 2 * height), texture{width, height, false, {}, bytes} {
        for (int index = 0; index < 16; ++index) texture.palette[index] = {255, 0, static_cast<Byte>(index)};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                bytes[y * ((width + 1) / 2) + x / 2] |= static_cast<Byte>((x + 3 * y) % 16 << (x % 2 * 4));
            }
        }
    }

    std::vector<Byte> bytes;
    Texture texture;
};

TEST_F(Renderer, TheNearerThingWinsInEitherOrder) {
    add_square({0, 0, -5000}, 500, {255, 0, 0});
    add_square({0, 0, -5010}, 2000, {0, 255, 0});
    const Picture first = picture();
    std::swap(list->items[0], list->items[1]);
    EXPECT_EQ(first.centre(), 0xff0000U);
    EXPECT_EQ(first.pixels, picture().pixels);
}

TEST_F(Renderer, LeavesOutBackFacesAndWhatIsTooNearOrTooFar) {
    add_square({0, 0, -5000}, 500).transform.x.x *= -1;
    add_square({0, 0, 1 - near_distance}, 500);
    list->fog.end = list->fog.start = 6000;
    add_square({0, 0, -6001}, 500);
    EXPECT_EQ(picture().count(sky), 320 * 240);
}

TEST_F(Renderer, PixelsOnASharedEdgeGoToTheRightAndLowerSide) {
    list->viewport = {5, 5};
    add_square({-1000, 1000, -1000}, 1000, {1, 0, 0});
    add_square({1000, 1000, -1000}, 1000, {2, 0, 0});
    add_square({-1000, -1000, -1000}, 1000, {3, 0, 0});
    add_square({1000, -1000, -1000}, 1000, {4, 0, 0});
    const Picture drawn = picture();
    EXPECT_EQ(
        std::tuple(drawn.count(0x10000), drawn.count(0x20000), drawn.count(0x30000), drawn.count(0x40000)),
        std::tuple(4, 6, 6, 9));
}

TEST_F(Renderer, AClosedMeshAroundTheEyeCoversEachPixelExactlyOnce) {
    // A lumpy octahedron, see-through so that a pixel drawn twice is as plain as one missed.
    constexpr std::array<Triangle, 8> inward{{{{0, 4, 2}},
                                              {{0, 3, 4}},
                                              {{0, 5, 3}},
                                              {{0, 2, 5}},
                                              {{1, 2, 4}},
                                              {{1, 4, 3}},
                                              {{1, 3, 5}},
                                              {{1, 5, 2}}}};
    list->viewport = {97, 61};
    for (int round = 0; round < 300; ++round) {
        std::array<Vertex, 6> corners;
        for (int index = 0; index < 6; ++index) {
            std::array<std::int16_t, 3> at{any_short(200), any_short(200), any_short(200)};
            at[index / 2] = static_cast<std::int16_t>(any(2000, 30000) * (index % 2 == 0 ? 1 : -1));
            corners[index] = {at[0], at[1], at[2], 0, 0, {254, 0, 0}};
        }
        list->viewpoint = {any_point(50), any(0, full_turn), any(-quarter_turn, quarter_turn)};
        list->items.clear();
        list->items.push_back(
            {{corners, inward}, transform_of({}, all_axes(any(1, 30) * whole)), white, Opacity::half});
        ASSERT_EQ(picture().count(0x7f0020), 97 * 61) << "round " << round;
    }
}

TEST_F(Renderer, TexturesOfAnySizeFollowPerspective) {
    for (const auto& [width, height] : {std::pair{1, 1}, {3, 5}, {7, 2}, {16, 16}, {33, 21}, {64, 64}}) {
        const Numbered numbered(width, height);
        list->items.clear();
        DrawItem& wall = add_square({0, 0, -2000}, 1);
        wall.transform = {{0, 0, -2000}, Vec3{2000, 0, -1000} * whole, {0, 3000 * whole, 0}};
        wall.mesh.texture = {&numbered.texture, 1};
        const Picture drawn = picture();
        int wrong = 0;
        for (int y = 0; y < 240; ++y) {
            for (int x = 0; x < 240; ++x) {
                const auto [right, up] = ray(x, y);
                const double ahead = 2000 / (1 - right / 2);
                const int column = static_cast<int>((right * ahead + 2000) / 4000 * width);
                const int row = static_cast<int>((3000 - up * ahead) / 6000 * height);
                wrong += drawn.at(x, y) != (0xff0000U | (column + 3 * row) % 16) ? 1 : 0;
            }
        }
        // The border of a texel may be off by an eighth of a pixel.
        EXPECT_LE(wrong, 240 * (width + height) / 8) << width << "x" << height;
    }
}

TEST_F(Renderer, OnlyTheClearColourIsCutOut) {
    constexpr std::array<Byte, 2> bytes{0x21, 0x00};
    Texture texture{3, 1, true, {Color{}, Color{}, white}, bytes};
    add_square({0, 0, -2000}, 900).mesh.texture = {&texture, 1};
    add_square({0, 0, -3000}, 3000, {0, 255, 0});
    const Picture cut = picture();
    EXPECT_EQ(std::tuple(cut.at(100, 120), cut.at(160, 120), cut.at(220, 120)),
              std::tuple(0U, 0xffffffU, 0x00ff00U));
    texture.has_clear = false;
    EXPECT_EQ(picture().at(220, 120), 0U);
}

TEST_F(Renderer, AFarTextureLosesItsContrast) {
    const std::vector<Byte> stripes(32 * 64, 0x10);
    const Texture texture{64, 64, false, {Color{}, white}, stripes};
    add_square({0, 0, -30000}, 500).mesh.texture = {&texture, 1};
    for (int x = 158; x < 163; ++x) EXPECT_NEAR(picture().at(x, 120) & 0xff, 128, 40);
}

TEST_F(Renderer, VertexColoursBlendAndTheTintMultipliesThem) {
    std::array<Vertex, 4> corners = square;
    corners[0].color = corners[1].color = {0, 255, 0};
    add_square({0, 0, -2000}, 1000, {255, 128, 0}).mesh.vertices = corners;
    const std::uint32_t middle = picture().centre();
    EXPECT_NEAR(middle >> 16, 128, 1);
    EXPECT_EQ(middle & 0xffff, 0x8000U);
}

TEST_F(Renderer, FogGrowsEvenlyFromItsStartToItsEnd) {
    list->fog = {list->sky, 10 * unit, 30 * unit};
    DrawItem& item = add_square({}, 1000, {200, 0, 0x40});
    for (const auto& [distance, red] : {std::pair{10000, 200}, {15000, 150}, {20000, 100}, {29990, 0}}) {
        item.transform.origin.z = -distance;
        EXPECT_NEAR(picture().centre() >> 16, red, 1);
    }
}

TEST_F(Renderer, TheSkyMeetsTheFogAtTheHorizonWhateverThePitch) {
    list->sky = {0, 0, 255};
    const Picture level = picture();
    EXPECT_EQ(level.at(0, 120), sky);
    EXPECT_GT(level.at(0, 100), sky);
    EXPECT_GT(level.at(0, 0), level.at(0, 100));
    list->viewpoint.pitch = -31 * degree;
    EXPECT_EQ(picture().count(sky), 320 * 240);
    list->viewpoint.pitch = quarter_turn;
    EXPECT_EQ(picture().centre(), 0x0000ffU);
}

TEST_F(Renderer, OpacityComesInQuartersAndLeavesDepthAlone) {
    DrawItem& item = add_square({0, 0, -2000}, 500, {200, 0, 0x40});
    for (const Opacity opacity : {Opacity::quarter, Opacity::half, Opacity::three_quarters}) {
        item.opacity = opacity;
        const Picture drawn = picture();
        EXPECT_EQ(drawn.centre(), 50 * static_cast<unsigned>(opacity) << 16 | sky);
        EXPECT_EQ(drawn.depth[120 * 320 + 160], 0U);
    }
}

TEST_F(Renderer, TheUiIsPaintedInOrderAndCutToTheFrame) {
    const auto ui = std::make_unique<UiList>();
    ui->add_rectangle({-5, -5, 10, 10}, {200, 0, 0});
    ui->add_rectangle({4, 4, 1 << 30, 1 << 30}, {0, 100, 0}, Opacity::half);
    draw_text(*ui, 317, 236, "L", white);
    draw_text(*ui, -2, 10, "T", white);
    const Picture drawn = picture_of(*list, *ui);
    EXPECT_EQ(drawn.count(0xc80000), 24);
    EXPECT_EQ(drawn.at(4, 4), 0x643200U);
    EXPECT_EQ(drawn.count(0xffffff), 4 + 9);
}

TEST_F(Renderer, AnyTrianglesOnAnyFrameStayWithinIt) {
    const Numbered numbered(63, 5);
    constexpr std::uint32_t untouched = 0xdeadbeef;
    for (const Viewport size : {Viewport{1, 1}, {1920, 1}, {1, 1080}, {2, 3}, {256, 192}, {1920, 1080}}) {
        std::array<Vertex, 4> corners;
        const auto ui = std::make_unique<UiList>();
        const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
        std::vector<std::uint32_t> pixels(count + 2, untouched);
        std::vector<Depth> depth(count + 2, untouched);
        Frame frame{std::span(pixels).subspan(1, count), std::span(depth).subspan(1, count), size.width,
                    size.height};
        for (int round = 0; round < (count > 100000 ? 20 : 1000); ++round) {
            for (Vertex& corner : corners) {
                corner = {any_short(), any_short(), any_short(),
                          any_short(), any_short(), {static_cast<Byte>(any(0, 255))}};
            }
            const int steps = 1 << any(0, 24);
            list->viewpoint = {any_point(1 << any(0, 21)), any(0, full_turn),
                               any(-quarter_turn, quarter_turn)};
            list->items.clear();
            list->items.push_back({{corners, two_triangles, {&numbered.texture, 1}},
                                   {{}, any_point(steps), any_point(steps), any_point(steps)}});
            render(*list, *ui, frame);
        }
        EXPECT_EQ(std::set({pixels.front(), pixels.back(), depth.front(), depth.back()}),
                  std::set{untouched});
        EXPECT_LE(*std::max_element(frame.pixels.begin(), frame.pixels.end()), 0xffffffU);
    }
}

}  // namespace
}  // namespace ws::test
