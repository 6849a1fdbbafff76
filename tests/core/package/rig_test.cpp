// The blob here is written by hand from docs/package-format.md, so it checks the page as well as the reader.

#include "core/base/byte_stream.hpp"
#include "opened.hpp"

namespace ws::test {
namespace {

/// One sub-object with a wedge, which "rise" lifts by 1 unit and turns by a quarter in 10 ticks.
struct RigFields {
    Byte parent = 255;
    Byte form = 1;
    Byte eighths = 3;
    int width = 4;
    Byte carrier = 0;
    int length = 10;
    Byte moved = 0;
    int last_tick = 10;
    int lift = 1000;
    std::array<int, 4> turn{0, 11585, 0, 11585};
    int scale = 1000;
};

std::vector<Byte> rig_blob(const RigFields& fields) {
    std::vector<Byte> room(200);
    ByteWriter out(room);
    const auto numbers = [&out](auto write, std::initializer_list<int> values) {
        for (const int value : values) (out.*write)(value);
    };
    numbers(&ByteWriter::u8, {1, 1, 1});
    out.short_text("ramp");
    numbers(&ByteWriter::u32, {7, 8, 9});
    numbers(&ByteWriter::u8, {fields.parent, fields.form, fields.eighths});
    numbers(&ByteWriter::u32, {-1, 2, 3, fields.width, 5, 6});
    out.u8(fields.carrier);
    out.short_text("rise");
    out.u16(fields.length);
    out.u32(3 + 2 * 28);
    out.u8(fields.moved);
    numbers(&ByteWriter::u16, {2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16384, 1000, 1000, 1000, fields.last_tick});
    numbers(&ByteWriter::u32, {0, fields.lift, 0});
    for (const int part : fields.turn) out.u16(part);
    numbers(&ByteWriter::u16, {fields.scale, 1000, 1000});
    return {out.written().begin(), out.written().end()};
}

std::vector<PackEntry> with_rig(const std::vector<Byte>& blob) {
    return {{EntryKind::model, "a"}, {EntryKind::shapes, "a", blob}};
}

TEST(Rig, LoadsAndBlendsBetweenKeys) {
    Opened opened(with_rig(rig_blob({})));
    const Rig rig = opened.served("a");
    ASSERT_EQ(opened.problems.text(), "");
    EXPECT_EQ(std::tuple(rig.sub_objects[0].name, rig.sub_objects[0].pivot, rig.sub_objects[0].collides),
              std::tuple("ramp", Vec3{7, 8, 9}, true));
    EXPECT_EQ(std::tuple(rig.shapes[0].pose, rig.shapes[0].size, rig.shapes[0].wedge),
              std::tuple(Pose{{-1, 2, 3}, 135 * degree}, Vec3{4, 5, 6}, true));
    const Displacement halfway = displacement_at(rig.animations[0], 0, 5 * whole);
    EXPECT_EQ(halfway.pos, (Vec3{0, 500, 0}));
    EXPECT_EQ(heading_of(-turned_axes(halfway.rot)[2]), 45 * degree);
}

TEST(Rig, IsRefusedWithAnyFieldOutOfRange) {
    for (const RigFields& fields : {RigFields{.parent = 0},
                                    {.form = 2},
                                    {.eighths = 8},
                                    {.width = 0},
                                    {.carrier = 1},
                                    {.length = 9},
                                    {.length = 3601},
                                    {.moved = 1},
                                    {.last_tick = 0},
                                    {.lift = INT32_MIN},
                                    {.turn = {0, 32767, 0, 32767}},
                                    {.turn = {16384, 0, 0, 0}},
                                    {.scale = 16001}}) {
        Opened opened(with_rig(rig_blob(fields)));
        EXPECT_TRUE(opened.served("a").shapes.empty());
        EXPECT_TRUE(reported(opened.problems, ProblemId::damaged_package, {"models/a"}));
    }
}

TEST(Rig, IsRefusedWhenCutShort) {
    for (std::vector<Byte> blob = rig_blob({}); !blob.empty();) {
        blob.pop_back();
        EXPECT_TRUE(Opened(with_rig(blob)).served("a").shapes.empty()) << blob.size();
    }
}

TEST(Rig, AllOfAPackagesShareABudget) {
    std::vector<PackEntry> entries = with_rig(std::vector<Byte>(limits::rig_bytes));
    Opened opened(entries);
    opened.served("a");
    EXPECT_TRUE(reported(opened.problems, ProblemId::over_budget, {"160 KB"}));
}

TEST(Displacement, TurnsLikeTheRestOfTheEngine) {
    for (Angle angle = -full_turn; angle <= full_turn; angle += 7) {
        EXPECT_LE(longest_side(turned_axes(turn_of({0, angle, 0}))[0] - rotate({whole, 0, 0}, angle)), 16)
            << angle;
    }
    const Vec3 raised = -turned_axes(turn_of({30 * degree, 90 * degree, 0}))[2];
    EXPECT_LE(longest_side(raised - direction(90 * degree, 30 * degree, whole)), 16);
}

}  // namespace
}  // namespace ws::test
