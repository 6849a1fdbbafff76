#include <random>

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

using Names = std::vector<std::string>;

/// A square that faces up when Y is up.
const std::string corners = "v 0 0 1\nv 1 0 1\nv 1 0 0\nv 0 0 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const std::string square = corners + "f 1/1 2/2 3/3 4/4\n";

struct Obj : ScratchFolder {
    const Model& model() const { return *game->model("a"); }

    void write_model(const std::string& material) const {
        write("models/a.obj", "mtllib a.mtl\nusemtl paint\n" + square);
        write("models/a.mtl", "newmtl paint\n" + material);
    }

    /// Each triangle's normal, as long as twice its area.
    std::vector<Point> normals() const {
        std::vector<Point> found;
        std::vector<Triangle> triangles;
        for (const Surface& surface : model().surfaces)
            triangles.insert(triangles.end(), surface.triangles.begin(), surface.triangles.end());
        for (const Triangle& triangle : triangles) {
            const auto point = [&](int corner) {
                const Vertex& vertex = model().vertices[triangle.corners[corner]];
                return Point{1.0 * vertex.x, 1.0 * vertex.y, 1.0 * vertex.z};
            };
            found.push_back(cross(point(1) - point(0), point(2) - point(0)));
        }
        return found;
    }

    /// The u and v of the square's third corner.
    std::pair<int, int> far_uv() const { return {model().vertices[2].u, model().vertices[2].v}; }
};

TEST_F(Obj, IsTurnedUprightCentredAndStoodOnItsBase) {
    write("models/a.obj", "v 10 20 30\nv 12 20 30\nv 10 24 36\nf 1 2 3\n");
    ASSERT_TRUE(packs(UpAxis::y));
    EXPECT_EQ(model().bounds, (Box{{-1000, 0, -3000}, {1000, 4000, 3000}}));
    ASSERT_TRUE(packs(UpAxis::z));
    EXPECT_EQ(model().bounds, (Box{{-1000, 0, -2000}, {1000, 6000, 2000}}));
    const Vertex& top = model().vertices[2];
    EXPECT_EQ((Vec3{top.x, top.y, top.z}), (Vec3{-1000, 6000, -2000}));
}

TEST_F(Obj, TakesCoarserStepsWhenLarge) {
    write("models/a.obj", "v 0 0 0\nv 1000 0 0\nv 0 1000 0\nf 1 2 3\n");
    ASSERT_TRUE(packs());
    EXPECT_EQ(model().bounds, (Box{{-500000, 0, 0}, {500000, 1000000, 0}}));
    write("models/a.obj", "v 0 0 0\nv 1001 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"1001 units across"}));
}

TEST_F(Obj, KeepsItsExactColourFacingUpAndIsShadedAlikeOnOppositeSides) {
    write("models/a.mtl", "newmtl paint\nKd 1 0.4 0.2\n");
    write("models/a.obj",
          "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
          "f 1 4 2\nf 1 2 3\nf 1 3 4\nf 1 2 4\nf 1 3 2\nf 1 4 3\n");
    ASSERT_TRUE(packs());
    std::vector<int> reds;
    for (const Triangle& triangle : model().surfaces[0].triangles)
        reds.push_back(model().vertices[triangle.corners[0]].color.r);
    EXPECT_EQ(model().vertices[0].color, (Color{255, 102, 51}));
    EXPECT_EQ(reds, (std::vector{255, 222, 196, 158, 222, 196}));
}

TEST_F(Obj, LoadsWithSpacesInEveryName) {
    write("models/old crate.obj", "mtllib old crate.mtl\nusemtl dark wood \n" + square);
    write("models/old crate.mtl", "newmtl dark\nnewmtl dark wood\nmap_Kd dark  wood #2.png\n");
    write_png("textures/dark  wood #2.png");
    ASSERT_TRUE(packs());
    EXPECT_EQ(game->model("old crate")->surfaces[0].texture, game->texture("dark  wood #2"));
    EXPECT_EQ(model_textures.at("old crate"), Names{"dark  wood #2"});
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Obj, AppliesTextureOptionsAndFindsTheFileBehindAWindowsPath) {
    write_png("textures/wood.png");
    for (const auto& [statement, u, v] : {std::tuple{"map_Kd wood.png", 256, 0},
                                          {"map_Kd -s 2 2 1 -clamp on wood.png", 512, -256},
                                          {R"(map_Kd -s 2 2 1 -clamp on C:\My Art\wood.png)", 512, -256},
                                          {"map_Kd -s 2 -o 0.5 0.25 ../art/wood.PNG", 640, -64},
                                          {"map_Kd \"wood.png\"", 256, 0}}) {
        write_model(statement);
        ASSERT_TRUE(packs()) << statement;
        EXPECT_EQ(model().surfaces[0].texture, game->texture("wood"));
        EXPECT_EQ(far_uv(), std::pair(u, v)) << statement;
    }
}

TEST_F(Obj, IsWhiteUnderATextureUnlessKdTintsIt) {
    write_png("textures/wood.png");
    for (const auto& [material, red] : {std::pair{"map_Kd wood.png", 255},
                                        {"Kd 0 0 0\nmap_Kd wood.png", 255},
                                        {"map_Kd wood.png\nKd 0.2", 51}}) {
        write_model(material);
        ASSERT_TRUE(packs());
        const auto grey = static_cast<Byte>(red);
        EXPECT_EQ(model().vertices[0].color, (Color{grey, grey, grey})) << material;
    }
}

TEST_F(Obj, BringsFarUvsNearByWholeRepeats) {
    write_png("textures/wood.png");
    write_model("map_Kd -o 1000.25 0 0 wood.png");
    ASSERT_TRUE(packs());
    EXPECT_EQ(far_uv(), std::pair(64, 0));
    write_model("map_Kd -s 300 1 1 wood.png");
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"'wood' repeats"}));
}

TEST_F(Obj, CoversAnLShapedFaceExactlyFromAnyCorner) {
    for (int first = 0; first < 6; ++first) {
        std::string text = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf";
        for (int corner = 0; corner < 6; ++corner) text += " " + std::to_string(1 + (first + corner) % 6);
        write("models/a.obj", text);
        ASSERT_TRUE(packs());
        ASSERT_EQ(normals().size(), 4U);
        double area = 0;
        for (const Point normal : normals()) {
            EXPECT_GT(normal.z, 0);
            area += normal.z / 2;
        }
        EXPECT_EQ(area, 3.0 * unit * unit);
    }
}

TEST_F(Obj, CoversRandomSpikyFacesWithoutOverlap) {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        // A comb: a flat bottom, and a top of random heights with many corners in line.
        const int teeth = 2 + static_cast<int>(random() % 20);
        std::string text = "v 0 0 0\nv " + std::to_string(teeth) + " 0 0\n";
        std::string face = "f 1 2";
        double expected = 0;
        for (int x = teeth; x >= 0; --x) {
            const int height = 1 + static_cast<int>(random() % 4);
            text += "v " + std::to_string(x) + " " + std::to_string(height) + " 0\n";
            face += " " + std::to_string(3 + teeth - x);
            expected += x == 0 || x == teeth ? height / 2.0 : height;
        }
        write("models/a.obj", text + face);
        ASSERT_TRUE(packs());
        double area = 0;
        for (const Point normal : normals()) area += std::abs(normal.z) / 2;
        ASSERT_EQ(area, expected * unit * unit) << text;
    }
}

TEST_F(Obj, LoadsAnExportersOddities) {
    write("models/a.mtl", "newmtl paint\nKd 1 1 1\nnewmtl\n");
    write("models/a.obj",
          "mtllib a.mtl\no cube\nv -2.2e-16 0 1 1 0 0\nv 1 0 1 0 1 0\nv +1. 0 .0 0 0 1 # blue\nvn 0 1 0\ns "
          "off\n"
          "usemtl paint\nf 1//1 2//1 3//1\no cube\nv\t0 0 0 1\nusemtl None\nl 1 2\nf -4 \\\n -2 -1\n");
    ASSERT_TRUE(packs());
    EXPECT_EQ(problems.text(), "");
    std::vector<Color> colors;
    for (const Vertex& vertex : model().vertices) colors.push_back(vertex.color);
    EXPECT_EQ(colors, (std::vector<Color>{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}}));
    EXPECT_EQ(normals().size(), 2U);
}

TEST_F(Obj, ReadsVertexColoursThatRunTo255) {
    write("models/a.obj", "v 0 0 1 255 128 0\nv 1 0 1 0 0 1\nv 1 0 0 0 0 0\nf 1 2 3\n");
    ASSERT_TRUE(packs());
    EXPECT_EQ(model().vertices[0].color, (Color{255, 128, 0}));
}

TEST_F(Obj, IsTheSameWithABomAndCrlfDownToItsLineNumbers) {
    const auto from_windows = [](const std::string& text) {
        std::string result = "\xef\xbb\xbf";
        for (const char letter : text)
            result += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
        return result;
    };
    write_png("textures/wood.png");
    write_model("Kd 1 0 0\nmap_Kd wood.png\n");
    ASSERT_TRUE(packs());
    const std::vector<Byte> clean = game->file;
    write("models/a.obj", from_windows("mtllib a.mtl\nusemtl paint\n" + square));
    write("models/a.mtl", from_windows("newmtl paint\nKd 1 0 0\nmap_Kd wood.png\n"));
    ASSERT_TRUE(packs());
    EXPECT_EQ(game->file, clean);
    write("models/a.obj", from_windows("\n# two\nv 1 2\n"));
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.obj:3:"}));
}

TEST_F(Obj, NamesTheLineOfABadStatement) {
    for (const auto& [statement, cause] : {std::pair{"v nan 0 0", "'nan' is not a number"},
                                           {"v 0 -inf 0", "'-inf'"},
                                           {"v 1,5 0 0", "'1,5'"},
                                           {"v 1e30 0 0", "too large"},
                                           {"vt", "0 numbers"},
                                           {"f 1 2", "2 corners"},
                                           {"f 1 2 5", "vertex '5', but 4"},
                                           {"f 0 1 2", "vertex '0'"},
                                           {"f 1 2 -5", "vertex '-5'"},
                                           {"f 1 2 4294967299", "vertex '4294967299'"},
                                           {"f 1/1 2/2 3/9", "UV '9'"}}) {
        write("models/a.obj", square + statement);
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.obj:10:", cause}));
    }
    for (const char* statement : {"Kd nan 0 0", "Kd 255 128 0", "map_Kd -s wood.png"}) {
        write_model(statement);
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.mtl:2:"}));
    }
}

TEST_F(Obj, IsRefusedWithNothingToDraw) {
    for (const auto& [text, cause] : {std::pair{corners + "l 1 2", "no faces"},
                                      {corners + "f 1 1 2", "no face with any area"},
                                      {std::string("v\0 \0", 4), "UTF-8"}}) {
        write("models/a.obj", text);
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.obj", cause}));
    }
}

TEST_F(Obj, HasAtMostAFramesTriangles) {
    std::string text;
    for (int count = 0; count < limits::triangles; ++count) {
        for (const char* rest : {" 0 0\n", " 1 0\n", " 0 1\n"})
            text += "v " + std::to_string(count / 100.0) + rest;
        text += "f -3 -2 -1\n";
    }
    write("models/a.obj", text);
    ASSERT_TRUE(packs());
    EXPECT_EQ(model().vertices.size(), 4500U);
    write("models/a.obj", text + "f 1 2 3 4\n");
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"1502 triangles", "1500", "ws64 import"}));
}

TEST_F(Obj, IsRefusedWithACloudOfLooseVertices) {
    std::string text = square;
    for (int count = 0; count < 100000; ++count) text += "v 0 0 0\n";
    write("models/a.obj", text + "f -1 -2 -3\n");
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"100008 vertices and UVs"}));
}

TEST_F(Obj, NamesWhatIsMissingAndSuggestsTheRightCase) {
    write_png("textures/wood.png");
    write_model("\nmap_Kd Wood.png\nnewmtl unused\nmap_Kd absent.png");
    EXPECT_TRUE(is_refused(ProblemId::missing_file, {"models/a.mtl:3:", "'Wood' (did you mean 'wood'?)"}));
    EXPECT_EQ(problems.all.size(), 1U);
    write("models/a.obj", "mtllib A.mtl\nusemtl paint\n" + square);
    EXPECT_TRUE(is_refused(ProblemId::missing_file, {"models/a.obj:1:", "(did you mean 'a.mtl'?)"}));
    EXPECT_EQ(problems.all.size(), 1U);
    write("models/a.obj", "mtllib a.mtl\nusemtl piant\n" + square);
    EXPECT_TRUE(packs());
    EXPECT_TRUE(reported(problems, ProblemId::unknown_name, {"(did you mean 'paint'?)", "white"}));
}

TEST_F(Obj, NeedsUvsUnderATexture) {
    write_png("textures/wood.png");
    write_model("map_Kd wood.png");
    write("models/a.obj", "mtllib a.mtl\nusemtl paint\n" + corners + "f 1 2 3\nf 1 3 4\n");
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.obj:11:", "no UVs"}));
    EXPECT_EQ(problems.all.size(), 1U);
}

TEST_F(Obj, ReadsSeveralMtlFilesButNoneOutsideModels) {
    write("models/first one.mtl", "newmtl other\n");
    write("models/shared/second.mtl", "newmtl paint\nKd 0 1 0\n");
    write("models/a.obj", "mtllib C:\\art\\first one.mtl shared\\second.mtl\nusemtl paint\n" + square);
    ASSERT_TRUE(packs());
    EXPECT_EQ(model().vertices[0].color, (Color{0, 255, 0}));
    write("outside.mtl", "newmtl paint\n");
    write("models/a.obj", "mtllib ../outside.mtl\n" + square);
    EXPECT_TRUE(is_refused(ProblemId::missing_file, {"'outside.mtl'"}));
}

TEST_F(Obj, ChoosesBetweenTexturesOfOneNameByTheirFolders) {
    write_png("textures/inside/wood.png");
    write_model("map_Kd wood.png");
    ASSERT_TRUE(packs());
    write_png("textures/outside/wood.png");
    EXPECT_TRUE(is_refused(ProblemId::name_clash, {"textures/inside/wood.png or textures/outside/wood.png"}));
    write_model(R"(map_Kd D:\art\outside\wood.png)");
    ASSERT_TRUE(packs());
    EXPECT_EQ(model_textures.at("a"), Names{"outside/wood"});
}

TEST_F(Obj, AlwaysImportsToWhatTheReaderAcceptsOrSaysWhyNot) {
    write_png("textures/wood.png");
    const std::string alphabet = "0123456789 \n\n-./\\efvog#";
    std::mt19937 random(1);
    for (int round = 0; round < 1000; ++round) {
        std::array<std::string, 2> texts{"mtllib a.mtl\nusemtl m\n" + square + "v 0 1 0\nf 1/1 2/2 -1/3\n",
                                         "newmtl m\nKd 1 0.5 0\nmap_Kd -s 2 2 wood.png\n"};
        for (auto changes = 1 + random() % 3; changes > 0; --changes) {
            std::string& text = texts[random() % 2];
            const std::size_t place = random() % text.size();
            const std::size_t removed = random() % 3;
            text.replace(place, removed, 1, alphabet[random() % alphabet.size()]);
        }
        write("models/a.obj", texts[0]);
        write("models/a.mtl", texts[1]);
        ASSERT_TRUE(packs() || !problems.all.empty()) << texts[0] << texts[1];
    }
}

}  // namespace
}  // namespace ws::test
