#include <numbers>

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

/// One triangle, whose origin is the model's.
const std::string drawn = "o drawn\nv -1 0 -1\nv -1 0 1\nv 1 1 0\nf -3 -2 -1\n";

/// An outline of (z, y) points, two units wide along X, turned and then moved.
std::string prism(const std::vector<std::pair<double, double>>& outline, double degrees = 0,
                  Point centre = {}) {
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const int count = static_cast<int>(outline.size());
    std::ostringstream text;
    for (const double x : {-1, 1}) {
        for (const auto& [z, y] : outline) {
            text << "v " << centre.x + x * cosine + z * sine << ' ' << centre.y + y << ' '
                 << centre.z + z * cosine - x * sine << '\n';
        }
        text << 'f';
        for (int corner = 1; corner <= count; ++corner) text << ' ' << -corner;
        text << '\n';
    }
    for (int corner = 1; corner <= count; ++corner) {
        const int next = corner % count + 1;
        text << "f " << -corner << ' ' << -next << ' ' << -next - count << ' ' << -corner - count << '\n';
    }
    return text.str();
}

std::string box(double degrees = 0, Point centre = {}) {
    return prism({{-2, -0.5}, {2, -0.5}, {2, 0.5}, {-2, 0.5}}, degrees, centre);
}

std::string wedge(double degrees) {
    return prism({{-2, -0.5}, {2, -0.5}, {-2, 0.5}}, degrees);
}

struct Collision : ScratchFolder {
    std::span<const CollisionShape> shapes(const std::string& text, UpAxis up = UpAxis::y) {
        write("models/a.obj", text);
        const testing::AssertionResult packed = packs(up);
        EXPECT_TRUE(packed);
        return packed ? game->served("a").shapes : std::span<const CollisionShape>{};
    }
};

TEST_F(Collision, FollowsTheObjectThatItIsInOrIsNamedAfter) {
    for (const std::string& text : {drawn + "g col_a\n" + box(), "o col_drawn\n" + box() + drawn}) {
        const Byte own = shapes(text)[0].sub_object;
        const auto sub_objects = game->served("a").sub_objects;
        EXPECT_EQ(sub_objects[sub_objects[own].parent].name, "drawn");
        EXPECT_EQ(sub_objects[sub_objects[own].parent].pivot, (Vec3{0, 500, 0}));
    }
}

TEST_F(Collision, ObjectsBecomeShapesAndAreNeverDrawn) {
    for (const char* name :
         {"o collision", "o col_wall", "g COL_wall", "o Collision.001", "o col_wall\ng Cube_Mesh"}) {
        EXPECT_EQ(shapes(drawn + name + "\nusemtl absent\n" + box()).size(), 1) << name;
        EXPECT_EQ(game->model("a")->vertices.size(), 3U);
        EXPECT_EQ(problems.text(), "");
    }
    for (const char* name : {"o column", "o collisions are fun", "o wall_col_"}) {
        EXPECT_EQ(shapes(drawn + name + "\n" + box()).size(), 0) << name;
    }
}

TEST_F(Collision, MovesWithTheDrawnGeometry) {
    const std::string elsewhere = "v 9 5 19\nv 9 5 21\nv 11 6 20\nf 1 2 3\no col_a\n" + box(0, {13, 4, 20});
    const CollisionShape shape = shapes(elsewhere)[0];
    EXPECT_EQ(std::tuple(shape.pose, shape.size, shape.wedge),
              std::tuple(Pose{{3000, -1000, 0}, 0}, Vec3{2000, 1000, 4000}, false));
    const CollisionShape from_z_up = shapes(elsewhere, UpAxis::z)[0];
    EXPECT_EQ(std::pair(from_z_up.pose.pos, from_z_up.size),
              std::pair(Vec3{3000, 1000, 1500}, Vec3{2000, 4000, 1000}));
}

TEST_F(Collision, FitsATurnedBox) {
    const CollisionShape shape = shapes(drawn + "o col_a\n" + box(45, {1, 2, 3}))[0];
    EXPECT_EQ(std::pair(shape.pose, shape.size),
              std::pair(Pose{{1000, 2000, 3000}, eighth_turn}, Vec3{2000, 1000, 4000}));
}

TEST_F(Collision, FitsAWedgeAtEachOfItsEightTurns) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const CollisionShape shape = shapes(drawn + "o col_ramp\n" + wedge(degrees))[0];
        EXPECT_EQ(std::tuple(shape.pose, shape.size, shape.wedge),
                  std::tuple(Pose{{}, degrees * degree}, Vec3{2000, 1000, 4000}, true));
    }
}

TEST_F(Collision, ForgivesExtraVerticesAndASlightlyStrayCorner) {
    const std::string rough = prism({{-2, -0.5}, {0, -0.5}, {2, -0.5}, {1.99, 0.495}, {-2, 0.5}});
    EXPECT_EQ(shapes(drawn + "o col_a\n" + rough)[0].size, (Vec3{2000, 1000, 4000}));
}

TEST_F(Collision, TakesEachPieceOfAnObjectAndAtMostEight) {
    std::string text = drawn + "o collision\n";
    for (int number = 0; number < limits::shapes_per_model; ++number) text += box(0, {3.0 * number, 0, 0});
    EXPECT_EQ(shapes(text).size(), 8);
    write("models/a.obj", text + "o collision\n" + box());
    EXPECT_TRUE(is_refused(ProblemId::bad_collision_shape, {"models/a.obj", "9 collision shapes", "8"}));
}

TEST_F(Collision, RefusesEachObjectThatIsNoBoxOrWedge) {
    const std::string arch = prism({{-2, 0}, {-1, 0}, {-1, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 2}, {-2, 2}});
    write("models/a.obj", drawn + "o col_askew\n" + box(30) + "o col_arch\n" + arch + "o col_overhang\n" +
                              prism({{-2, 0}, {2, 1}, {-2, 1}}) +
                              "o col_sheet\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf -1 -2 -3\n" + "o col_far\n" +
                              box(0, {2000, 0, 0}));
    EXPECT_FALSE(packs());
    for (const char* cause :
         {"'col_askew' is not a box or a wedge", "'col_arch' is not", "'col_overhang' is not",
          "'col_sheet' is flat", "'col_far' is too large, or too far"}) {
        EXPECT_TRUE(reported(problems, ProblemId::bad_collision_shape, {"models/a.obj", cause}));
    }
}

}  // namespace
}  // namespace ws::test
