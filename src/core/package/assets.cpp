#include "core/package/assets.hpp"

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

Vec3 read_vector(ByteReader& fields) {
    return {fields.i32(), fields.i32(), fields.i32()};
}

bool within(Vec3 vector, Length lowest, Length highest) {
    return clamp(vector, {all_axes(lowest), all_axes(highest)}) == vector;
}

}  // namespace

bool load_shapes(const Package& package, EntryId id, CollisionShapes& shapes, Reporter& reporter) {
    shapes.clear();
    std::array<Byte, limits::shapes_per_model * format::shape_bytes> buffer;
    const std::size_t size = package.entry(id).size;
    if (size == 0 || size > buffer.size() || size % format::shape_bytes != 0) {
        return package.damaged(id, {"does not have 1 to ", limits::shapes_per_model, " collision shapes"},
                               reporter);
    }
    const Block blob = Block(buffer).first(size);
    if (!package.read(id, blob, reporter)) return false;

    for (ByteReader fields(blob); !fields.rest().empty();) {
        const Byte form = fields.u8();
        const Byte eighths = fields.u8();
        const Vec3 centre = read_vector(fields);
        const Vec3 extent = read_vector(fields);
        if (form > 1 || eighths > 7 || !within(centre, -limits::reach, limits::reach) ||
            !within(extent, 1, limits::reach)) {
            shapes.clear();
            return package.damaged(id, {"has a collision shape that is out of range"}, reporter);
        }
        shapes.push_back({{centre, eighths * eighth_turn}, extent, form == 1});
    }
    return true;
}

}  // namespace ws
