#include "pack/fit.hpp"

#include <fmt/format.h>

#include "pack/fit_picture.hpp"
#include "scratch_folder.hpp"
#include "support/models.hpp"

namespace ws::test {
namespace {

template <typename Paint>
Picture painted(int width, int height, Paint paint) {
    Picture picture{width, height};
    for (int place = 0; place < width * height; ++place)
        picture.pixels.push_back(paint(place % width, place / width));
    return picture;
}

Pixel rgb(int red, int green, int blue) {
    return {{static_cast<Byte>(red), static_cast<Byte>(green), static_cast<Byte>(blue)}};
}

const std::string textured_square =
    "mtllib a.mtl\nusemtl m\nv 0 0 1\nv 2 0 1\nv 2 0 0\nv 0 0 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 "
    "3/3 4/4\n";

/// The files to import are in art/, which the packer ignores.
struct Import : ScratchFolder {
    std::string notes;

    testing::AssertionResult imports(const std::string& name, const FitOptions& options = {}) {
        problems.all.clear();
        const auto fitted = fit_into_folder(root / "art" / name, root, options, problems);
        if (!fitted) return testing::AssertionFailure() << problems.text();
        notes = fmt::format("{}", fmt::join(fitted->notes, "\n"));
        return packs(UpAxis::z);
    }

    void write_material(const Picture& picture) const {
        write("art/a.mtl", "newmtl m\nmap_Kd C:\\art\\paint.png\n");
        write("art/paint.png", as_text(encode_png(picture)));
    }

    bool says(std::string_view words) const { return notes.find(words) != std::string::npos; }
    const Model& model() const { return *game->model("a"); }
};

TEST_F(Import, GivesEachFaceExactlyItsColourFromAPaletteStrip) {
    const auto color_of = [](int number, int /*row*/ = 0) {
        return rgb(number, number * 37, 255 - number * 11);
    };
    write_material(painted(256, 1, color_of));
    std::string text = "mtllib a.mtl\nusemtl m\n";
    for (int face = 0; face < 256; ++face) {
        text += fmt::format("v {0} 0 1\nv {0}.05 0 1\nv {0} 0 0\nvt {1} 0.5\nf -3/-1 -2/-1 -1/-1\n", face,
                            (face + 0.5) / 256);
    }
    write("art/a.obj", text);
    ASSERT_TRUE(imports("a.obj"));
    EXPECT_TRUE(says("swatch paint.png")) << notes;
    const Surface& surface = model().surfaces[0];
    EXPECT_EQ(surface.texture, nullptr);
    ASSERT_EQ(surface.triangles.size(), 256U);
    for (int face = 0; face < 256; ++face) {
        for (const int corner : surface.triangles[face].corners)
            EXPECT_EQ(model().vertices[corner].color, color_of(face).color) << face;
    }
}

TEST_F(Import, SamplesAGradientButKeepsAPatternAsATexture) {
    write("art/a.obj", textured_square);
    write_material(painted(256, 256, [](int x, int y) { return rgb(x, y, 0); }));
    ASSERT_TRUE(imports("a.obj"));
    EXPECT_EQ(model().surfaces[0].texture, nullptr);

    write_material(painted(256, 128, [](int x, int y) { return rgb(x, y, (x / 32 + y / 32) % 2 * 255); }));
    ASSERT_TRUE(imports("a.obj"));
    ASSERT_NE(model().surfaces[0].texture, nullptr);
    EXPECT_TRUE(says("from 256x128 to 64x64") && says("colours to 16")) << notes;
}

TEST_F(Import, StandsAModelUpWhateverTheFolderSays) {
    write("art/a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n");
    ASSERT_TRUE(imports("a.obj"));
    EXPECT_EQ(model().bounds.max.y, 2000);
    ASSERT_TRUE(imports("a.obj", {.up = UpAxis::z}));
    EXPECT_EQ(model().bounds.max.y, 3000);
}

TEST_F(Import, FindsTheMaterialsOfAFileInTheCurrentFolder) {
    write("art/a.obj", textured_square);
    write("art/a.mtl", "newmtl m\n");
    const std::filesystem::path before = std::filesystem::current_path();
    current_path(root / "art");
    EXPECT_TRUE(fit_into_folder("a.obj", root, {}, problems)) << problems.text();
    current_path(before);
}

TEST_F(Import, TakesNamesThatAreNotUtf8) {
    write("art/a.obj", "o t\xfcr\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n");
    ASSERT_TRUE(imports("a.obj"));
    EXPECT_EQ(game->served("a").sub_objects[0].name, "t_r");
}

TEST_F(Import, SimplifiesAndKeepsTheShapeSubObjectsCollisionAndAnimations) {
    Mesh mesh{{{"ball"}, box_object("col_ball", {-1, -1, -1}, {1, 1, 1}, 0)},
              {steady_animation("hop", 0, 12, {0, 1, 0})}};
    const auto corner = [](int ring, int step) {
        const double tilt = ring * std::numbers::pi / 40;
        const double turn = step % 40 * std::numbers::pi / 20;
        const double radius = ring % 40 == 0 ? 0 : std::sin(tilt);
        return MeshCorner{{radius * std::cos(turn), std::cos(tilt), radius * std::sin(turn)}};
    };
    for (int cell = 0; cell < 1600; ++cell) {
        const auto [ring, step] = std::div(cell, 40);
        mesh.objects[0].triangles.push_back(
            {{corner(ring, step), corner(ring, step + 1), corner(ring + 1, step + 1)}});
        mesh.objects[0].triangles.push_back(
            {{corner(ring, step), corner(ring + 1, step + 1), corner(ring + 1, step)}});
    }
    write("art/a.glb", glb_of(mesh));
    for (const int triangles : {1500, 100}) {
        ASSERT_TRUE(imports("a.glb", {.triangles = triangles}));
        EXPECT_LE(std::ssize(model().surfaces[0].triangles), triangles);
        EXPECT_GE(std::ssize(model().surfaces[0].triangles), triangles * 8 / 10);
        EXPECT_NEAR(model().bounds.max.y, 2000, 100);
        const Rig rig = game->served("a");
        EXPECT_EQ(std::tuple(rig.sub_objects[0].name, rig.shapes.size(), rig.animations[0].name),
                  std::tuple("ball", 1U, "hop"));
        EXPECT_EQ(displacement_at(rig.animations[0], 0, 6 * whole).pos, (Vec3{0, 500, 0}));
    }
}

TEST_F(Import, ShrinksAPictureInProportionAndKeepsItsHoles) {
    write("art/a.png", as_text(encode_png(painted(300, 150, [](int x, int y) {
              return x < 30 ? Pixel{{}, 0} : rgb(x, y, 0);
          }))));
    ASSERT_TRUE(imports("a.png"));
    const Texture& texture = *game->texture("a");
    EXPECT_EQ(std::tuple(texture.width, texture.height, texture.has_clear), std::tuple(64, 32, true));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Import, RefusesAndWritesNothing) {
    write("art/a.obj", textured_square);
    write("art/a.mtl", "newmtl m\nmap_Kd ../paint.png\n");
    write_png("paint.png");
    write("art/a.fbx");
    write("art/b.obj", "v 0 0 0\nv 5000 0 0\nv 0 1 0\nf 1 2 3\n");
    for (const auto& [name, cause] : {std::pair{"a.obj", "no picture 'paint.png'"},
                                      {"a.fbx", "not an OBJ"},
                                      {"b.obj", "5000 units"},
                                      {"c.png", "no such file"}}) {
        EXPECT_FALSE(imports(name));
        EXPECT_NE(problems.text().find(cause), std::string::npos) << problems.text();
    }
    EXPECT_FALSE(exists(root / "models") || exists(root / "textures"));
}

TEST_F(Import, SparesAnOriginalThatIsInTheFolder) {
    create_directory(root / "art");
    write_png("textures/a.png");
    EXPECT_FALSE(imports("../textures/a.png"));
    EXPECT_TRUE(reported(problems, ProblemId::name_clash, {"written over"}));
    write("models/a.obj", textured_square);
    EXPECT_FALSE(imports("../models/a.obj"));
    EXPECT_TRUE(reported(problems, ProblemId::name_clash, {"has the name 'a' already"}));
}

TEST(Quantise, SpacesAGradientEvenlyAndKeepsASmallBrightDetail) {
    const Picture original = painted(
        64, 64, [](int x, int y) { return x < 3 && y < 3 ? rgb(255, 0, 0) : rgb(4 * x, 4 * x, 4 * x); });
    Picture picture = original;
    quantise(picture);
    EXPECT_EQ(count_colors(picture), 16);
    for (std::size_t place = 0; place < picture.pixels.size(); ++place)
        EXPECT_NEAR(picture.pixels[place].color.r, original.pixels[place].color.r, 16);
}

}  // namespace
}  // namespace ws::test
