// Keys stay as they are stored. Each has the same size, so the two around a moment are found by bisection.

#include "core/package/rig.hpp"

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

constexpr int base_price = 112;
constexpr int item_price = 40;
static_assert(Arena::padded(sizeof(Rig)) + 4 * Arena::alignment <= base_price);
static_assert(std::max({sizeof(SubObject), sizeof(CollisionShape), sizeof(Animation)}) <= item_price);

bool within(Vec3 vector, int lowest, int highest) {
    return clamp(vector, {all_axes(lowest), all_axes(highest)}) == vector;
}

bool is_in_reach(Vec3 point) {
    return within(point, -limits::reach, limits::reach);
}

struct Track {
    int sub_object = 0;
    int key_count = 0;
    Bytes keys;

    ByteReader key(int index) const { return ByteReader(keys.subspan(index * format::key_bytes)); }
    Tick tick(int index) const { return key(index).u16(); }

    Displacement value(int index) const {
        ByteReader fields = key(index);
        fields.u16();
        return {fields.vector(),
                {fields.i16(), fields.i16(), fields.i16(), fields.i16()},
                {fields.u16(), fields.u16(), fields.u16()}};
    }
};

Track read_track(ByteReader& fields) {
    Track track{fields.u8(), fields.u16()};
    track.keys = fields.bytes(track.key_count * format::key_bytes);
    return track;
}

bool is_sound(const Displacement& value, const SubObject& moved) {
    const auto [x, y, z, w] = value.rot;
    const Wide squared = dot({x, y, z}, {x, y, z}) + Wide{w} * w;
    return is_in_reach(value.pos) && within(value.scale, 0, limits::sub_object_scale * unit) &&
           magnitude(squared - Quaternion::one * Quaternion::one) <= 4 * Quaternion::one &&
           (!moved.collides || is_upright(value.rot));
}

bool is_sound(const Animation& animation, std::span<const SubObject> sub_objects) {
    int last_moved = -1;
    for (ByteReader fields(animation.tracks); !fields.rest().empty();) {
        const Track track = read_track(fields);
        if (fields.failed() || track.sub_object <= last_moved || track.key_count == 0 || track.tick(0) != 0 ||
            track.sub_object >= static_cast<int>(sub_objects.size())) {
            return false;
        }
        last_moved = track.sub_object;
        for (int key = 0; key < track.key_count; ++key) {
            if (key > 0 && track.tick(key) <= track.tick(key - 1)) return false;
            if (!is_sound(track.value(key), sub_objects[track.sub_object])) return false;
        }
        if (track.tick(track.key_count - 1) > animation.length) return false;
    }
    return animation.length >= 1 && animation.length <= limits::animation_ticks;
}

bool read_sub_objects(ByteReader& fields, std::span<SubObject> sub_objects) {
    for (SubObject& each : sub_objects) {
        each = {fields.short_text(), fields.vector(), fields.u8()};
        const bool has_parent = each.parent == whole_model || each.parent < &each - sub_objects.data();
        if (!has_parent || !is_in_reach(each.pivot)) return false;
    }
    return true;
}

bool read_shapes(ByteReader& fields, std::span<CollisionShape> shapes, std::span<SubObject> sub_objects) {
    for (CollisionShape& shape : shapes) {
        const Byte form = fields.u8();
        const Byte eighths = fields.u8();
        shape = {{fields.vector(), eighths * eighth_turn}, fields.vector(), form == 1, fields.u8()};
        if (form > 1 || eighths > 7 || !is_in_reach(shape.pose.pos) ||
            !within(shape.size, 1, limits::reach) ||
            (shape.sub_object != whole_model && shape.sub_object >= sub_objects.size())) {
            return false;
        }
        for (Byte carrier = shape.sub_object; carrier != whole_model; carrier = sub_objects[carrier].parent)
            sub_objects[carrier].collides = true;
    }
    return true;
}

}  // namespace

Displacement displacement_at(const Animation& animation, int sub_object, int time) {
    for (ByteReader fields(animation.tracks); !fields.rest().empty();) {
        const Track track = read_track(fields);
        if (track.sub_object != sub_object) continue;
        int before = 0;
        int after = track.key_count;
        while (after - before > 1) {
            const int middle = (before + after) / 2;
            (track.tick(middle) * whole <= time ? before : after) = middle;
        }
        if (after == track.key_count) return track.value(before);
        const Tick start = track.tick(before);
        return blend(track.value(before), track.value(after),
                     (time - start * whole) / (track.tick(after) - start));
    }
    return {};
}

int rig_price(Bytes blob) {
    ByteReader counts(blob);
    return base_price + static_cast<int>(blob.size()) +
           item_price * (counts.u8() + counts.u8() + counts.u8());
}

bool read_rig(Bytes blob, Arena& arena, Rig& rig) {
    ByteReader fields(blob);
    const auto sub_objects = arena.make_array<SubObject>(fields.u8());
    const auto shapes = arena.make_array<CollisionShape>(fields.u8());
    const auto animations = arena.make_array<Animation>(fields.u8());
    if (sub_objects.size() > limits::sub_objects || shapes.size() > limits::shapes_per_model ||
        animations.size() > limits::animations || !read_sub_objects(fields, sub_objects) ||
        !read_shapes(fields, shapes, sub_objects)) {
        return false;
    }
    for (Animation& animation : animations) {
        animation.name = fields.short_text();
        animation.length = fields.u16();
        animation.tracks = fields.bytes(fields.u32());
        if (!is_sound(animation, sub_objects)) return false;
    }
    rig = {sub_objects, shapes, animations};
    return !fields.failed() && fields.rest().empty();
}

bool load_shape_library(const Package& package, Arena& arena, ShapeLibrary& library, Reporter& reporter) {
    const std::size_t count = package.entries().size();
    const auto out_of_memory = [&] {
        return reporter.error(ProblemId::file_too_large, package.file_name(),
                              {"there is no memory for its models' collision shapes"});
    };
    const std::span rigs = arena.make_array<const Rig*>(count);
    if (rigs.size() != count) return out_of_memory();
    std::size_t room = limits::rig_bytes;
    for (std::size_t model = 0; model < rigs.size(); ++model) {
        const Entry& entry = package.entries()[model];
        if (entry.kind != EntryKind::model || entry.variant != Variant::canonical) continue;
        const EntryId id = package.find(EntryKind::shapes, entry.name);
        if (id == EntryId::none) continue;
        const std::size_t size = package.entry(id).size;
        const std::size_t left = arena.left();
        const Block blob = arena.take(size);
        if (blob.size() != size && size <= room) return out_of_memory();
        if (blob.size() == size && !package.read(id, blob, reporter)) return false;
        const auto price = static_cast<std::size_t>(rig_price(blob));
        if (blob.size() != size || price > room) {
            return reporter.error(
                ProblemId::over_budget, path_of(entry.kind, entry.name).view(),
                {"takes the models' sub-objects, collision shapes and the keys that move those "
                 "past the limit of ",
                 limits::rig_bytes / limits::kilobyte,
                 " KB; join sub-objects that never move, or shorten the animations"});
        }
        if (price > left) return out_of_memory();
        room -= price;
        auto* rig = arena.make<Rig>();
        if (!read_rig(blob, arena, *rig)) return package.damaged(id, {"has an impossible rig"}, reporter);
        rigs[model] = rig;
    }
    library = rigs;
    return true;
}

}  // namespace ws
